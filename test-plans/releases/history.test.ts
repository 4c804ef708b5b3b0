import * as v from 'valibot'
import { expect, test } from 'vitest'
import { ReleaseHistory } from './history'
import { createDigestedRuns } from './history.testing'
import { buildMatrix } from './matrix'
import { matrixFilterSchema } from './matrix-filter'
import { buildReleasePage } from './release-page'
import { attempts } from './runs.testing'
import { computeTrends } from './trends'

const history = new ReleaseHistory(
  createDigestedRuns(
    [{ steady: 'passed', old: 'failed', again: 'failed' }, { release: '1.8' }],
    [{ steady: 'passed', old: 'failed', again: 'failed' }, { release: '1.11' }],
    [{ steady: 'passed', old: 'untested', again: 'passed' }, { release: '1.9' }],
    [{ steady: 'passed', old: 'failed', again: 'failed', brief: 'blocked' }, { release: '1.10' }],
  ),
)
const buildFilteredMatrix = (filter) => buildMatrix(history, history.getReleases(), v.parse(matrixFilterSchema, filter))

test('the matrix lists the newest release first and failures first, with the release in which each first failed', () => {
  const { releases, rows, cells } = buildFilteredMatrix({})
  expect(releases.map(({ name }) => name)).toEqual(['1.11', '1.10', '1.9', '1.8'])
  expect(rows.map((row) => [row.id, row.firstFailed, row.cells.map((cellIndex) => cells[cellIndex]?.outcome)])).toEqual(
    [
      ['old', '1.8', ['failed', 'failed', 'untested', 'failed']],
      ['again', '1.10', ['failed', 'failed', 'passed', 'failed']],
      ['steady', undefined, ['passed', 'passed', 'passed', 'passed']],
      ['brief', undefined, [undefined, 'blocked', undefined, undefined]],
    ],
  )
  expect(rows[0].cells.map((cellIndex) => cells[cellIndex].runId)).toEqual(['run1', 'run3', 'run2', 'run0'])
})

test.each([
  [{ show: 'failing' }, ['old', 'again']],
  [{ show: 'open' }, ['old', 'brief']],
  [{ text: ' STEAD' }, ['steady']],
  [{ source: 'probe' }, []],
  [{ criterion: 'unknown' }, []],
])('the filter %j leaves %j', (filter, ids) => {
  expect(buildFilteredMatrix(filter).rows.map(({ id }) => id)).toEqual(ids)
})

test('the release page lists blocking cases first', () => {
  const { cases, runs } = buildReleasePage(history, history.findRelease('1.10'))
  expect(cases.map(({ id }) => id)).toEqual(['old', 'again', 'brief', 'steady'])
  expect(runs[cases[0].runIndex].run.id).toBe('run3')
})

test.each([
  ['v1.4', '1.4 ', 1],
  ['1.4', '1.4.0', 1],
  ['2.0.0-rc.1', '2-RC.1', 1],
  ['1.1', '1.10', 2],
  ['1.4', '1.0.4', 2],
  ['1.4-rc', '1.4-rc.0', 2],
])('a failure in %j and a pass in %j make %i releases', (failing, passing, count) => {
  const runs = createDigestedRuns([{ a: 'failed' }, { release: failing }], [{ a: 'passed' }, { release: passing }])
  const releases = new ReleaseHistory(runs).getReleases()
  expect(releases).toHaveLength(count)
  expect(releases).toContainEqual(expect.objectContaining({ name: failing, readiness: 'notReady' }))
})

test('a changed run is re-evaluated', () => {
  const before = new ReleaseHistory(createDigestedRuns([{ a: 'passed' }]))
  expect(before.getReleases()[0].readiness).toBe('ready')
  expect(new ReleaseHistory(createDigestedRuns([{ a: 'failed' }]), before).getReleases()[0].readiness).toBe('notReady')
})

const createTtlEntry = (mark) => ({ mark, case: { preconditions: '{ttl}' } })
const plan = { variables: [{ name: 'ttl', label: '', type: 'number', default: '30' }] }

test.each([
  ['the same build', 1, createTtlEntry('passed'), {}],
  ['the same build in another release', 1, createTtlEntry('passed'), { release: '2.0' }],
  ['another build', 0, createTtlEntry('passed'), { build: 'b' }],
  ['another definition', 0, 'passed', {}],
  ['another value of its variable', 0, createTtlEntry('passed'), { variables: { ttl: '60' } }],
  ['a rehearsal', 0, createTtlEntry('passed'), { environment: 'rehearsal' }],
  ['a retry of an imported test', 1, { mark: 'passed', earlierTries: ['failed'] }, { build: '' }],
])('a failure and a pass on %s make %i flaky cases', (_, count, entry, fields) => {
  const runs = createDigestedRuns(
    [{ a: createTtlEntry('failed') }, { build: 'a', plan }],
    [{ a: entry }, { build: 'a', plan, ...fields }],
  )
  const flakyHistory = new ReleaseHistory(runs)
  const { rows } = buildMatrix(flakyHistory, flakyHistory.getReleases(), v.parse(matrixFilterSchema, { show: 'flaky' }))
  expect(rows).toHaveLength(count)
})

test('a trend has the last value of each release, with a separate series for rehearsals', () => {
  const createMeasuredEntry = (value) => ({
    a: { measurements: { attempts: value }, case: { measurements: [attempts] } },
  })
  const measuredHistory = new ReleaseHistory(
    createDigestedRuns(
      [createMeasuredEntry('2'), { release: '1.9' }],
      [createMeasuredEntry('3'), { release: '1.9' }],
      [createMeasuredEntry('1'), { release: '1.10', environment: 'rehearsal' }],
      [createMeasuredEntry('7'), { release: '1.10' }],
    ),
  )
  const trends = computeTrends(measuredHistory.getReleases(), Boolean)
  expect(trends.map(({ rehearsed, points }) => [rehearsed, ...points.map(({ value }) => value)])).toEqual([
    [false, 3, 7],
    [true, 1],
  ])
  expect(trends[0].points.map(({ missed }) => missed)).toEqual([false, true])
})
