import { shallowRef, watch, watchEffect, type ShallowRef } from 'vue'
import type { Events } from '../../main/ipc/contract'
import { onEvent } from '../api'

/**
 * Returns a ref to the latest reply of `sendRequest`, which is called again when a reactive dependency changes or an
 * event in `refreshOn` arrives. The reply to a superseded request is discarded, unless an event superseded it and the
 * ref is still `undefined`.
 */
export function useQuery<Reply>(
  sendRequest: () => Promise<Reply> | undefined,
  refreshOn: (keyof Events)[] = [],
): ShallowRef<Reply | undefined> {
  const reply = shallowRef<Reply>()
  const eventCount = shallowRef(0)
  let latestRequestId = 0
  /** Requests before this one were sent with other arguments, or by a disposed scope. */
  let firstCurrentRequestId = 0

  async function refresh(): Promise<void> {
    latestRequestId++
    const requestId = latestRequestId
    const isCurrent = (): boolean => requestId >= firstCurrentRequestId
    const isLatest = (): boolean => isCurrent() && requestId === latestRequestId
    const result = await sendRequest()?.catch((error: unknown) => {
      // Clear the previous reply, which may belong to other arguments, such as another run's verdict.
      if (isLatest()) reply.value = undefined
      throw error
    })
    if (isLatest() || (isCurrent() && reply.value === undefined)) reply.value = result
  }

  // eslint-disable-next-line @typescript-eslint/no-misused-promises -- Vue passes a rejection to its `errorHandler`.
  watchEffect((onCleanup) => {
    onCleanup(() => (firstCurrentRequestId = latestRequestId + 1))
    return refresh()
  })
  for (const name of refreshOn) onEvent(name, () => eventCount.value++)
  watch(eventCount, refresh)
  return reply
}
