// @vitest-environment happy-dom
import { connectWorkspace, flushRequests } from './bridge.testing'

import { expect, test } from 'vitest'
import { setFinished } from '../../main/workspace/run-commands'
import { setTrashed } from '../../main/workspace/trash'
import { markCase } from '../../main/workspace/workspace.testing'
import { useRun } from './run-store'

const getOutcomes = () => useRun().cases.map(({ outcome }) => outcome)

test('an edit is applied from its event, without fetching the run again', async () => {
  const { workspace, requestNames } = await connectWorkspace()
  await useRun().open('run')
  await markCase(workspace, 'run', 'a', 'failed')
  await markCase(workspace, 'run', 'b', 'passed')
  await useRun().open('run')
  expect(getOutcomes()).toEqual(['failed', 'passed'])
  expect(useRun().briefVerdict.counts).toMatchObject({ failed: 1, passed: 1, untested: 0 })
  expect(requestNames).toEqual(['runs.open'])
})

test('an edit of another run is ignored', async () => {
  const { workspace, requestNames } = await connectWorkspace()
  await useRun().open('run')
  await markCase(workspace, 'other', 'a', 'failed')
  expect(getOutcomes()).toEqual(['untested', 'untested'])
  expect(requestNames).toEqual(['runs.open'])
})

test('a change without a delta reloads the run', async () => {
  const { workspace, requestNames } = await connectWorkspace()
  await useRun().open('run')
  await setFinished(workspace, 'run', true)
  expect(useRun().isLocked).toBe(true)
  expect(requestNames).toEqual(['runs.open', 'runs.open'])
})

test('a gap in the versions reloads the run', async () => {
  const { workspace, link } = await connectWorkspace()
  await useRun().open('run')
  link.dropsEvents = true
  await markCase(workspace, 'run', 'a', 'failed')
  link.dropsEvents = false
  await markCase(workspace, 'run', 'b', 'passed')
  await flushRequests()
  expect(getOutcomes()).toEqual(['failed', 'passed'])
})

test('an edit whose event overtakes the reply is not lost', async () => {
  const { workspace, interceptNextReply } = await connectWorkspace()
  interceptNextReply(() => markCase(workspace, 'run', 'a', 'failed'))
  await useRun().open('run')
  expect(getOutcomes()).toEqual(['failed', 'untested'])
})

test('a move to the trash whose event overtakes the reply locks the run', async () => {
  const { workspace, interceptNextReply } = await connectWorkspace()
  interceptNextReply(() => setTrashed(workspace, { kind: 'run', id: 'run', trashed: true }))
  await useRun().open('run')
  expect(useRun().isLocked).toBe(true)
})

test('a late reply does not replace a run that was opened after it', async () => {
  const { interceptNextReply } = await connectWorkspace()
  interceptNextReply(() => useRun().open('other'))
  await useRun().open('run')
  expect(useRun().record.id).toBe('other')
})
