<script setup lang="ts">
import { Wrench } from '@lucide/vue'
import { useElementSize } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import type { Finding } from '../../../test-plans/model/evidence'
import { describeLibrary } from '../../../test-plans/report/remarks'
import { renderWitnessSvg } from '../../../test-plans/report/witness-svg'
import { api } from '../../api'
import { evidence as messages } from '../../locales/evidence'
import { language, t } from '../../locales/translate'
import { useRun } from '../../stores/run-store'
import ReasonDialog from '../../ui/ReasonDialog.vue'
import { trackSave } from '../../ui/saving'
import UiButton from '../../ui/UiButton.vue'

const props = defineProps<{ finding: Finding }>()
const run = useRun()
const { width } = useElementSize(useTemplateRef('figure'))
const witnessSvg = computed(
  () => renderWitnessSvg(props.finding, language.value, Math.max(320, Math.floor(width.value))).text,
)
const library = computed(() => describeLibrary(props.finding))
const isAccepting = ref(false)
const reason = ref('')

async function acceptFinding(): Promise<void> {
  const { rule, library = '' } = props.finding
  await trackSave(api.studio.accept({ runId: run.record?.id ?? '', rule, library, reason: reason.value }))
}
</script>

<template>
  <!-- eslint-disable-next-line vue/no-v-html -- renderWitnessSvg escapes all of the trace's text -->
  <figure v-if="finding.witness.length > 0" ref="figure" v-html="witnessSvg" />
  <p v-if="t(finding.fix)" class="notice fix">
    <Wrench aria-hidden="true" />
    <span
      ><strong>{{ t(messages.likelyFix) }}</strong> {{ t(finding.fix) }}</span
    >
  </p>
  <div v-if="library" class="row wrap">
    <p class="grow muted">{{ t(library) }}</p>
    <UiButton v-if="finding.accepted === undefined && !run.isLocked" @click="isAccepting = true">
      {{ t(messages.acceptForGame) }}
    </UiButton>
  </div>
  <ReasonDialog
    v-if="isAccepting"
    v-model="reason"
    :title="t(messages.acceptForGame)"
    :hint="t(messages.acceptHint)"
    :action="t(messages.accept)"
    @give="acceptFinding"
    @close="isAccepting = false"
    ><p>{{ t(finding.sentence) }}</p></ReasonDialog
  >
</template>

<style scoped>
figure :deep(svg) {
  display: block;
  max-width: 100%;
  height: auto;
}

.fix {
  display: flex;
  gap: 8px;
}

.fix svg {
  margin-top: 2px;
  color: var(--accent);
}
</style>
