<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Message } from '../../../test-plans/common/language'
import { getDataLabel } from '../../../test-plans/design/fields'
import { sheetMessages } from '../../../test-plans/design/messages'
import { summarizeAdvice } from '../../../test-plans/design/rules'
import type { Advice } from '../../../test-plans/design/rules/rule'
import { design } from '../../locales/design'
import { t } from '../../locales/translate'
import { getSheetSection, useSheet } from '../../stores/sheet-store'
import UiButton from '../../ui/UiButton.vue'
import SeverityIcon from './SeverityIcon.vue'

const store = useSheet()
const limit = ref(30)

/** Advice for the open section comes first, so that a finding is visible while its field is edited. */
const visibleAdvice = computed(() => {
  const isInOpenSection = (advice: Advice): boolean => getSheetSection(advice) === store.section
  return [...store.advice.filter(isInOpenSection), ...store.advice.filter((advice) => !isInOpenSection(advice))].slice(
    0,
    limit.value,
  )
})

function getSectionLabel(advice: Advice): Message {
  if (advice.data) return getDataLabel(advice.data)
  return getSheetSection(advice) === 'quotas' ? sheetMessages.quotas : sheetMessages.retries
}
</script>

<template>
  <section class="findings stack" :aria-label="t(sheetMessages.findings)" tabindex="0">
    <div>
      <h2>{{ t(sheetMessages.findings) }}</h2>
      <p class="small muted" role="status">{{ t(summarizeAdvice(store.advice)) }}</p>
    </div>
    <p v-if="visibleAdvice.length === 0" class="notice pass">{{ t(design.noFindings) }}</p>
    <article v-for="(advice, index) in visibleAdvice" :key="index" class="card stack tight" :data-rule="advice.rule">
      <div class="row">
        <SeverityIcon :severity="advice.severity" />
        <button
          type="button"
          class="section-link truncate"
          @click="store.reveal(getSheetSection(advice), advice.field)"
        >
          {{ t(getSectionLabel(advice)) }}
        </button>
      </div>
      <p>{{ t(advice.sentence) }}</p>
      <p class="small muted">
        {{ t(advice.fix) }}
        <a v-if="advice.severity !== 'note'" :href="advice.link" target="_blank">{{ t(design.documentationLink) }}</a>
      </p>
    </article>
    <UiButton v-if="store.advice.length > limit" @click="limit = Infinity">
      {{ t(design.showAll(store.advice.length)) }}
    </UiButton>
  </section>
</template>

<style scoped>
.findings {
  gap: 8px;
  padding: 14px 12px;
  background: var(--surface-sunken);
}

h2 {
  font-size: 13.5px;
}

.card {
  padding: 10px 12px;
}

.section-link {
  min-height: 24px;
  padding: 0;
  border: 0;
  background: none;
  font-weight: 600;
}

.section-link:hover {
  text-decoration: underline;
}

a {
  white-space: nowrap;
}
</style>
