import * as fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { describe, expect, test } from 'vitest'
import { createBuiltinPlan } from '../../test-plans/content/builtin-plans'
import { writeCtrf } from '../../test-plans/formats/results/write-ctrf'
import { writeJunit } from '../../test-plans/formats/results/write-junit'
import { createCase } from '../../test-plans/model/plan'
import { statuses } from '../../test-plans/model/run'
import { compareRuns } from '../../test-plans/releases/compare-runs'
import { getDocumentVerdict } from '../../test-plans/releases/document-verdict'
import { evaluateReleaseDocuments } from '../../test-plans/releases/documents'
import { mergeRunFiles } from '../../test-plans/releases/merge-files'
import { getReleaseStatus, getRunVerdict } from '../../test-plans/releases/release-status'
import { createComparedRun } from '../../test-plans/releases/runs.testing'
import { renderReportMarkdown } from '../../test-plans/report/markdown'
import { formatReleaseMarkdown } from '../../test-plans/report/release-markdown'
import { evaluateRun } from '../../test-plans/verdicts/run'
import { createFullFeaturedRuns } from '../../tests/support/reported-runs'
import { prepareReleaseReport, renderReleaseHtml } from './release-report'
import { prepareReport, renderReportHtml } from './write-report'

const readFile = () => undefined
const extractText = (markup) => markup.replace(/<style>[^]*?<\/style>|<[^>]*>/g, ' ').replace(/\s+/g, ' ')
const renderMarkdown = (markdown) => new MarkdownIt({ html: true }).render(markdown)
const createRun = (index, entries, fields = {}) =>
  createComparedRun(entries, { id: `run${index}`, build: `${40 + index}`, startedAt: 1.8e12 + index, ...fields })
const mergeFiles = (documents) =>
  mergeRunFiles(
    documents.map((document, index) => ({ path: `file${index}`, document })),
    1.9e12,
  )
const prepareRelease = (...documents) => prepareReleaseReport({ ...mergeFiles(documents), language: 'en', readFile })
const carried = { mark: 'passed', carriedFrom: { runId: 'old', build: '7' } }

