import { onScopeDispose, shallowReactive } from 'vue'
import type { Message } from '../../test-plans/common/language'
import { getShortcut, isComposing, isTextField } from './keys'

/** An action that is available as a shortcut, in the command palette and in the shortcut sheet. */
export interface Command {
  label: Message
  /** Such as `P`, `Shift+P`, `Mod+K` or `Alt+ArrowUp`; the first is the one shown. */
  keys?: string[]
  run: () => unknown
  when?: () => boolean
  /**
   * Whether key auto-repeat runs the command again. Off by default, so that a stuck key cannot mark steps as passed.
   */
  repeats?: boolean
}

export interface CommandGroup {
  title: Message
  commands: Command[]
  isActive?: () => boolean
}

const groups = shallowReactive<CommandGroup[]>([])

/** Registers `commands` until the calling component is unmounted. */
export function useCommands(title: Message, commands: Command[], isActive?: () => boolean): void {
  const group = { title, commands, isActive }
  groups.unshift(group)
  onScopeDispose(() => groups.splice(groups.indexOf(group), 1))
}

/** Returns the enabled commands, most recently registered group (the innermost component's) first. */
export function listAvailableCommands(): CommandGroup[] {
  return groups
    .filter(({ isActive }) => isActive?.() ?? true)
    .map(({ title, commands }) => ({ title, commands: commands.filter(({ when }) => when?.() ?? true) }))
    .filter(({ commands }) => commands.length > 0)
}

export function runCommandForKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || isComposing(event) || document.querySelector('dialog[open], [role=menu]:popover-open'))
    return
  const keys = getShortcut(event)
  if (isTextField(event.target) && !/^(Mod|Alt)\+/.test(keys)) {
    if (keys === 'Escape') (event.target as HTMLElement).parentElement?.closest<HTMLElement>('[tabindex]')?.focus()
    return
  }
  const command = listAvailableCommands()
    .flatMap(({ commands }) => commands)
    .find((candidate) => candidate.keys?.includes(keys))
  if (!command) return
  event.preventDefault()
  if (command.repeats || !event.repeat) void command.run()
}
