import { shallowRef, type ShallowRef } from 'vue'
import type { Message } from '../../../test-plans/common/language'

export interface TaskRunner {
  /** The label of the running task, or `undefined` when idle. */
  runningLabel: ShallowRef<Message | undefined>
  runTask: <Reply>(label: Message, task: () => Promise<Reply>) => Promise<Reply | undefined>
}

/** Runs one long IPC call at a time and exposes its label for `TaskProgress`. A concurrent call is ignored. */
export function useTask(): TaskRunner {
  const running = shallowRef<Message>()
  return {
    runningLabel: running,
    async runTask(label, task) {
      if (running.value) return undefined
      running.value = label
      try {
        return await task()
      } finally {
        running.value = undefined
      }
    },
  }
}
