import type { Message } from '../../test-plans/common/language'
import type { CaseEdit, ResultEdit } from '../../test-plans/model/result-edit'
import { api } from '../api'
import { trackSave } from '../ui/saving'
import { showUndoToast, type UndoActions } from '../ui/undo'

export interface RunEditor {
  /** The undo history is in main, and shared by the windows. */
  history: UndoActions
  /** Applies an undoable edit to a case's result. Consecutive edits with one `topic` are one undo step. */
  edit(caseId: string, edit: ResultEdit, topic?: string): void
  /** Applies an edit and shows a toast that can revert it, even after another run is opened. */
  editWithToast(caseId: string, edit: ResultEdit, text: Message): void
  /** Applies an edit without recording it for undo. Used for countdowns. */
  editWithoutUndo(caseId: string, edit: ResultEdit): void
  /** Defers undo until `upload` settles. Otherwise Ctrl+Z right after a paste would revert the preceding edit. */
  trackUpload<Result>(upload: Promise<Result>): Promise<Result>
}

/** Shows `text` with an Undo button that applies `inverses` to `runId`. */
export function offerRevert(text: Message, runId: string, inverses: (CaseEdit | Promise<CaseEdit>)[]): void {
  showUndoToast(text, async () => {
    for (const inverse of inverses.toReversed())
      await trackSave(api.runSession.applyEdit({ runId, change: await inverse }))
  })
}

export function createRunEditor(getRunId: () => string): RunEditor {
  const pendingUploads = new Set<Promise<unknown>>()

  const sendEdit = (change: CaseEdit, topic?: string): Promise<CaseEdit> =>
    trackSave(api.runSession.applyEdit({ runId: getRunId(), change, topic }))

  async function stepHistory(direction: 'undo' | 'redo'): Promise<void> {
    const runId = getRunId()
    if (pendingUploads.size > 0) await Promise.allSettled(pendingUploads)
    await trackSave(api.runSession.stepHistory({ runId, direction }))
  }

  return {
    history: { undo: () => stepHistory('undo'), redo: () => stepHistory('redo') },
    edit: (caseId, edit, topic) => void sendEdit({ caseId, edit }, topic),
    editWithToast: (caseId, edit, text) => offerRevert(text, getRunId(), [sendEdit({ caseId, edit })]),
    editWithoutUndo: (caseId, edit) => void trackSave(api.runs.edit({ runId: getRunId(), edits: [{ caseId, edit }] })),
    trackUpload(upload) {
      pendingUploads.add(upload)
      return upload.finally(() => pendingUploads.delete(upload))
    },
  }
}
