<script setup lang="ts">
import { getDataLabel } from '../../../test-plans/design/fields'
import { storeNames } from '../../../test-plans/design/messages'
import { getStore, listStructures } from '../../../test-plans/design/recommend'
import { summarizeAdvice } from '../../../test-plans/design/rules'
import type { DataKind } from '../../../test-plans/design/sheet'
import { design } from '../../locales/design'
import { t } from '../../locales/translate'
import { getSheetSection, useSheet } from '../../stores/sheet-store'
import QuotaCharts from './QuotaCharts.vue'
import RetryChart from './RetryChart.vue'

const store = useSheet()

function formatStore(data: DataKind): string {
  const storeKind = getStore(data)
  return t(storeKind ? storeNames[storeKind] : design.undecided)
}
</script>

<template>
  <div class="page stack">
    <h2>{{ t(summarizeAdvice(store.advice)) }}</h2>
    <table class="table">
      <thead>
        <tr>
          <th>{{ t(design.data) }}</th>
          <th>{{ t(design.store) }}</th>
          <th>{{ t(design.names) }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="data in store.sheet.data" :key="data.id">
          <td>
            <a href="#/design" @click.prevent="store.reveal(getSheetSection({ data }), 'label')">{{
              t(getDataLabel(data))
            }}</a>
          </td>
          <td>{{ formatStore(data) }}</td>
          <td>
            <code v-for="{ field, name } in listStructures(data)" :key="field">{{ name }}</code>
          </td>
        </tr>
      </tbody>
    </table>
    <RetryChart :sheet="store.sheet" />
    <QuotaCharts :sheet="store.sheet" />
  </div>
</template>

<style scoped>
td {
  overflow-wrap: anywhere;
}

code {
  display: block;
}
</style>
