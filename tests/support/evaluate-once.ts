import type { ElectronApplication } from '@playwright/test'
import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'

const maxReadAttempts = 10
const isLostReply = (error) => /garbage collected/.test(error.message)

/**
 * V8's inspector can lose the reply to a call that interrupts main's own work, as at a launch. The function may have
 * sent a key or killed a process, so it is never run again: main keeps its result, and only reading that is retried.
 */
export function evaluateAtMostOnce(electron: ElectronApplication) {
  const evaluate = electron.evaluate.bind(electron)

  async function readResult(callId: string) {
    for (let attempt = 1; ; attempt++) {
      try {
        return await evaluate((_modules, callId) => {
          if (!globalThis.evaluationResults?.has(callId)) throw new Error(`Main never ran evaluation ${callId}.`)
          return globalThis.evaluationResults.get(callId)
        }, callId)
      } catch (error) {
        if (attempt === maxReadAttempts || !isLostReply(error)) throw error
        await sleep(200)
      }
    }
  }

  electron.evaluate = async (mainFunction, argument) => {
    const callId = randomUUID()
    try {
      return await evaluate(
        (modules, { callId, source, argument }) => {
          const result = Promise.try(globalThis.eval(`(${source})`), modules, argument)
          globalThis.evaluationResults ??= new Map()
          globalThis.evaluationResults.set(callId, result)
          return result
        },
        { callId, source: String(mainFunction), argument },
      )
    } catch (error) {
      if (!isLostReply(error)) throw error
      return readResult(callId)
    }
  }
}
