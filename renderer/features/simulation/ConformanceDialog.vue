<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { computed, ref } from 'vue'
import { generateConformanceScript, readConformance } from '../../../test-plans/probe/conformance'
import { rehearsal } from '../../locales/rehearsal'
import { t } from '../../locales/translate'
import { useRun } from '../../stores/run-store'
import { copyText } from '../../ui/clipboard'
import TextField from '../../ui/TextField.vue'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'

defineEmits<{ close: [] }>()
const { testExperienceId } = useRun()
const output = ref('')
const results = computed(() => readConformance(output.value))
const matchCount = computed(() => results.value.filter(({ outcome }) => outcome === 'agrees').length)
</script>

<template>
  <UiDialog :title="t(rehearsal.conformance)" :width="760" @close="$emit('close')">
    <p class="muted">{{ t(rehearsal.aboutConformance) }}</p>
    <div v-if="testExperienceId">
      <UiButton :icon="Copy" @click="copyText(generateConformanceScript(testExperienceId))">
        {{ t(rehearsal.copyScript) }}
      </UiButton>
    </div>
    <p v-else class="notice warn">{{ t(rehearsal.needsTestExperience) }}</p>
    <TextField
      v-model="output"
      class="output"
      multiline
      rows="3"
      spellcheck="false"
      :label="t(rehearsal.output)"
      :problem="output.trim() && results.length === 0 ? t(rehearsal.noResults) : undefined"
    />
    <template v-if="results.length > 0">
      <p class="notice" :class="matchCount === results.length ? 'pass' : 'warn'" role="status">
        {{ t(rehearsal.agreement(matchCount, results.length)) }}
      </p>
      <table class="table small">
        <thead>
          <tr>
            <th
              v-for="heading in ['result', 'assumption', 'inRoblox', 'simulated'] as const"
              :key="heading"
              scope="col"
            >
              {{ t(rehearsal[heading]) }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ id, outcome, assumption, seen: observed, simulated } in results" :key="id">
            <td class="outcome" :class="outcome">{{ t(rehearsal.outcomes[outcome]) }}</td>
            <td>{{ t(assumption) }}</td>
            <td>{{ observed }}</td>
            <td>{{ simulated.join(' / ') }}</td>
          </tr>
        </tbody>
      </table>
    </template>
  </UiDialog>
</template>

<style scoped>
.output :deep(textarea) {
  max-height: 96px;
}

.outcome {
  white-space: nowrap;
}

.differs,
.error {
  color: var(--fail);
  font-weight: 600;
}
</style>
