<script setup lang="ts">
import { Copy, Download } from '@lucide/vue'
import { computed } from 'vue'
import { getDataLabel } from '../../../test-plans/design/fields'
import { generateAdapterSkeleton } from '../../../test-plans/design/plan/adapter'
import { findDrillTarget, listDrillableData } from '../../../test-plans/design/plan/drill-target'
import { highlightLuau } from '../../../test-plans/markdown/highlight'
import { api } from '../../api'
import { common } from '../../locales/common'
import { design } from '../../locales/design'
import { language, t } from '../../locales/translate'
import { useSheet } from '../../stores/sheet-store'
import { copyText } from '../../ui/clipboard'
import SelectField from '../../ui/SelectField.vue'
import UiButton from '../../ui/UiButton.vue'
import { runExport } from '../import-export/run-export'

const store = useSheet()
const source = computed(() => generateAdapterSkeleton(store.sheet, language.value))
const options = computed(() =>
  listDrillableData(store.sheet).map((data) => ({ value: data.id, label: t(getDataLabel(data)) })),
)
const save = (): Promise<void> => runExport(() => api.design.exportAdapter({ gameId: store.gameId ?? '' }))
</script>

<template>
  <div class="page stack">
    <h2>{{ t(design.adapter) }}</h2>
    <p class="muted">{{ t(source ? design.adapterIntro : design.noAdapter) }}</p>
    <template v-if="source">
      <div class="actions row wrap">
        <SelectField
          class="grow"
          :label="t(design.drillTarget)"
          :options
          :model-value="findDrillTarget(store.sheet)?.id ?? ''"
          @update:model-value="store.edit({ drilled: $event })"
        />
        <UiButton :icon="Copy" @click="copyText(source)">{{ t(common.copy) }}</UiButton>
        <UiButton :icon="Download" @click="save">{{ t(design.saveAdapter) }}</UiButton>
      </div>
      <!-- eslint-disable-next-line vue/no-v-html -- highlightLuau escapes the code -->
      <pre class="card" v-html="highlightLuau(source)" />
    </template>
  </div>
</template>

<style scoped>
.actions {
  align-items: end;
}

pre {
  background: var(--surface-sunken);
  overflow-wrap: anywhere;
  tab-size: 2;
  white-space: pre-wrap;
}
</style>
