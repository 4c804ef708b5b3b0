import { extname } from 'node:path'
import { assertAttachmentSize } from '../../../test-plans/model/attachment-limit'
import type { CaseEdit } from '../../../test-plans/model/result-edit'
import { getRunSession } from '../../workspace/run-session'
import type { Workspace } from '../../workspace/workspace'

const mimeTypesByExtension = new Map([
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
])

/** Returns the inverse edit, which is also recorded for undo. */
export async function attachFile(
  workspace: Workspace,
  target: { runId: string; caseId: string; name: string },
  bytes: Uint8Array,
): Promise<CaseEdit> {
  const { runId, caseId, name } = target
  assertAttachmentSize(name, bytes.length)
  const type = mimeTypesByExtension.get(extname(name).toLowerCase()) ?? 'application/octet-stream'
  const attachment = { hash: await workspace.store.putFile(bytes), name, type, size: bytes.length }
  return getRunSession(workspace).applyEdit(runId, { caseId, edit: { kind: 'attach', attachment } })
}
