import { assertAttachmentSize } from '../../../test-plans/model/attachment-limit'
import type { CaseEdit } from '../../../test-plans/model/result-edit'
import { api } from '../../api'
import { runs } from '../../locales/runs'
import { offerRevert } from '../../stores/run-editor'
import { useRun } from '../../stores/run-store'
import { trackSave } from '../../ui/saving'
import { showError } from '../../ui/toasts'

/** A file that is too large or unreadable is reported, and the others are still attached. */
async function uploadFiles(runId: string, caseId: string, files: File[]): Promise<void> {
  const names: string[] = []
  const inverses: CaseEdit[] = []
  for (const file of files) {
    try {
      assertAttachmentSize(file.name, file.size)
      inverses.push(
        await trackSave(file.bytes().then((bytes) => api.runs.attach({ runId, caseId, name: file.name }, bytes))),
      )
      names.push(file.name)
    } catch (error) {
      showError(error)
    }
  }
  if (names.length > 0) offerRevert(runs.attached(names), runId, inverses)
}

export function attachFiles(caseId: string, files: FileList | null | undefined): Promise<void> {
  const run = useRun()
  return run.trackUpload(uploadFiles(run.record?.id ?? '', caseId, [...(files ?? [])]))
}
