import * as v from 'valibot'
import { expect, test } from 'vitest'
import { formatBuild } from './builds'
import { ReleaseHistory } from './history'
import { createDigestedRuns } from './history.testing'
import { buildMatrix } from './matrix'
import { matrixFilterSchema } from './matrix-filter'
import { buildReleasePage } from './release-page'

const createRehearsal = (mark, codeHash, build = '', fields = {}) => [
  { a: mark },
  { environment: 'rehearsal', codeHash, build, ...fields },
]

test.each([
  ['other code, no name', ['naive', ''], ['safe', ''], 'passed', false],
  ['other code, the same name', ['naive', '41'], ['safe', '41'], 'passed', false],
  ['other code, the name removed', ['naive', '41'], ['safe', ''], 'passed', false],
  ['other code, a lower number', ['naive', '41'], ['safe', '40'], 'failed', false],
  ['the same code, no name', ['naive', ''], ['naive', ''], 'failed', true],
  ['the same code, a higher number', ['naive', '41'], ['naive', '42'], 'failed', true],
  ['code that may be the same, the same name', [undefined, '41'], ['safe', '41'], 'failed', false],
  ['code that may be the same, a higher number', [undefined, '41'], ['safe', '42'], 'passed', false],
])('a failed rehearsal, then a passed one of %s', (_, first, second, outcome, isFlaky) => {
  const history = new ReleaseHistory(
    createDigestedRuns(createRehearsal('failed', ...first), createRehearsal('passed', ...second)),
  )
  const [release] = history.getReleases()
  const [releaseCase] = release.cases
  expect([releaseCase.outcome, history.isFlaky(release, releaseCase.key)]).toEqual([outcome, isFlaky])
})

test.each([
  [['safe', 'naive', 'safe'], 'passed'],
  [['naive', 'safe', 'naive'], 'failed'],
])('rehearsing %j leaves the case %s', (codeHashes, outcome) => {
  const runs = codeHashes.map((codeHash) => createRehearsal(codeHash === 'safe' ? 'passed' : 'failed', codeHash))
  expect(new ReleaseHistory(createDigestedRuns(...runs)).getReleases()[0].cases[0].outcome).toBe(outcome)
})

test('rehearsals of the same code with different settings are not flaky', () => {
  const plan = { variables: [{ name: 'maxAttempts', label: '', type: 'number', default: '3' }] }
  const runs = createDigestedRuns(
    createRehearsal('failed', 'safe', '', { plan }),
    createRehearsal('passed', 'safe', '', { plan, variables: { maxAttempts: '10' } }),
  )
  expect(new ReleaseHistory(runs).flakyCases.size).toBe(0)
})

test('a case is flaky only in the releases that contain the conflicting results', () => {
  const history = new ReleaseHistory(
    createDigestedRuns(
      [{ a: 'passed' }, { release: '1.0', build: '1' }],
      [{ a: 'failed' }, { release: '2.0', build: '2' }],
      [{ a: 'passed' }, { release: 'v2', build: '2' }],
      [{ a: 'passed' }, { release: '3.0', build: '3' }],
      [{ a: 'untested' }, { release: '4.0', build: '2' }],
    ),
  )
  const releases = history.getReleases()
  const getRows = (columns, filter) => buildMatrix(history, columns, v.parse(matrixFilterSchema, filter)).rows
  const flakyReleases = releases.filter((release) => buildReleasePage(history, release).cases[0].flaky)
  expect(flakyReleases.map(({ name }) => name)).toEqual(['2.0'])
  expect(getRows(releases, { show: 'flaky' })).toMatchObject([{ flaky: ['2.0'] }])
  expect(getRows(releases.slice(0, 2), { show: 'flaky' })).toEqual([])
  expect(getRows(releases.slice(0, 2), {})[0].flaky).toBeUndefined()
})

test.each([
  [{ build: '42' }, '42'],
  [{ build: '42', codeHash: 'a1b2c3d4e5' }, '42 #a1b2c3d'],
  [{ build: '', codeHash: 'a1b2c3d4e5' }, '#a1b2c3d'],
])('formatBuild(%j) is %j', (run, expected) => expect(formatBuild(run)).toBe(expected))
