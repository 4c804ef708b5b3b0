<script setup lang="ts">
import { computed } from 'vue'
import type { ImportPreview } from '../../../main/ipc/contract'
import { encodings } from '../../../test-plans/formats/encodings'
import { columnFields, columnNames, type ColumnMapping } from '../../../test-plans/formats/plans/column-messages'
import type { ReadOptions } from '../../../test-plans/formats/read-options'
import { files } from '../../locales/files'
import { t } from '../../locales/translate'
import SelectField from '../../ui/SelectField.vue'

const { preview, name } = defineProps<{ preview: ImportPreview; name: string }>()
const options = defineModel<ReadOptions>({ required: true })

/** The field stays visible when a wrong encoding makes the file unreadable, so that the user can change it back. */
const showsEncodingField = computed(
  () => preview.encoding || options.value.encoding || (preview.problem && /\.(csv|tsv|txt|md|ya?ml)$/i.test(name)),
)
const encodingChoices = computed(() => {
  const detectedEncoding = options.value.encoding ? undefined : preview.encoding
  const automatic = detectedEncoding ? `${t(files.automatic)} (${detectedEncoding})` : t(files.automatic)
  return [{ value: '' as const, label: automatic }, ...encodings.map((value) => ({ value, label: value }))]
})
const fieldChoices = computed(() => [
  { value: '' as const, label: t(files.ignoreColumn) },
  ...columnFields.map((value) => ({ value, label: t(columnNames[value]) })),
])
const sheets = computed(() => preview.sheet?.sheets)
const columns = computed(() => options.value.columns ?? preview.sheet?.columns.map(({ field }) => field) ?? [])

function chooseField(columnIndex: number, field: ColumnMapping[number]): void {
  options.value = { ...options.value, columns: columns.value.with(columnIndex, field) }
}
</script>

<template>
  <SelectField
    v-if="showsEncodingField"
    :model-value="options.encoding ?? ''"
    :label="t(files.encoding)"
    :options="encodingChoices"
    @update:model-value="options = { encoding: $event || undefined }"
  />
  <SelectField
    v-if="sheets && sheets.names.length > 1"
    :model-value="sheets.selected"
    :label="t(files.sheet)"
    :hint="t(files.sheetHint(sheets.names.length))"
    :options="sheets.names.map((value) => ({ value, label: value }))"
    @update:model-value="options = { sheet: $event }"
  />
  <table v-if="preview.sheet" class="table" :aria-label="t(files.columns)">
    <thead>
      <tr>
        <th scope="col">{{ t(files.column) }}</th>
        <th scope="col" class="example">{{ t(files.example) }}</th>
        <th scope="col">{{ t(files.readAs) }}</th>
      </tr>
    </thead>
    <tbody>
      <template v-for="({ header, example }, columnIndex) in preview.sheet.columns" :key="columnIndex">
        <tr v-if="example">
          <th scope="row" class="truncate">{{ header || `#${columnIndex + 1}` }}</th>
          <td class="truncate muted">{{ example }}</td>
          <td>
            <SelectField
              :model-value="columns[columnIndex] ?? ''"
              :label="t(files.readColumnAs(header || `#${columnIndex + 1}`))"
              :options="fieldChoices"
              hide-label
              @update:model-value="chooseField(columnIndex, $event)"
            />
          </td>
        </tr>
      </template>
    </tbody>
  </table>
</template>

<style scoped>
table {
  table-layout: fixed;
}

.example {
  width: 40%;
}

tbody :is(th, td) {
  position: relative;
  padding-block: 3px;
  font-weight: inherit;
}
</style>
