import { shallowRef } from 'vue'

export type ShellDialog =
  { name: 'palette' | 'shortcuts' | 'newPlan' | 'newGame' } | { name: 'newRun'; planId?: string }

/** The open shell dialog, which a screen, the menu or a shortcut has requested. */
export const shellDialog = shallowRef<ShellDialog>()

export function openDialog(dialog: ShellDialog): void {
  shellDialog.value = dialog
}
