// @vitest-environment happy-dom
import { connectWorkspace, flushRequests } from './bridge.testing'

import { expect, test } from 'vitest'
import { defineMessage } from '../../test-plans/common/language'
import { toasts } from '../ui/toasts'
import { useRun } from './run-store'

const markFailed = { kind: 'mark', status: 'failed' }

async function openRun() {
  const { workspace } = await connectWorkspace()
  const run = useRun()
  await run.open('run')
  return { run, workspace, getResult: (caseId) => run.find(caseId).result }
}

test('undo reverts the last edit, and redo applies it again', async () => {
  const { run, getResult } = await openRun()
  run.edit('a', markFailed)
  run.edit('b', markFailed)
  await run.history.undo()
  expect([getResult('a').mark, getResult('b').mark]).toEqual(['failed', 'untested'])
  await run.history.redo()
  expect([getResult('a').mark, getResult('b').mark]).toEqual(['failed', 'failed'])
})

test('consecutive edits with one topic are one undo step', async () => {
  const { run, getResult } = await openRun()
  for (const text of ['p', 'pa', 'paid']) run.edit('a', { kind: 'notes', text }, 'notes')
  await flushRequests()
  expect(getResult('a').notes).toBe('paid')
  await run.history.undo()
  expect(getResult('a').notes).toBe('')
})

test('undo skips an edit that was not recorded', async () => {
  const { run, getResult } = await openRun()
  run.edit('a', markFailed)
  run.editWithoutUndo('b', markFailed)
  await run.history.undo()
  expect([getResult('a').mark, getResult('b').mark]).toEqual(['untested', 'failed'])
})

test('undo during an upload waits for it, and reverts its edit', async () => {
  const { run, getResult } = await openRun()
  run.edit('a', markFailed)
  const upload = Promise.withResolvers<void>()
  const trackedUpload = run.trackUpload(upload.promise.then(() => run.edit('b', markFailed)))
  const undo = run.history.undo()
  await flushRequests()
  upload.resolve()
  await Promise.all([trackedUpload, undo])
  expect([getResult('a').mark, getResult('b').mark]).toEqual(['failed', 'untested'])
})

test('a toast reverts its edit after another run is opened', async () => {
  const { run, workspace } = await openRun()
  const getStoredMark = async () => (await workspace.runs.readContent('run')).results[0].mark
  run.editWithToast('a', markFailed, defineMessage('Marked', '표시함'))
  await run.open('other')
  expect(await getStoredMark()).toBe('failed')
  await toasts.at(-1).action.run()
  expect(await getStoredMark()).toBe('untested')
})
