import * as fc from 'fast-check'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { game } from '../../../test-plans/releases/runs.testing'
import { parseContent } from '../../files/content'
import { setTrashed } from '../../workspace/trash'
import { createMemoryWorkspace } from '../../workspace/workspace.testing'
import { getGameDigests } from '../releases/digests'
import { importContent } from './import'

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2026, 5, 1) }))
afterEach(() => void vi.useRealTimers())

/** A JUnit file with the tests `a` and `b`. `failing` lists those that fail, and `day` is a day of January 2026. */
function createFile(build: string, failing: string, day?: number) {
  const timestamp = day ? ` timestamp="2026-01-0${day}T09:00:00"` : ''
  const tests = [...'ab'].map((id) => `<testcase name="${id}">${failing.includes(id) ? '<failure/>' : ''}</testcase>`)
  return { build, xml: `<testsuite${timestamp}>${tests.join('')}</testsuite>` }
}

async function importFile(workspace, { build, xml }, choices = {}, batchRunIds = new Set<string>()) {
  vi.setSystemTime(Date.now() + 60_000)
  const content = await parseContent({ name: 'results.xml', bytes: Buffer.from(xml) }, {})
  const allChoices = { game, planId: '', release: '1.0', build, ...choices }
  const imported = await workspace.transact((transaction) =>
    importContent(content, 'results.xml', allChoices, workspace, transaction, batchRunIds),
  )
  batchRunIds.add(imported.id)
  return imported
}

const listFailures = ({ cases }) =>
  cases
    .flatMap(({ outcome, current }) => (outcome === 'failed' ? current.testCase.id : []))
    .sort()
    .join('')
const getFailures = async (workspace) =>
  listFailures((await getGameDigests(workspace, game.id).getHistory()).findRelease('1.0'))

async function importFiles(files, batchRunIds?: Set<string>) {
  const workspace = createMemoryWorkspace()
  for (const file of files) await importFile(workspace, createFile(...file), {}, batchRunIds)
  return getFailures(workspace)
}

// prettier-ignore
test.each([
  ['an undated pass, then an undated failure', [['x', ''], ['y', 'a']], 'a'],
  ['an undated failure, then an undated pass', [['x', 'a'], ['y', '']], ''],
  ['a dated pass, then an undated failure', [['x', '', 2], ['y', 'a']], 'a'],
  ['a dated failure, then an undated pass', [['x', 'a', 2], ['y', '']], ''],
  ['an undated pass, then a dated failure', [['x', ''], ['y', 'a', 2]], 'a'],
  ['an undated failure, then a dated pass', [['x', 'a'], ['y', '', 2]], 'a'],
  ['an undated failure, then a dated failure of another test', [['x', 'a'], ['y', 'b', 2]], 'ab'],
  ['a failure, then an older pass', [['x', 'a', 2], ['y', '', 1]], 'a'],
  ['a pass, then an older failure', [['x', '', 2], ['y', 'a', 1]], ''],
  ['a failure and a pass with the same time', [['x', 'a', 2], ['y', '', 2]], 'a'],
  ['a failure, then a pass with a lower number', [['42', 'a'], ['41', '']], 'a'],
  ['a pass, then a failure with a lower number', [['42', ''], ['41', 'a']], ''],
  ['a failure, then an older pass with a higher number', [['41', 'a', 2], ['42', '', 1]], ''],
  ['a failure, then a pass with no build', [['x', 'a'], ['', '']], 'a'],
  ['a pass, a failure, and the same pass again', [['x', ''], ['y', 'a'], ['x', '']], 'a'],
  ['a dated pass, a failure, and that file as another build', [['x', '', 1], ['y', 'a'], ['z', '', 1]], 'a'],
])('importing %s', async (_, files, expectedFailures) => {
  expect(await importFiles(files)).toBe(expectedFailures)
})

// prettier-ignore
test.each([
  ['undated files', [['x', 'a'], ['y', '']], 'a'],
  ['undated files with different failures', [['x', 'a'], ['y', 'b'], ['z', '']], 'ab'],
  ['a dated failure and an undated pass', [['x', 'a', 1], ['y', '']], 'a'],
  ['an undated failure and a dated pass', [['x', 'a'], ['y', '', 1]], 'a'],
  ['dated files', [['x', 'a', 1], ['y', '', 2]], ''],
  ['numbered builds', [['41', 'a'], ['42', '']], ''],
])('%s opened together give one result in any order', async (_, files, expectedFailures) => {
  for (const permutation of [files, files.toReversed()]) {
    expect(await importFiles(permutation, new Set())).toBe(expectedFailures)
  }
})

test('in a batch, a failure remains unless a file with a later recorded time passes the test', async () => {
  const file = fc.tuple(fc.constantFrom('', 'a', 'b', 'ab'), fc.constantFrom(undefined, undefined, 1, 2, 3))
  const property = fc.asyncProperty(fc.array(file, { minLength: 2, maxLength: 4 }), async (files) => {
    const failures = await importFiles(
      files.map((entry, index) => [`build-${index}`, ...entry]),
      new Set(),
    )
    for (const [failing, day] of files) {
      for (const id of failing) {
        const hasLaterPass = files.some(([other, otherDay]) => !other.includes(id) && otherDay > day)
        if (!hasLaterPass) expect(failures).toContain(id)
      }
    }
  })
  await fc.assert(property, { numRuns: 300 })
})

test('the chosen position overrides timestamps and import order, but not build numbers', async () => {
  const named = createMemoryWorkspace()
  await importFile(named, createFile('x', '', 1))
  await importFile(named, createFile('y', 'a', 2), { afterRunId: '' })
  expect(await getFailures(named)).toBe('')

  const numbered = createMemoryWorkspace()
  await importFile(numbered, createFile('41', ''))
  await importFile(numbered, createFile('42', 'a'), { afterRunId: '' })
  expect(await getFailures(numbered)).toBe('a')
})

test('trashed results return to their old position, unless another is chosen', async () => {
  const workspace = createMemoryWorkspace()
  const pass = createFile('x', '')
  const { id } = await importFile(workspace, pass)
  const failure = await importFile(workspace, createFile('y', 'a'))
  await setTrashed(workspace, { kind: 'run', id, trashed: true })
  expect(await importFile(workspace, pass)).toMatchObject({ id, relation: 'trashed' })
  expect(await getFailures(workspace)).toBe('a')

  await setTrashed(workspace, { kind: 'run', id, trashed: true })
  const moved = await importFile(workspace, pass, { afterRunId: failure.id })
  expect(await getFailures(workspace)).toBe('')
  expect(await importFile(workspace, pass)).toMatchObject({ id: moved.id, relation: 'same' })
})
