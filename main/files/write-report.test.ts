import * as fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { describe, expect, test, vi } from 'vitest'
import { createBuiltinPlan } from '../../test-plans/content/builtin-plans'
import { statuses } from '../../test-plans/model/run'
import { createComparedRun } from '../../test-plans/releases/runs.testing'
import { renderReportMarkdown } from '../../test-plans/report/markdown'
import { formatTimestamp } from '../../test-plans/report/time'
import { createFullFeaturedRuns } from '../../tests/support/reported-runs'
import { buildFontFaces } from './fonts'
import { prepareReport, renderReportHtml } from './write-report'

const { before, after, files } = createFullFeaturedRuns()
const prepareTestReport = (document, fields = {}) =>
  prepareReport({ document, language: 'en', readFile: (hash) => files.get(hash), ...fields })
const formats = {
  HTML: (report) => renderReportHtml(report, 'A4'),
  Markdown: (report) => new MarkdownIt({ html: true }).render(renderReportMarkdown(report)),
}
const extractText = (markup) => markup.replace(/<style>[^]*?<\/style>|<[^>]*>/g, ' ').replace(/\s+/g, ' ')

describe.each(Object.entries(formats))('as %s', (_, write) => {
  test('a report includes every qualification of its verdict', async () => {
    const sample = { ...after, game: { ...after.game, sample: true } }
    const text = extractText(await write(await prepareTestReport(sample, { baseline: before })))
    for (const expected of [
      'Sample data',
      'By hand 4, Probe 2, Rehearsal 1',
      'Carried over from an earlier run (v41)',
      'reopened 1 time',
      'Fixed in the next patch',
      'The game has no remotes',
      'Saves are retried with no delay.',
      'Inside Lapis',
      'Accepted: Five tries at most',
      '4 injected on purpose, 1 real',
      'up to 300 s of autosaved progress',
      '0 of 200 seeds failed',
      'Stubbed, so not tested: BadgeService',
      'Earlier tries: Failed',
      'The file is missing',
      'RemoveAsync lost',
      'Wait 30 s.',
      'Attempts 3 → 5',
    ]) {
      expect(text).toContain(expected)
    }
  })

  test('user text is escaped', async () => {
    const appendMarkup = (value) => `${value}"'></style><zz onload=x>[link](https://zz.example) | \`\`\`\n<zz>`
    const injectMarkup = (document) =>
      JSON.parse(JSON.stringify(document), (key, value) =>
        /^(name|title|section|notes|reason|release|build|tester|bugUrl|label|unit|en|library|accepted|server)$/.test(
          key,
        ) && typeof value === 'string'
          ? appendMarkup(value)
          : value,
      )
    const output = await write(await prepareTestReport(injectMarkup(after), { baseline: injectMarkup(before) }))
    expect(output).toContain('&lt;zz')
    expect(output).not.toMatch(/<zz|href="https:\/\/zz/)
  })

  test('every case is listed, and a run with a failure is never reported as ready', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...statuses), { maxLength: 70, size: 'max' }), async (marks) => {
        const text = extractText(
          await write(
            await prepareTestReport(
              createComparedRun(Object.fromEntries(marks.map((mark, index) => [`n${index}x`, mark]))),
            ),
          ),
        )
        marks.forEach((_, index) => expect(text).toContain(`Case n${index}x`))
        expect(/\bReady\b/.test(text)).toBe(marks.length > 0 && marks.every((mark) => mark === 'passed'))
        expect(text.includes('Not ready')).toBe(marks.includes('failed'))
      }),
      { numRuns: 30 },
    )
  })
})

test('built-in text is translated, snippets keep their guard, and the verdict is unchanged', async () => {
  const document = {
    ...after,
    run: { ...after.run, testExperienceId: '222' },
    plan: createBuiltinPlan('studio-checklist', 'en'),
    results: [],
  }
  const report = await prepareTestReport(document, { language: 'ko', baseline: document })
  const text = extractText(await formats.HTML(report))
  for (const { title } of createBuiltinPlan('studio-checklist', 'ko').cases) expect(text).toContain(title)
  expect(text).toMatch(/assert ?\( ?game ?\.GameId == 222/)
  expect(text).not.toContain('test experience')
  expect(text).not.toContain('정의 변경됨')
  expect(report.evaluation.readiness).toBe('incomplete')
})

test('images above the size limit are rejected before any is read', async () => {
  const attachments = [{ hash: '1'.repeat(64), name: 'huge.png', type: 'image/png', size: 251 * 2 ** 20 }]
  const readFile = vi.fn()
  await expect(prepareTestReport(createComparedRun({ a: { attachments } }), { readFile })).rejects.toThrow(
    '250 MB of pictures',
  )
  expect(readFile).not.toHaveBeenCalled()
})

test('only a web URL becomes a link', async () => {
  const output = await formats.HTML(
    await prepareTestReport(createComparedRun({ a: { mark: 'failed', bugUrl: 'file:///notes.txt' } })),
  )
  expect(output).toContain('file:///notes.txt')
  expect(output).not.toContain('href="file:')
})

test('a font subset is embedded, in both weights, only for text that needs it', async () => {
  const countFontFaces = async (text) => (await buildFontFaces(text)).split('@font-face').length - 1
  expect([
    await countFontFaces(''),
    await countFontFaces('abc'),
    await countFontFaces('abc 똠'),
    await countFontFaces('abc 🙂'),
  ]).toEqual([0, 2, 4, 2])
})

test('a timestamp includes its UTC offset', () => {
  const offset = vi.spyOn(Date.prototype, 'getTimezoneOffset')
  const formatAtOffset = (minutes) => {
    offset.mockReturnValue(minutes)
    return formatTimestamp(Date.UTC(2027, 0, 2, 20, 5))
  }
  expect([formatAtOffset(-540), formatAtOffset(210), formatAtOffset(0)]).toEqual([
    '2027-01-03 05:05 UTC+9',
    '2027-01-02 16:35 UTC-3:30',
    '2027-01-02 20:05 UTC',
  ])
  offset.mockRestore()
})
