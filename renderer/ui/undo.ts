import { shallowReactive } from 'vue'
import type { Message } from '../../test-plans/common/language'
import { createUndoStack, type UndoStack } from '../../test-plans/common/undo-stack'
import { common } from '../locales/common'
import type { Command } from './commands'
import { showToast } from './toasts'

export interface UndoActions {
  undo(): unknown
  redo(): unknown
}

/** `apply` makes a change and returns its inverse. */
export function createReactiveUndoStack<Change>(
  apply: (change: Change) => Change,
): Omit<UndoStack<Change>, keyof UndoActions> & UndoActions {
  const stack = createUndoStack(() => shallowReactive<Change[]>([]))
  return { ...stack, undo: () => stack.undo(apply), redo: () => stack.redo(apply) }
}

/** The commands are disabled while a search field has focus, so that the shortcuts undo its text instead. */
export function createUndoCommands(getStack: () => UndoActions, isEditable = (): boolean => true): Command[] {
  const when = (): boolean => isEditable() && !document.activeElement?.matches('[type=search]')
  return [
    { label: common.undo, keys: ['Mod+Z'], run: () => getStack().undo(), when, repeats: true },
    { label: common.redo, keys: ['Mod+Shift+Z', 'Mod+Y'], run: () => getStack().redo(), when, repeats: true },
  ]
}

/**
 * Shows `text` with an Undo button. `revertEdit` must apply an inverse edit and not pop an undo stack, because other
 * edits may be made while the toast is visible.
 */
export function showUndoToast(text: Message, revertEdit: () => unknown): void {
  showToast(text, { action: { label: common.undo, run: revertEdit } })
}
