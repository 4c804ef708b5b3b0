import { globalShortcut, screen, type BrowserWindow } from 'electron'
import { getRunRoute } from '../../../test-plans/model/routes'
import type { RunCursor } from '../../../test-plans/model/run-cursor'
import { broadcastCursor } from '../../desktop/cursor-events'
import { updateSettings } from '../../desktop/settings'
import { showMainWindow, showWindow } from '../../desktop/windows'
import { getCurrentWorkspace } from '../../workspace/current'
import { getRunSession } from '../../workspace/run-session'
import { broadcastStudioEvent } from './events'

const size = { width: 360, height: 560 }
const margin = 16

/**
 * Pass, fail, countdown, drill and capture, as in the window. Each takes three modifiers, since Studio binds most
 * pairs.
 */
const shortcutLetters = ['P', 'F', 'T', 'D', 'A'] as const

export interface Shortcut {
  letter: (typeof shortcutLetters)[number]
  /** Another program has registered the shortcut. */
  isInUse: boolean
}

export interface CompanionTarget {
  runId: string
  caseId?: string
}

let window: BrowserWindow | undefined

/** Returns the current run cursor, for a companion window that has just loaded. */
export function getCompanionTarget(): RunCursor | undefined {
  return getRunSession(getCurrentWorkspace()).cursor
}

/** The shortcuts are registered only while the companion is open and the user has enabled them. */
export function setGlobalShortcuts(isEnabled: boolean): Shortcut[] {
  globalShortcut.unregisterAll()
  if (!window || !isEnabled) return []
  return shortcutLetters.map((letter) => ({
    letter,
    isInUse: !globalShortcut.register(`CommandOrControl+Alt+Shift+${letter}`, () =>
      broadcastStudioEvent('globalShortcut', letter),
    ),
  }))
}

export async function showCompanion(target: CompanionTarget): Promise<void> {
  await getRunSession(getCurrentWorkspace()).dispatch({ kind: 'selectCase', ...target }, broadcastCursor)
  const area = screen.getDisplayNearestPoint(screen.getCursorScreenPoint()).workArea
  const companionWindow = showWindow('companion', '/companion', {
    ...size,
    x: area.x + area.width - size.width - margin,
    y: area.y + area.height - size.height - margin,
    minWidth: 300,
    minHeight: 260,
    alwaysOnTop: true,
    maximizable: false,
    fullscreenable: false,
    // The first click on the unfocused window activates the button as well as focusing the window.
    acceptFirstMouse: true,
  })
  if (companionWindow === window) return
  window = companionWindow
  window.setMenuBarVisibility(false)
  window.setVisibleOnAllWorkspaces(true, { visibleOnFullScreen: true, skipTransformProcessType: true })
  window.on('closed', () => {
    window = undefined
    setGlobalShortcuts(false)
  })
}

export function showInMain({ runId, caseId }: CompanionTarget): void {
  const route = getRunRoute(runId, caseId)
  // A closed main window opens at this route; an open one navigates to it.
  updateSettings({ route })
  const { webContents } = showMainWindow()
  if (!webContents.isLoading()) void webContents.executeJavaScript(`location.hash = ${JSON.stringify(route)}`)
}
