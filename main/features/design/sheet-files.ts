import { dialog } from 'electron'
import { readFile, stat } from 'node:fs/promises'
import { adapterName, generateAdapterSkeleton } from '../../../test-plans/design/plan/adapter'
import type { DesignSheet } from '../../../test-plans/design/sheet'
import { readSheetFile, writeSheetFile } from '../../../test-plans/design/sheet-file'
import { checkSize } from '../../../test-plans/formats/limits'
import { exportFile, type ExportResult } from '../../desktop/export-file'
import { getCurrentLanguage, t } from '../../desktop/settings'
import { decodeText } from '../../platform/decode-text'
import { withFileErrorContext } from '../../platform/file-error-context'
import type { FeatureContext } from '../context'
import { messages } from './messages'
import { readSheet } from './sheets'

const maxFileBytes = 2 * 1024 * 1024

export async function exportSheet(
  { workspace, window }: FeatureContext,
  gameId: string,
  format: 'yaml' | 'json',
): Promise<ExportResult | undefined> {
  const { name } = await workspace.games.get(gameId)
  const sheet = await workspace.read(() => readSheet(workspace, gameId))
  return exportFile(window, [name, t(messages.sheetFileKind)], `.${format}`, async () => writeSheetFile(sheet, format))
}

export async function exportAdapter(
  { workspace, window }: FeatureContext,
  gameId: string,
): Promise<ExportResult | undefined> {
  const source = generateAdapterSkeleton(await workspace.read(() => readSheet(workspace, gameId)), getCurrentLanguage())
  return source ? exportFile(window, [adapterName], '.luau', async () => source) : undefined
}

/** Reads a sheet without storing it. The renderer applies the change, so that it can be undone. */
export async function chooseSheet({ window }: FeatureContext): Promise<DesignSheet | undefined> {
  const filters = [{ name: t(messages.sheetFileKind), extensions: ['yaml', 'yml', 'json'] }]
  const [file] = (await dialog.showOpenDialog(window, { filters, properties: ['openFile'] })).filePaths
  if (!file) return undefined
  return withFileErrorContext(file, async () => {
    checkSize((await stat(file)).size, maxFileBytes)
    return readSheetFile((await decodeText(await readFile(file))).text)
  })
}
