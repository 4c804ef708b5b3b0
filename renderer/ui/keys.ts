const isMac = navigator.userAgent.includes('Mac OS')

const symbols: Record<string, string> = {
  Mod: isMac ? '⌘' : 'Ctrl',
  Alt: isMac ? '⌥' : 'Alt',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Slash: '/',
  Comma: ',',
  Escape: 'Esc',
}

export function formatShortcut(keys: string): string {
  if (keys === 'Shift+Slash') return '?'
  return keys.replace(/\w+/g, (name) => symbols[name] ?? name)
}

/** Whether `event` is part of an IME composition, and so must not trigger a command. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || (event.keyCode === 229 && isTextField(event.target))
}

export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches('textarea, select, input:not([type=checkbox], [type=radio])')
}

/** Returns a shortcut such as `P` or `Mod+Shift+Z`. Uses `event.code`, which is the same on a Hangul layout. */
export function getShortcut(event: KeyboardEvent): string {
  const modifiers = [
    (isMac ? event.metaKey : event.ctrlKey) && 'Mod',
    (isMac ? event.ctrlKey : event.metaKey) && 'Other',
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
  ]
  return [...modifiers.filter(Boolean), event.code.replace(/^(Key|Digit|Numpad(?=Enter))/, '')].join('+')
}
