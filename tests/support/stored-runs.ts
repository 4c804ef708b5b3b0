import { attempts } from '../../test-plans/releases/runs.testing'
import type { App } from './app'

const plan = {
  title: 'Checklist',
  cases: [
    { id: 'save', title: 'Save on exit', criteria: ['durability'] },
    { id: 'duplicate', title: '중복 jobId', criteria: ['idempotency'], steps: [{ action: 'Send the receipt twice.' }] },
    { id: 'ttl', title: 'TTL loss', criteria: ['recovery'] },
    { id: 'throttling', title: 'Throttling', criteria: ['boundedRetries'], measurements: [attempts] },
  ],
}

/** Starts a run and marks its cases. A number stands for a pass with that many attempts. */
export async function addRun(app: App, planId: string, details: object, marks: Record<string, string | number>) {
  const runId = await app.startRun(planId, details)
  const edits = Object.entries(marks).flatMap(([caseId, mark]) => [
    { caseId, edit: { kind: 'mark', status: typeof mark === 'number' ? 'passed' : mark } },
    ...(typeof mark === 'number' ? [{ caseId, edit: { kind: 'measure', id: 'attempts', value: String(mark) } }] : []),
  ])
  await app.call('runs.edit', { runId, edits })
  return runId
}

/** From 1.9 to 1.10 one case is fixed, one regresses and one is not run. */
export async function addTwoReleases(app: App) {
  const { gameId } = await app.addGame()
  const { id: planId } = await app.call('plans.create', { gameId, plan })
  const earlier = await addRun(
    app,
    planId,
    { release: '1.9', build: 'v41' },
    { save: 'passed', duplicate: 'failed', ttl: 'passed', throttling: 3 },
  )
  const later = await addRun(
    app,
    planId,
    { release: '1.10', build: 'v42' },
    { save: 'passed', duplicate: 'passed', throttling: 7 },
  )
  return { gameId, planId, earlier, later }
}
