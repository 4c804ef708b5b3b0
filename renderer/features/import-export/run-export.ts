import type { ExportResult } from '../../../main/ipc/contract'
import { api } from '../../api'
import { common } from '../../locales/common'
import { files } from '../../locales/files'
import { dismissToast, showToast } from '../../ui/toasts'

let isExporting = false

/** Runs one export at a time. Shows a toast with Cancel meanwhile, and one with the file name afterwards. */
export async function runExport(save: () => Promise<ExportResult | undefined>): Promise<void> {
  if (isExporting) return
  isExporting = true
  const cancel = { label: common.cancel, run: () => api.files.cancelExport({}) }
  const progressToastId = showToast(files.exporting, { isPersistent: true, action: cancel })
  const exported = await save().finally(() => {
    isExporting = false
    dismissToast(progressToastId)
  })
  if (!exported) return
  const { name, missingFiles } = exported
  const action = { label: files.showInDirectory, run: () => api.files.showExported({}) }
  if (missingFiles) showToast(files.exportedWithMissingFiles(name, missingFiles), { action, isProblem: true })
  else showToast(files.exported(name), { action })
}
