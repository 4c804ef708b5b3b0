import { describe, expect, it } from 'vitest'
import { createCase, createPlan } from '../../test-plans/model/plan'
import { createRun } from '../../test-plans/model/run'
import { getRunSession } from './run-session'
import { addDocument, createMemoryWorkspace } from './workspace.testing'

const statuses = { P: 'passed', F: 'failed', B: 'blocked', S: 'skipped', U: 'untested' }
const ignoreCursor = () => {}

async function createSession(stepCount: number) {
  const workspace = createMemoryWorkspace()
  const steps = Array.from({ length: stepCount }, () => ({ action: 'Act', expected: '', wait: '' }))
  await addDocument(workspace, {
    game: { id: 'game', name: 'Game', liveExperienceId: '', testExperienceId: '' },
    plan: createPlan({ cases: ['first', 'second'].map((id) => createCase({ id, title: id, steps })) }),
    run: createRun({ id: 'run', planId: 'plan', release: '1.0.0', startedAt: 1 }),
    results: [],
  })
  const session = getRunSession(workspace)
  const target = { runId: 'run', caseId: 'first' }
  const dispatch = (action) => session.dispatch({ ...target, ...action }, ignoreCursor)

  function pressKey(key: string) {
    if (key === 'undo' || key === 'redo') return session.stepHistory('run', key, ignoreCursor)
    if (key === 'J' || key === 'K') return dispatch({ kind: 'selectCase', caseId: key === 'J' ? 'second' : 'first' })
    if (key === 'up' || key === 'down') return dispatch({ kind: 'moveStep', offset: key === 'up' ? -1 : 1 })
    return dispatch({ kind: 'mark', scope: key.startsWith('Shift') ? 'case' : 'step', status: statuses[key.at(-1)] })
  }

  await pressKey('K')
  const getResult = async (index = 0) => (await workspace.runs.getEvaluation('run')).cases[index].result
  return { workspace, session, pressKey, getResult }
}

describe('keys that are sent without waiting for a reply', () => {
  it.each([
    [2, 'F P', { steps: ['failed', 'passed'] }],
    [2, 'P F P S Shift+P', { steps: ['passed', 'failed'], mark: 'untested' }],
    [1, 'B P', { steps: ['blocked'] }],
    [0, 'F P', { mark: 'failed' }],
    [2, 'Shift+F Shift+P P', { steps: [], mark: 'failed' }],
    [2, 'Shift+F J K Shift+P', { mark: 'failed' }],
    [2, 'F P J K P', { steps: ['failed', 'passed'] }],
    [2, 'F K P', { steps: ['failed', 'passed'] }],
    [1, 'F down P', { steps: ['failed'] }],
    [3, 'down F up up P P', { steps: ['passed', 'failed', 'passed'] }],
    [2, 'F undo redo P', { steps: ['failed', 'passed'] }],
    [1, 'F up P', { steps: ['passed'] }],
    [1, 'F undo P', { steps: ['passed'] }],
    [1, 'P F', { steps: ['failed'] }],
    [0, 'F U P', { mark: 'passed' }],
    [2, 'Shift+F Shift+U P', { steps: ['passed'], mark: 'untested' }],
  ])('on %i steps: %s', async (stepCount, keys, expected) => {
    const { pressKey, getResult } = await createSession(stepCount)
    await Promise.all(keys.split(' ').map(pressKey))
    expect(await getResult()).toMatchObject(expected)
  })
})

it('drops a mark for a case that the cursor has left', async () => {
  const { pressKey, getResult } = await createSession(1)
  expect(await Promise.all(['J', 'P'].map(pressKey))).toEqual([true, false])
  expect([(await getResult(0)).steps, (await getResult(1)).steps]).toEqual([[], []])
})

it.each([
  [0, 1],
  [1, 0],
])('after %i erasures, undoing a removal restores %i attachments', async (erasureCount, expectedCount) => {
  const { workspace, session, pressKey, getResult } = await createSession(1)
  const attachment = { hash: 'a'.repeat(64), name: 'secret.png', type: 'image/png', size: 1 }
  await session.applyEdit('run', { caseId: 'first', edit: { kind: 'attach', attachment } })
  await session.applyEdit('run', { caseId: 'first', edit: { kind: 'detach', hash: attachment.hash } })
  workspace.erasureCount += erasureCount
  await pressKey('undo')
  expect((await getResult()).attachments).toHaveLength(expectedCount)
})

it('counts overlapping time reports once', async () => {
  const { session, getResult } = await createSession(1)
  for (const nowMs of [15_000, 15_200, 19_400, 30_000, 34_400]) await session.addTime('run', 'first', 15, nowMs)
  expect((await getResult()).seconds).toBe(34)
})
