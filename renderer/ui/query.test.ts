// @vitest-environment happy-dom
import { afterEach, describe, expect, it, vi } from 'vitest'
import { createApp, nextTick, ref, type App, type ShallowRef } from 'vue'
import { useQuery } from './query'

// api.ts subscribes to the preload bridge when it is imported, so the stub is hoisted above the imports.
const { emitEvent } = vi.hoisted(() => {
  let listener: (name: string, json: string) => void
  vi.stubGlobal('storeproof', {
    listen(callback: typeof listener) {
      listener = callback
    },
  })
  return { emitEvent: (name: string) => listener(name, '{}') }
})

const mountedApps = new Set<App>()

afterEach(() => {
  for (const app of mountedApps) app.unmount()
  mountedApps.clear()
})

/** Resolves after all pending microtasks, which include promise callbacks and Vue's scheduler. */
const flushPromises = () => new Promise((resolve) => setImmediate(resolve))

/** Mounts a component whose query depends on `runId` and refreshes on `runChanged`. The test settles each request. */
function mountQuery() {
  const runId = ref<string | undefined>('first')
  const requests: (PromiseWithResolvers<string> & { runId: string })[] = []
  const errors: unknown[] = []
  let reply!: ShallowRef<string | undefined>

  function sendRequest() {
    if (!runId.value) return undefined
    const request = { ...Promise.withResolvers<string>(), runId: runId.value }
    requests.push(request)
    return request.promise
  }

  const app = createApp({
    setup() {
      reply = useQuery(sendRequest, ['runChanged'])
      return () => null
    },
  })
  app.config.errorHandler = (error) => void errors.push(error)
  app.mount(document.createElement('div'))
  mountedApps.add(app)

  return {
    reply,
    errors,
    listRequestedIds: () => requests.map((request) => request.runId),
    async setRunId(value: string | undefined) {
      runId.value = value
      await flushPromises()
    },
    async resolveRequest(index: number, value: string) {
      requests[index].resolve(value)
      await flushPromises()
    },
    async rejectRequest(index: number, error: Error) {
      requests[index].reject(error)
      await flushPromises()
    },
    unmount() {
      mountedApps.delete(app)
      app.unmount()
    },
  }
}

async function emitAndFlush(name: string) {
  emitEvent(name)
  await nextTick()
}

describe('a dependency change', () => {
  it('sends a new request, and keeps the previous reply until it resolves', async () => {
    const query = mountQuery()
    expect(query.reply.value).toBeUndefined()
    await query.resolveRequest(0, 'first reply')
    await query.setRunId('second')
    expect(query.listRequestedIds()).toEqual(['first', 'second'])
    expect(query.reply.value).toBe('first reply')
    await query.resolveRequest(1, 'second reply')
    expect(query.reply.value).toBe('second reply')
  })

  it('discards a superseded reply that arrives last', async () => {
    const query = mountQuery()
    await query.setRunId('second')
    await query.resolveRequest(1, 'second reply')
    await query.resolveRequest(0, 'first reply')
    expect(query.reply.value).toBe('second reply')
  })

  it('discards a superseded reply that arrives first', async () => {
    const query = mountQuery()
    await query.setRunId('second')
    await query.resolveRequest(0, 'first reply')
    expect(query.reply.value).toBeUndefined()
  })

  // Known defect: `useQuery` records only one cause of supersession, so these two show the reply for the previous
  // `runId` until the newer reply arrives.
  it('discards a superseded reply when an event arrives in the same tick', async () => {
    const query = mountQuery()
    emitEvent('runChanged')
    await query.setRunId('second')
    await query.resolveRequest(0, 'first reply')
    expect(query.reply.value).toBeUndefined()
  })

  it('discards a reply that an event had already superseded', async () => {
    const query = mountQuery()
    await emitAndFlush('runChanged')
    await query.setRunId('second')
    await query.resolveRequest(0, 'first reply')
    expect(query.reply.value).toBeUndefined()
  })

  it('clears the reply when no request is sent', async () => {
    const query = mountQuery()
    await query.resolveRequest(0, 'first reply')
    await query.setRunId(undefined)
    expect(query.reply.value).toBeUndefined()
  })
})

describe('a rejected request', () => {
  const error = new Error('Run not found')

  it('clears the previous reply, reports the error, and recovers on the next refresh', async () => {
    const query = mountQuery()
    await query.resolveRequest(0, 'first reply')
    await query.setRunId('second')
    await query.rejectRequest(1, error)
    expect(query.reply.value).toBeUndefined()
    expect(query.errors).toEqual([error])
    await emitAndFlush('runChanged')
    await query.resolveRequest(2, 'second reply')
    expect(query.reply.value).toBe('second reply')
  })

  it('does not clear a newer reply', async () => {
    const query = mountQuery()
    await query.setRunId('second')
    await query.resolveRequest(1, 'second reply')
    await query.rejectRequest(0, error)
    expect(query.reply.value).toBe('second reply')
    expect(query.errors).toEqual([error])
  })
})

describe('an event', () => {
  it('sends one request per tick, and only if it is in refreshOn', async () => {
    const query = mountQuery()
    await emitAndFlush('planChanged')
    expect(query.listRequestedIds()).toEqual(['first'])
    emitEvent('runChanged')
    await emitAndFlush('runChanged')
    expect(query.listRequestedIds()).toEqual(['first', 'first'])
  })

  it('lets the superseded reply show until the newer one arrives', async () => {
    const query = mountQuery()
    await emitAndFlush('runChanged')
    await query.resolveRequest(0, 'stale')
    expect(query.reply.value).toBe('stale')
    await query.resolveRequest(1, 'fresh')
    expect(query.reply.value).toBe('fresh')
  })

  it('does not let the superseded reply overwrite the newer one', async () => {
    const query = mountQuery()
    await emitAndFlush('runChanged')
    await query.resolveRequest(1, 'fresh')
    await query.resolveRequest(0, 'stale')
    expect(query.reply.value).toBe('fresh')
  })
})

it('discards the pending reply and sends no request after unmounting', async () => {
  const query = mountQuery()
  query.unmount()
  await query.resolveRequest(0, 'late reply')
  await emitAndFlush('runChanged')
  await query.setRunId('second')
  expect(query.reply.value).toBeUndefined()
  expect(query.listRequestedIds()).toEqual(['first'])
})
