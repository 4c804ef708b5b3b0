// A fake `window.storeproof` that is backed by an in-memory Workspace. Import it before any store.
import { createPinia, disposePinia, setActivePinia } from 'pinia'
import { onTestFinished } from 'vitest'
import { getRunSession } from '../../main/workspace/run-session'
import { addDocument, createMemoryWorkspace } from '../../main/workspace/workspace.testing'
import { getErrorMessage } from '../../test-plans/common/user-error'
import { createComparedRun } from '../../test-plans/releases/runs.testing'

let handleRequest
let dispatchEvent

window.storeproof = {
  call: (request) => handleRequest(request),
  listen(listener) {
    dispatchEvent = listener
  },
}

function createHandlers(workspace) {
  const { plans, runs } = workspace
  const session = getRunSession(workspace)
  return {
    'plans.open': ({ planId }) =>
      workspace.read(async () => ({ record: await plans.table.get(planId), plan: await plans.getDraft(planId) })),
    'plans.edit': ({ planId, edits }) => workspace.transact((transaction) => plans.edit(transaction, planId, edits)),
    'runs.open': async ({ runId }) => JSON.parse(await workspace.read(() => runs.readContentJson(runId))),
    'runs.edit': ({ runId, edits }) => workspace.transact((transaction) => runs.edit(transaction, runId, edits)),
    'runSession.applyEdit': ({ runId, change, topic }) => session.applyEdit(runId, change, topic),
    'runSession.stepHistory': ({ runId, direction }) => session.stepHistory(runId, direction, () => {}),
  }
}

/** Connects new stores to a workspace with the plan `plan` and the runs `run` and `other`, each of cases `a` and `b`. */
export async function connectWorkspace() {
  const pinia = createPinia()
  setActivePinia(pinia)
  onTestFinished(() => disposePinia(pinia))

  const link = { dropsEvents: false }
  const workspace = createMemoryWorkspace(new Map(), (name, payload) => {
    if (!link.dropsEvents) dispatchEvent(name, JSON.stringify({ payload }))
  })
  const cases = { a: 'untested', b: 'untested' }
  await addDocument(workspace, createComparedRun(cases))
  await addDocument(workspace, createComparedRun(cases, { id: 'other' }))

  const handlers = createHandlers(workspace)
  const requestNames: string[] = []
  let beforeNextReply
  handleRequest = async ({ name, args }) => {
    requestNames.push(name)
    const beforeReply = beforeNextReply
    beforeNextReply = undefined
    const response = await handlers[name](JSON.parse(args)).then(
      (reply) => ({ reply }),
      (error) => ({ problem: getErrorMessage(error) }),
    )
    const json = JSON.stringify(response)
    await beforeReply?.()
    return json
  }

  return {
    workspace,
    link,
    requestNames,
    /** Runs `action` after the next request has been handled, and before its reply is delivered. */
    interceptNextReply(action) {
      beforeNextReply = action
    },
  }
}

/** The fake bridge uses only microtasks, so every request that is not intercepted completes before the next task. */
export const flushRequests = () => new Promise((resolve) => setTimeout(resolve))
