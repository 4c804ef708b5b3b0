import { Notification } from 'electron'
import type { CaseResult } from '../../test-plans/model/run'
import { messages } from './messages'
import { t } from './settings'
import { listWindows, showMainWindow } from './windows'

const maxTimeoutMs = 2 ** 31 - 1
const timers = new Map<string, NodeJS.Timeout>()

function notifyCountdownEnded(step: number): void {
  const body = t(messages.continueWithStep(step + 1))
  new Notification({ title: t(messages.countdownEnded), body }).on('click', showMainWindow).show()
  for (const window of listWindows()) if (!window.isFocused()) window.flashFrame(true)
}

/**
 * Schedules a notification for each countdown. The timers run in main because Chromium throttles those of a background
 * window.
 */
export function watchCountdowns(runId: string, results: readonly CaseResult[]): void {
  for (const { caseId, countdown } of results) {
    const key = `${runId}/${caseId}`
    clearTimeout(timers.get(key))
    timers.delete(key)
    const remainingMs = (countdown?.endsAt ?? 0) - Date.now()
    if (countdown && remainingMs > 0 && remainingMs < maxTimeoutMs)
      timers.set(key, setTimeout(notifyCountdownEnded, remainingMs, countdown.step))
  }
}
