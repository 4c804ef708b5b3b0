import { dialog, shell, type BrowserWindow } from 'electron'
import { existsSync } from 'node:fs'
import path from 'node:path'
import { toSafeFileName } from '../platform/file-name'
import { writeFileAtomic } from '../platform/write-file-atomic'

export interface ExportResult {
  name: string
  /** The number of attachments and traces that are missing from the data directory, and so from the exported file. */
  missingFiles?: number
}

let exportController = new AbortController()
let lastExportedPath: string | undefined

/**
 * Appends `extension` to a name that has none, unless that would overwrite a file without the dialog's confirmation.
 */
async function chooseFile(window: BrowserWindow, nameParts: readonly string[], extension: string): Promise<string> {
  const { filePath } = await dialog.showSaveDialog(window, {
    defaultPath: toSafeFileName(nameParts, extension),
    filters: [{ name: extension, extensions: [path.extname(`file${extension}`).slice(1)] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  })
  const isComplete = !filePath || /\.[a-z]+$/i.test(filePath)
  return isComplete || existsSync(filePath + extension) ? filePath : filePath + extension
}

/** Shows a save dialog, then calls `createContent` and writes its result. Returns `undefined` if the user cancels. */
export async function exportFile(
  window: BrowserWindow,
  nameParts: readonly string[],
  extension: string,
  createContent: (signal: AbortSignal) => Promise<string | Uint8Array>,
): Promise<ExportResult | undefined> {
  const { signal } = exportController
  const file = await chooseFile(window, nameParts, extension)
  if (!file) return undefined
  try {
    const made = await createContent(signal)
    signal.throwIfAborted()
    await writeFileAtomic(file, made)
  } catch (error) {
    if (signal.aborted) return undefined
    throw error
  }
  lastExportedPath = file
  return { name: path.basename(file) }
}

export function cancelExport(): void {
  exportController.abort()
  exportController = new AbortController()
}

export function showExported(): void {
  if (lastExportedPath) shell.showItemInFolder(lastExportedPath)
}
