import { dialog, type BrowserWindow } from 'electron'
import { UserError } from '../../../test-plans/common/user-error'
import { serveHost } from '../../desktop/protocol'
import type { RecordStore } from '../../storage/record-store'
import { messages } from './messages'

/**
 * Serves images at `storeproof://file/HASH`. The headers prevent any content from being treated as a page or a script.
 */
export function serveAttachments(store: RecordStore): void {
  serveHost('file', async ({ pathname }) => {
    const content = await store.readFile(pathname.slice(1))
    const headers = { 'content-security-policy': 'sandbox', 'x-content-type-options': 'nosniff' }
    return content && { content, type: 'image/png', headers }
  })
}

/** Attachments are only saved as copies, never opened, because opening one could execute it. */
export async function saveAttachmentCopy(
  store: RecordStore,
  window: BrowserWindow,
  hash: string,
  name: string,
): Promise<void> {
  const bytes = await store.readFile(hash)
  if (!bytes) throw new UserError(messages.fileMissing(name))
  const [{ toSafeFileName }, { writeFileAtomic }] = await Promise.all([
    import('../../platform/file-name'),
    import('../../platform/write-file-atomic'),
  ])
  const extension = /\.\w{1,12}$/.exec(name)?.[0] ?? ''
  const { filePath } = await dialog.showSaveDialog(window, {
    defaultPath: toSafeFileName([name.slice(0, name.length - extension.length)], extension),
  })
  if (filePath) await writeFileAtomic(filePath, bytes)
}
