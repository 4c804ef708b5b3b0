import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import {
  applyCursorAction,
  type CursorAction,
  type CursorTransition,
  type RunCursor,
} from '../../test-plans/model/run-cursor'
import { api, onEvent } from '../api'
import { runs } from '../locales/runs'
import { trackSave } from '../ui/saving'
import { showToast } from '../ui/toasts'
import { useRun } from './run-store'

/** This window's copy of main's cursor. It is updated optimistically while the window's own actions are pending. */
export const useCursor = defineStore('cursor', () => {
  const run = useRun()
  const current = shallowRef<RunCursor>()
  const pendingActionIds = new Set<string>()
  let confirmedCursor: RunCursor | undefined

  function settleAction(actionId = ''): void {
    pendingActionIds.delete(actionId)
    if (pendingActionIds.size === 0) current.value = confirmedCursor
  }

  async function sendAction(action: CursorAction): Promise<void> {
    const actionId = crypto.randomUUID()
    pendingActionIds.add(actionId)
    try {
      const reply = api.runSession.dispatch({ actionId, action })
      const wasApplied = await (action.kind === 'mark' ? trackSave(reply) : reply)
      if (!wasApplied) showToast(runs.staleMark)
    } catch (error) {
      settleAction(actionId)
      throw error
    }
  }

  onEvent('cursorChanged', ({ cursor, actionId }) => {
    confirmedCursor = cursor
    settleAction(actionId)
  })

  return {
    current,
    /** Sends `action` to main and returns the predicted outcome, so that the next key need not wait for the reply. */
    dispatch(action: CursorAction): CursorTransition {
      const transition = applyCursorAction(current.value, action, run.find(action.caseId))
      current.value = transition.cursor
      void sendAction(action)
      return transition
    },
    /** For a window that was still loading when the cursor last changed. */
    async load(): Promise<void> {
      const cursor = await api.studio.companionTarget({})
      confirmedCursor ??= cursor
      settleAction()
    },
  }
})
