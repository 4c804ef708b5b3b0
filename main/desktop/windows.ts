import { BrowserWindow, nativeTheme, screen, type BrowserWindowConstructorOptions } from 'electron'
import { EventEmitter } from 'node:events'
import { join } from 'node:path'
import { log } from '../platform/logger'
import { appOrigin } from './protocol'
import { getSettings, updateSettings } from './settings'

const windowsByName = new Map<string, BrowserWindow>()

export const windowEvents = new EventEmitter<{ drawn: [] }>()

/** The saved bounds of window `name`. The position is omitted if it is off screen, as on a disconnected monitor. */
function getSavedBounds(name: string): Partial<Electron.Rectangle> {
  const bounds = getSettings().windows[name]
  if (!bounds) return {}
  const { x, y, width, height } = bounds
  const area = screen.getDisplayMatching(bounds).workArea
  const isVisible = x < area.x + area.width && x + width > area.x && y < area.y + area.height && y + height > area.y
  return isVisible ? { x, y, width, height } : { width, height }
}

/** Opens window `name` at the renderer's `route`, or focuses it if it is already open. */
export function showWindow(name: string, route: string, options: BrowserWindowConstructorOptions): BrowserWindow {
  const existing = windowsByName.get(name)
  if (existing) {
    if (existing.isMinimized()) existing.restore()
    existing.focus()
    return existing
  }
  const window = new BrowserWindow({
    title: 'Storeproof',
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17181c' : '#ffffff',
    ...options,
    ...getSavedBounds(name),
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  })
  window
    .loadURL(`${appOrigin}/index.html#${route}`)
    .catch((error) => log.warn(`Window ${name} did not finish loading.`, error))
  if (getSettings().windows[name]?.maximized) window.maximize()
  windowsByName.set(name, window)
  window.on('close', () => {
    const bounds = { ...window.getNormalBounds(), maximized: window.isMaximized() }
    updateSettings({ windows: { ...getSettings().windows, [name]: bounds } })
  })
  window.on('closed', () => windowsByName.delete(name))
  window.on('focus', () => window.flashFrame(false))
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return
    setTimeout(() => {
      if (!window.isDestroyed()) window.reload()
    }, 100)
  })
  return window
}

export function showMainWindow(): BrowserWindow {
  return showWindow('main', getSettings().route, { width: 1280, height: 800, minWidth: 640, minHeight: 400 })
}

export function listWindows(): BrowserWindow[] {
  return [...windowsByName.values()]
}
