<script setup lang="ts">
import { Download } from '@lucide/vue'
import type { ExportResult } from '../../../main/ipc/contract'
import type { Message } from '../../../test-plans/common/language'
import { api } from '../../api'
import { files } from '../../locales/files'
import { t } from '../../locales/translate'
import { useCommands, type Command } from '../../ui/commands'
import UiButton from '../../ui/UiButton.vue'
import UiMenu from '../../ui/UiMenu.vue'
import { runExport } from './run-export'

const { planId = '', runId } = defineProps<{ planId?: string; runId?: string }>()

function createExportCommands<Extension extends string>(
  formats: Record<Extension, Message>,
  save: (extension: Extension) => Promise<ExportResult | undefined>,
): Command[] {
  return (Object.keys(formats) as Extension[]).map((extension) => ({
    label: formats[extension],
    run: () => runExport(() => save(extension)),
  }))
}

const items = runId
  ? createExportCommands(files.runFormats, (extension) => api.files.exportRun({ runId, extension }))
  : createExportCommands(files.planFormats, (extension) => api.files.exportPlan({ planId, extension }))

useCommands(
  files.group,
  items.map((item) => ({ ...item, label: files.exportAs(item.label) })),
)
</script>

<template>
  <UiMenu v-slot="opener" :items
    ><UiButton v-bind="opener" kind="quiet" :icon="Download" :label="t(files.export)"
  /></UiMenu>
</template>
