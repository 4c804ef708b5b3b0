<script setup lang="ts">
import { isFlagField, retryFields } from '../../../test-plans/design/fields'
import { sheetMessages } from '../../../test-plans/design/messages'
import { design } from '../../locales/design'
import { t } from '../../locales/translate'
import { useSheet } from '../../stores/sheet-store'
import RetryChart from './RetryChart.vue'
import SheetField from './SheetField.vue'

const store = useSheet()
const groups = [
  { className: 'numbers', fields: retryFields.filter((field) => !isFlagField(field)) },
  { className: 'stack tight', fields: retryFields.filter(isFlagField) },
]
</script>

<template>
  <div class="page stack">
    <h2>{{ t(sheetMessages.retries) }}</h2>
    <p class="muted">{{ t(design.retriesIntro) }}</p>
    <div v-for="{ className, fields } in groups" :key="className" :class="className">
      <SheetField v-for="field in fields" :key="field" :field :value="store.sheet[field]" @change="store.edit" />
    </div>
    <RetryChart :sheet="store.sheet" />
  </div>
</template>

<style scoped>
.numbers {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(122px, 1fr));
  gap: 12px;
}
</style>
