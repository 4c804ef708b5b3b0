import { desktopCapturer, screen, systemPreferences } from 'electron'
import { UserError } from '../../../test-plans/common/user-error'
import type { Workspace } from '../../workspace/workspace'
import { attachFile } from '../attachments/attach'
import { messages } from './messages'

/** The title of a browser tab about Studio ends with the browser's name, so it does not match. */
const studioTitlePattern = /(^|\s[-–—]\s)Roblox Studio$/

/** Returns the frontmost Studio window as a PNG. Never captures the screen, which may show private data. */
async function captureStudio(): Promise<Uint8Array> {
  const displays = screen.getAllDisplays()
  const getMaxPixels = (dimension: 'width' | 'height'): number =>
    Math.round(Math.max(...displays.map(({ size, scaleFactor }) => size[dimension] * scaleFactor)))
  const thumbnailSize = { width: getMaxPixels('width'), height: getMaxPixels('height') }
  const isPermissionDenied = (): boolean =>
    process.platform === 'darwin' && systemPreferences.getMediaAccessStatus('screen') !== 'granted'

  const windows = await desktopCapturer.getSources({ types: ['window'], thumbnailSize }).catch((error: unknown) => {
    throw isPermissionDenied() ? new UserError(messages.noScreenPermission) : error
  })
  const studioWindow = windows.find(({ name, thumbnail }) => studioTitlePattern.test(name) && !thumbnail.isEmpty())
  if (!studioWindow) throw new UserError(isPermissionDenied() ? messages.noScreenPermission : messages.noStudioWindow)
  return studioWindow.thumbnail.toPNG()
}

export async function attachStudioWindow(
  workspace: Workspace,
  target: { runId: string; caseId: string },
): ReturnType<typeof attachFile> {
  const time = new Date().toTimeString().slice(0, 8).replaceAll(':', '.')
  return attachFile(workspace, { ...target, name: `Studio ${time}.png` }, await captureStudio())
}
