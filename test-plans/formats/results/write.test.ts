import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createCase, createPlan } from '../../model/plan'
import { createResult, createRun } from '../../model/run'
import { evaluateRun } from '../../verdicts/run'
import { edgeCaseText, createRunDocumentArbitrary } from '../arbitraries.testing'
import { createImportedRun } from './imported'
import { matchToPlan } from './match'
import { readCtrf } from './read-ctrf'
import { readJunit } from './read-junit'
import { writeCtrf } from './write-ctrf'
import { writeJunit } from './write-junit'
import { writeRunRows } from './write-rows'

const fileInfo = { runId: 'back', name: 'file' }
const listOutcomes = (document) => evaluateRun(document).cases.map(({ testCase, outcome }) => [testCase.id, outcome])

describe.each([
  ['JUnit', (document) => readJunit(writeJunit(document, 'ko'))],
  ['CTRF', (document) => readCtrf(JSON.parse(writeCtrf(document, 'en')))],
])('%s', (_, roundTrip) => {
  test('every case round-trips with its id and outcome, and an exempt case becomes skipped', async () => {
    await fc.assert(
      fc.property(createRunDocumentArbitrary(edgeCaseText), (document) => {
        const reimported = createImportedRun(roundTrip(document), fileInfo)
        const expected = listOutcomes(document).map(([id, outcome]) => [
          id,
          /waived|notApplicable/.test(outcome) ? 'skipped' : outcome,
        ])
        expect(listOutcomes(reimported)).toEqual(expected)
        expect(reimported.run).toMatchObject({
          release: document.run.release,
          build: document.run.build,
          startedAt: document.run.startedAt,
        })
        expect(reimported.run.environment).toBe(document.run.environment === 'rehearsal' ? 'rehearsal' : 'imported')
      }),
      { numRuns: 200 },
    )
  })

  test('matched to its plan again, a run with no waiver has the same outcomes', async () => {
    await fc.assert(
      fc.property(createRunDocumentArbitrary(edgeCaseText), (document) => {
        fc.pre(document.results.every(({ setAside }) => !setAside))
        const reimported = matchToPlan(createImportedRun(roundTrip(document), fileInfo), document.plan)
        expect(listOutcomes(reimported.document)).toEqual(listOutcomes(document))
      }),
    )
  })
})

const measurements = [
  { id: 'applied', label: 'Times applied', type: 'number', unit: '', expect: '= 1', required: true },
]
const document = {
  game: { name: 'Obby' },
  run: createRun({ id: 'run', environment: 'studio', startedAt: 0, release: '1.0' }),
  plan: createPlan({
    cases: [
      createCase({ id: 'a', title: 'A', measurements }),
      ...['b', 'c'].map((id) => createCase({ id, title: id })),
    ],
  }),
  results: [
    createResult('a', { mark: 'passed', measurements: { applied: '2' } }),
    createResult('b', { mark: 'blocked' }),
  ],
}

test('standard fields report no pass for a missed measurement, a blocked case or an untested case', () => {
  const xml = writeJunit(document, 'en')
  expect(xml).toContain('tests="3" failures="1" errors="0" skipped="2"')
  expect(xml.match(/<(failure|skipped) message="[^"]*"/g)).toEqual([
    '<failure message="Times applied: 2 (= 1)"',
    '<skipped message="Blocked"',
    '<skipped message="Untested"',
  ])
  const { summary, tests } = JSON.parse(writeCtrf(document, 'en')).results
  expect(summary).toMatchObject({ tests: 3, passed: 0, failed: 1, other: 1, pending: 1 })
  expect(tests[1]).toMatchObject({ status: 'other', rawStatus: 'blocked' })
  expect(writeRunRows(document, 'ko').map((row) => row[3])).toEqual(['상태', '실패', '진행 불가', '미실행'])
})
