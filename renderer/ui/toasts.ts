import { shallowReactive } from 'vue'
import type { Message } from '../../test-plans/common/language'
import { getErrorMessage, UserError } from '../../test-plans/common/user-error'

export interface Toast {
  id: number
  text: Message
  /** An error toast has no timeout. */
  isProblem?: boolean
  /** Disables the timeout. The caller must call `dismissToast`. */
  isPersistent?: boolean
  action?: { label: Message; run: () => unknown }
}

const maxToastCount = 3
const defaultTimeoutMs = 3000
const actionTimeoutMs = 10_000
let lastId = 0

export const toasts = shallowReactive<Toast[]>([])

export function dismissToast(id: number): void {
  toasts.splice(0, toasts.length, ...toasts.filter((toast) => toast.id !== id))
}

/** Shows `text`, replacing any toast with the same text. Returns the id for `dismissToast`. */
export function showToast(text: Message, options: Omit<Toast, 'id' | 'text'> = {}): number {
  lastId++
  const id = lastId
  const otherToasts = toasts.filter((toast) => toast.text.en !== text.en)
  toasts.splice(0, toasts.length, ...[...otherToasts, { id, text, ...options }].slice(-maxToastCount))
  if (!options.isProblem && !options.isPersistent)
    setTimeout(dismissToast, options.action ? actionTimeoutMs : defaultTimeoutMs, id)
  return id
}

export function showError(error: unknown): void {
  if (!(error instanceof UserError)) console.error(error)
  showToast(getErrorMessage(error), { isProblem: true })
}
