import type { TrashKind } from '../../main/ipc/contract'
import { api } from '../api'
import { common } from '../locales/common'
import { trackSave } from '../ui/saving'
import { showUndoToast } from '../ui/undo'

export function restoreFromTrash(kind: TrashKind, id: string): Promise<void> {
  return trackSave(api.trash.set({ kind, id, trashed: false }))
}

export async function moveToTrash(kind: TrashKind, id: string): Promise<void> {
  await trackSave(api.trash.set({ kind, id, trashed: true }))
  showUndoToast(common.movedToTrash, () => restoreFromTrash(kind, id))
}
