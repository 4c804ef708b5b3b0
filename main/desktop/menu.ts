import { Menu, type MenuItemConstructorOptions, type WebContents } from 'electron'
import type { Message } from '../../test-plans/common/language'
import { createBroadcaster } from './broadcaster'
import { messages } from './messages'
import { t } from './settings'

export interface MenuEvents {
  menuCommand: MenuCommand
  keyInFrame: KeyboardEventInit
}

const broadcastEvent = createBroadcaster<MenuEvents>()

export type MenuCommand = 'newPlan' | 'newRun' | 'open' | 'data' | 'settings' | 'palette' | 'shortcuts'

const isMac = process.platform === 'darwin'
const separator = { type: 'separator' } as const
const createRoleItem = (role: MenuItemConstructorOptions['role'], label: Message): MenuItemConstructorOptions => ({
  role,
  label: t(label),
})
const createCommandItem = (name: MenuCommand, label: Message, accelerator?: string): MenuItemConstructorOptions => ({
  label: t(label),
  accelerator,
  // The page handles the key, so that it also works on a Hangul layout.
  registerAccelerator: false,
  click: () => broadcastEvent('menuCommand', name),
})
const createClipboardItems = (): MenuItemConstructorOptions[] => [
  createRoleItem('cut', messages.cut),
  createRoleItem('copy', messages.copy),
  createRoleItem('paste', messages.paste),
  createRoleItem('selectAll', messages.selectAll),
]

export function installMenu(): void {
  const fileItems = [
    createCommandItem('newRun', messages.newRun, 'CmdOrCtrl+N'),
    createCommandItem('newPlan', messages.newPlan),
    createCommandItem('open', messages.openFile, 'CmdOrCtrl+O'),
    separator,
    createCommandItem('data', messages.dataAndBackups),
    createCommandItem('settings', messages.settings, 'CmdOrCtrl+,'),
    separator,
    isMac ? createRoleItem('close', messages.closeWindow) : createRoleItem('quit', messages.quit),
  ]
  const editItems = [
    createRoleItem('undo', messages.undo),
    createRoleItem('redo', messages.redo),
    separator,
    ...createClipboardItems(),
  ]
  const viewItems = [
    createCommandItem('palette', messages.commandPalette, 'CmdOrCtrl+K'),
    createCommandItem('shortcuts', messages.keyboardShortcuts),
    separator,
    createRoleItem('zoomIn', messages.zoomIn),
    createRoleItem('zoomOut', messages.zoomOut),
    createRoleItem('resetZoom', messages.resetZoom),
    createRoleItem('togglefullscreen', messages.fullScreen),
  ]
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' } as const] : []),
      { label: t(messages.fileMenu), submenu: fileItems },
      { label: t(messages.editMenu), submenu: editItems },
      { label: t(messages.viewMenu), submenu: viewItems },
      ...(isMac ? [createRoleItem('windowMenu', messages.windowMenu)] : []),
    ]),
  )
}

export function installContextMenu(contents: WebContents): void {
  contents.on('context-menu', (_event, { isEditable, selectionText }) => {
    const items = createClipboardItems().filter(({ role }) => isEditable || (selectionText && role === 'copy'))
    if (items.length > 0) Menu.buildFromTemplate(items).popup()
  })
}

/** Forwards shortcuts from the report preview: its frame runs no scripts, and key events do not bubble out of it. */
export function installFrameKeyForwarding(contents: WebContents): void {
  contents.on('before-input-event', (_event, { type, code, control, meta, shift, alt, isAutoRepeat }) => {
    if (type !== 'keyDown' || !(control || meta) || !contents.focusedFrame?.parent) return
    broadcastEvent('keyInFrame', {
      code,
      ctrlKey: control,
      metaKey: meta,
      shiftKey: shift,
      altKey: alt,
      repeat: isAutoRepeat,
    })
  })
}