describe.each([
  ['HTML', (report) => renderReleaseHtml(report, 'A4')],
  ['Markdown', (report) => renderMarkdown(formatReleaseMarkdown(report))],
])('a release report as %s', (_, render) => {
  test('names the run, source and build that decide each case', async () => {
    const waived = { mark: 'failed', setAside: { kind: 'waived', reason: 'Known issue' } }
    const report = await prepareRelease(
      createRun(1, { kept: 'passed', fixed: 'failed', reopened: 'passed', known: waived, stale: carried }),
      createRun(2, { kept: {}, fixed: 'passed', reopened: 'blocked', known: {}, stale: carried }),
    )
    const text = extractText(await render(report))
    expect(text).toMatch(/Obby Tycoon 1\.0 .*Incomplete.*Known issue.*The result that decides each case/)
    expect(text).toContain('Passed Case kept Run 1 By hand 41')
    expect(text).toContain('Passed Case fixed Run 2 By hand 42')
    expect(text).toMatch(/Blocked Case reopened.* a later attempt was blocked Run 2 By hand 42/)
    expect(text).toMatch(/Waived Case known.* Known issue · Result: Failed Run 1 By hand 41/)
    expect(text).toMatch(/Case stale.* Carried over, and not tested in this release Run 2 – –/)
  })

  test('prints every unresolved failure with its run and witness', async () => {
    const { after } = createFullFeaturedRuns()
    const text = extractText(await render(await prepareRelease(after, after)))
    expect(text).toMatch(/Run 2 · Studio · Build v42.*RemoveAsync lost.*Run 1 · Studio · Build v42.*RemoveAsync lost/)
    expect(text).toContain('Saves are retried with no delay.')
  })

  test('lists a required case that no run has', async () => {
    const planUpdate = { updatedAt: 1.81e12, cases: [createCase({ id: 'added', title: 'Added later' })] }
    const report = await prepareRelease(createRun(1, { a: 'passed' }, { planUpdate }))
    expect(extractText(await render(report))).toMatch(/Incomplete.*Added later Run 1 – –/)
  })

  test('escapes user text', async () => {
    const text = `"'></style><zz>[link](https://zz.example) |\n<zz>`
    const document = createRun(
      1,
      { a: { mark: 'failed', notes: text, case: { title: text } } },
      { release: text, build: text, tester: text, plan: { title: text } },
    )
    const markup = await render(await prepareRelease(document, document))
    expect(markup).toContain('&lt;zz')
    expect(markup).not.toMatch(/<zz|href="https:\/\/zz/)
  })
})

describe('merging files', () => {
  const createShard = (index, entries, fields = {}) =>
    createRun(index, entries, { environment: 'imported', planId: '', release: '', build: '', startedAt: 0, ...fields })

  test.each([
    ['disjoint tests', [{ a: 'passed' }], [{ b: 'passed' }], { passed: 2 }],
    ['a pass and a skip', [{ a: 'passed' }], [{ a: 'skipped' }], { passed: 1 }],
    ['a failure and a pass with no build', [{ a: 'failed' }], [{ a: 'passed' }], { failed: 1 }],
    [
      'a failure and a pass on one build',
      [{ a: 'failed' }, { build: 'a1b2c3d' }],
      [{ a: 'passed' }, { build: 'a1b2c3d' }],
      { failed: 1 },
    ],
    [
      'a failure and a pass on a higher build',
      [{ a: 'failed' }, { build: '9' }],
      [{ a: 'passed' }, { build: '10' }],
      { passed: 1 },
    ],
    [
      'a failure and a newer pass',
      [{ a: 'failed' }, { build: 'main', startedAt: 5 }],
      [{ a: 'passed' }, { build: 'fix', startedAt: 6 }],
      { passed: 1 },
    ],
  ])('%s give the same counts in either order', async (_, first, second, expected) => {
    const shards = [createShard(1, ...first), createShard(2, ...second)]
    for (const order of [shards, shards.toReversed()]) {
      expect((await prepareRelease(...order)).evaluation.counts).toMatchObject({
        passed: 0,
        failed: 0,
        skipped: 0,
        ...expected,
      })
    }
  })

  test('undated commits are ordered by argument index, and get no start time', async () => {
    const pass = createShard(1, { a: 'passed' }, { build: 'a1b2c3d' })
    const failure = createShard(2, { a: 'failed' }, { build: 'e4f5a6b' })
    const report = await prepareRelease(pass, failure)
    expect(report.evaluation.readiness).toBe('notReady')
    expect(report.details.flat()).not.toContain('Started')
    expect((await prepareRelease(failure, pass)).evaluation.counts.failed).toBe(0)
  })

  test('different releases or games are rejected, and unnamed ones are accepted', () => {
    const createFile = (release, id, name) => {
      const document = createRun(1, { a: 'passed' }, { release })
      return { ...document, game: { ...document.game, id, name } }
    }
    const merge = (...files) => mergeFiles(files.map((fields) => createFile(...fields)))
    expect(() => merge(['', '', ''], ['1.0', '', ''], ['1.1', '', ''])).toThrow(
      'file1 is of release "1.0" and file2 is of release "1.1"',
    )
    expect(() => merge(['1', 'x', 'Obby'], ['1', 'y', 'Tycoon'])).toThrow(
      'file0 is of game "Obby" and file1 is of game "Tycoon"',
    )
    expect(() => merge(['1', '', 'obby'], ['1', '', 'tycoon'])).toThrow('a report covers one game')
    const { game, documents } = merge(['', '', 'server'], ['1.0', 'x', 'Obby'], ['v1.0.0', 'y', 'obby'], ['', '', ''])
    expect([game.name, ...documents.map(({ run }) => run.release)]).toEqual(['Obby', '1.0', '1.0', '1.0', '1.0'])
  })
})

describe("a run's own outputs", () => {
  const failed = createRun(1, { a: 'failed' }, { build: '' })
  const passed = createRun(2, { a: 'passed' }, { build: '' })
  const releaseStatus = getReleaseStatus(evaluateReleaseDocuments([failed, passed]), passed.run.id)
  const renderReport = async (document, fields = {}) => {
    const report = await prepareReport({ document, language: 'en', readFile, ...fields })
    return [await renderReportHtml(report, 'A4'), renderMarkdown(renderReportMarkdown(report))].map(extractText)
  }

  test('are not ready while the release is not, and the report gives the reason', async () => {
    for (const text of await renderReport(passed, { releaseStatus })) {
      expect(text).not.toMatch(/\bReady\b/)
      expect(text).toContain('Unresolved failures in other runs: 1 case.')
      expect(text).toMatch(/Why the release is not ready Checklist · Studio · .*: Failed 1 \(Case a\)/)
      expect(text).toContain('Case a: Passed after a failure')
    }
    expect(writeJunit(passed, 'en', releaseStatus)).toContain('name="readiness" value="notReady"')
    expect(JSON.parse(writeCtrf(passed, 'en', releaseStatus)).results.extra.storeproof.readiness).toBe('notReady')
  })

  test('reasons that do not fit the first page follow in full', async () => {
    const ids = Array.from({ length: 40 }, (_, index) => `n${index}`)
    const [text] = await renderReport(createRun(1, Object.fromEntries(ids.map((id) => [id, carried]))))
    expect(text).toMatch(/Why the release is not ready and \d+ more .*Pass criteria.*Case n39: Carried over/)
  })

  test('two files of one release limit each other in a comparison', async () => {
    expect(compareRuns(failed, passed).after.readiness).toBe('notReady')
    expect(compareRuns({ ...failed, run: { ...failed.run, release: '0.9' } }, passed).after.readiness).toBe('ready')
    for (const text of await renderReport(passed, { baseline: failed })) expect(text).not.toMatch(/\bReady\b/)
  })

  test('a file of carried passes is incomplete', async () => {
    for (const text of await renderReport(createRun(1, { a: carried }))) {
      expect(text).toMatch(/Incomplete.*Case a: Carried over, and not tested in this release/)
      expect(text).not.toMatch(/\bReady\b/)
    }
  })

  test('a single file has the verdict of a release of that run', async () => {
    const entry = fc.record(
      {
        mark: fc.constantFrom(...statuses, 'passed', 'passed'),
        carriedFrom: fc.constant(carried.carriedFrom),
        setAside: fc.record({ kind: fc.constantFrom('waived', 'notApplicable'), reason: fc.constant('reason') }),
        case: fc.record({ required: fc.boolean() }),
      },
      { requiredKeys: ['mark'] },
    )
    const environment = fc.constantFrom('studio', 'rehearsal', 'imported')
    await fc.assert(
      fc.property(fc.dictionary(fc.constantFrom('a', 'b', 'c'), entry), environment, (entries, environment) => {
        const document = createRun(1, entries, { environment })
        const evaluation = evaluateRun(document)
        const { readiness, headline } = getRunVerdict(evaluateReleaseDocuments([document]), document.run.id, evaluation)
        expect(getDocumentVerdict(document, evaluation)).toMatchObject({ readiness, headline })
      }),
    )
  })

  test.each([
    [{ finishedAt: 1.9e12, testExperienceId: '333' }, [], '333', '333'],
    [{ finishedAt: 1.9e12 }, [], 'Not recorded', '-1'],
    [{}, [], '222', '222'],
    [{ finishedAt: 1.9e12, testExperienceId: '333' }, [{ id: 'other', liveExperienceId: '333' }], '333', '-1'],
  ])(
    'a run with %j and other games %j shows test experience %s',
    async (fields, otherGames, expectedId, expectedGuardId) => {
      const document = { ...createRun(1, {}, fields), plan: createBuiltinPlan('studio-checklist', 'en') }
      const [text] = await renderReport(document, { otherGames })
      expect(text).toContain(`Test experience ${expectedId} Run id`)
      expect(text.replaceAll(' ', '')).toContain(`assert(game.GameId==${expectedGuardId}`)
      expect(text.includes('222')).toBe(expectedId === '222')
    },
  )
})
