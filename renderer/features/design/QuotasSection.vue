<script setup lang="ts">
import { audienceFields } from '../../../test-plans/design/fields'
import { sheetMessages } from '../../../test-plans/design/messages'
import { design } from '../../locales/design'
import { t } from '../../locales/translate'
import { useSheet } from '../../stores/sheet-store'
import QuotaCharts from './QuotaCharts.vue'
import SheetField from './SheetField.vue'

const store = useSheet()
</script>

<template>
  <div class="page stack">
    <h2>{{ t(sheetMessages.quotas) }}</h2>
    <p class="muted">{{ t(design.quotasIntro) }}</p>
    <div class="columns">
      <SheetField
        v-for="field in audienceFields"
        :key="field"
        :field
        :value="store.sheet[field]"
        @change="store.edit"
      />
    </div>
    <QuotaCharts :sheet="store.sheet" />
  </div>
</template>
