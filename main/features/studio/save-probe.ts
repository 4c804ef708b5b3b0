import { dialog, type BrowserWindow } from 'electron'
import { basename, join } from 'node:path'
import { generateProbeFiles } from '../../../test-plans/probe/files'
import { t } from '../../desktop/settings'
import { writeFileAtomic } from '../../platform/write-file-atomic'
import type { Workspace } from '../../workspace/workspace'
import { serializeModel } from './model-file'
import { writeProbeDirectory } from './probe-directory'
import { getProbeAccess, updateProbeSetup } from './probe-setup'
import { messages } from './save-probe-messages'

const name = 'Storeproof'

async function saveModel(window: BrowserWindow, files: ReadonlyMap<string, string>): Promise<string | undefined> {
  const { filePath } = await dialog.showSaveDialog(window, {
    defaultPath: `${name}.rbxmx`,
    filters: [{ name: t(messages.modelFileType), extensions: ['rbxmx'] }],
  })
  if (filePath) await writeFileAtomic(filePath, serializeModel(name, files))
  return filePath || undefined
}

async function saveDirectory(window: BrowserWindow, files: ReadonlyMap<string, string>): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: t(messages.selectDirectory),
    properties: ['openDirectory', 'createDirectory'],
  })
  const [selectedPath] = filePaths
  if (!selectedPath) return undefined
  const directory = basename(selectedPath) === name ? selectedPath : join(selectedPath, name)
  await writeProbeDirectory(directory, files)
  return directory
}

/** Returns the output path, or undefined if the user cancelled. */
export async function saveProbe(
  workspace: Workspace,
  window: BrowserWindow,
  gameId: string,
  format: 'model' | 'rojo',
): Promise<string | undefined> {
  const { testExperienceId, port, token, salt } = await getProbeAccess(workspace, gameId)
  const files = generateProbeFiles({ testExperienceIds: [testExperienceId], port, token, salt })
  const path = await (format === 'model' ? saveModel : saveDirectory)(window, files)
  if (path) await updateProbeSetup(workspace, gameId, () => ({ saved: { port, testExperienceId } }))
  return path
}
