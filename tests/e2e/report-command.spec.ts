import { expect, test } from '@playwright/test'
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { writeRunFile } from '../../main/files/write-run'
import { createComparedRun } from '../../test-plans/releases/runs.testing'
import { runCli } from '../support/cli'
import { readPdf } from '../support/pdf'
import { createFullFeaturedRuns, createOverflowingRuns, createStep } from '../support/reported-runs'

const getOutputPath = (name) => test.info().outputPath(name)
const runCommand = (...args) =>
  runCli(args, { cwd: getOutputPath(''), env: { DISPLAY: undefined, WAYLAND_DISPLAY: undefined } })

async function saveRuns({ before, after, files = new Map() }) {
  await writeRunFile(getOutputPath('before.storeproof'), { document: before, history: [], files })
  await writeRunFile(getOutputPath('after.storeproof'), { document: after, history: [], files })
}

function writeReport(output, ...options) {
  const { code, stderr } = runCommand(
    'report',
    'after.storeproof',
    '-o',
    output,
    '--baseline',
    'before.storeproof',
    ...options,
  )
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
  return getOutputPath(output)
}

test('a PDF needs no display, and its first page has the complete summary', async () => {
  await saveRuns(createFullFeaturedRuns())
  const { pages, bookmarks, size } = await readPdf(writeReport('report.pdf'))
  for (const text of [
    'Obby Tycoon 1.10',
    'Not ready 1 case failed. Not met: Idempotency.',
    'Environment Studio',
    'Fail 중복 jobId 똠 Failed',
    'What went wrong 중복 jobId 똠 Job 7 was paid twice. Failed at step 1.',
    'Waived Log hygiene (Failed) Fixed in the next patch',
    'Change since 1.9 (v41) 2 cases regressed.',
    'Not run Isolation Carried over',
    `1 / ${pages.length}`,
  ]) {
    expect(pages[0]).toContain(text)
  }
  expect(pages[1]).toContain('Job 7 was paid twice.')
  expect(bookmarks).toEqual(expect.arrayContaining(['Pass criteria', 'Failures', '중복 jobId 똠', 'All cases']))
  expect(size).toEqual([595, 842])
})

test('Korean text is selectable, in an embedded Pretendard', async () => {
  await saveRuns(createFullFeaturedRuns())
  const file = writeReport('보고서.pdf', '--lang', 'ko', '--paper', 'Letter')
  const { pages, size } = await readPdf(file)
  expect(pages[0]).toContain('출시 불가 케이스 1개가 실패했습니다.')
  expect(pages[0]).toContain('중복 jobId 똠')
  expect(size).toEqual([612, 792])
  const raw = readFileSync(file, 'latin1')
  const fonts = new Set(Array.from(raw.matchAll(/\/FontName \/\w+\+(\S+)/g), ([, name]) => name))
  expect([...fonts].filter((name) => !/mono|menlo|consolas/i.test(name)).sort()).toEqual([
    'Pretendard-Regular',
    'Pretendard-SemiBold',
  ])
  expect(raw).not.toContain('/Type3')
})

for (const [language, lastRemark, failures] of [
  ['en', '1 attached file is missing.', 'Failures'],
  ['ko', '첨부 파일 1개를 찾을 수 없습니다.', '실패한 케이스'],
]) {
  test(`the longest summary fits on the first page (${language})`, async () => {
    await saveRuns(createOverflowingRuns())
    const { pages } = await readPdf(writeReport('crowded.pdf', '--lang', language, '--paper', 'Letter'))
    expect(pages[0]).toContain(lastRemark)
    expect(pages[1]).toContain(`${failures} 중복 jobId 똠`)
  })
}

test('no row is split across pages', async () => {
  const steps = Array.from({ length: 40 }, (_, index) =>
    createStep(`Begin${index}x ${'word '.repeat(40 + index * 3)}`, `End${index}x`),
  )
  const document = createComparedRun({ long: { case: { steps } } })
  await saveRuns({ before: document, after: document })
  const { pages } = await readPdf(writeReport('rows.pdf'))
  const findPageIndexes = (marker) =>
    steps.map((_, index) => pages.findIndex((page) => page.includes(`${marker}${index}x`)))
  expect(new Set(findPageIndexes('Begin')).size).toBeGreaterThan(3)
  expect(findPageIndexes('End')).toEqual(findPageIndexes('Begin'))
  expect(findPageIndexes('End')).not.toContain(-1)
})

test('the HTML file is self-contained, with only the font subsets that it needs', async () => {
  await saveRuns(createFullFeaturedRuns())
  const html = readFileSync(writeReport('report.html'), 'utf8')
  expect(html).toContain('src="data:image/png;base64,')
  expect(html).not.toMatch(/<script|<link|(src=|url\()(?!"?data:)/)
  await saveRuns({ before: createComparedRun({ a: 'passed' }), after: createComparedRun({ a: 'passed' }) })
  expect(statSync(writeReport('small.html')).size).toBeLessThan(250_000)
  expect(readFileSync(writeReport('small.md'), 'utf8')).toContain('**Ready.**')
})

test('a failed export names the cause and leaves no file', async () => {
  await saveRuns(createFullFeaturedRuns())
  mkdirSync(getOutputPath('taken.html'))
  expect(runCommand('report', 'after.storeproof', '-o', 'taken.html')).toMatchObject({
    code: 2,
    stderr: 'storeproof: taken.html: it is a folder\n',
  })
  expect(runCommand('report', 'after.storeproof', '-o', 'report.docx').stderr).toContain('.pdf, .html or .md')
  expect(runCommand('report', 'absent.xml', '-o', 'report.html').stderr).toContain('absent.xml: no such file')
  expect(readdirSync(getOutputPath('')).sort()).toEqual(['after.storeproof', 'before.storeproof', 'taken.html'])
})

test('a PDF of more cases than the limit is rejected before printing', () => {
  writeFileSync(
    getOutputPath('many.xml'),
    `<testsuite>${Array.from({ length: 20_001 }, (_, index) => `<testcase name="${index}"/>`).join('')}</testsuite>`,
  )
  const { code, stderr } = runCommand('report', 'many.xml', '-o', 'many.pdf')
  expect([code, stderr]).toEqual([2, expect.stringContaining('A PDF can hold 20,000 cases')])
})

test('compare exits 1 on a regression, and only then', async () => {
  await saveRuns(createFullFeaturedRuns())
  const regression = runCommand('compare', 'before.storeproof', 'after.storeproof')
  expect(regression.code).toBe(1)
  expect(regression.stdout).toContain('Regressed (2)\n  중복 jobId 똠 [duplicate]: Passed → Failed')
  expect(regression.stdout).toContain('Idempotency: Pass → Fail')
  const improvement = runCommand('compare', 'after.storeproof', 'before.storeproof', '--json')
  expect([improvement.code, JSON.parse(improvement.stdout).counts.fixed]).toEqual([0, 2])
})

test('results files are compared and reported too', () => {
  const createJunit = (inner) => `<testsuite name="Queue"><testcase name="pays once">${inner}</testcase></testsuite>`
  writeFileSync(getOutputPath('old.xml'), createJunit(''))
  writeFileSync(getOutputPath('new.xml'), createJunit('<failure>boom</failure>'))
  expect(runCommand('compare', 'old.xml', 'new.xml').code).toBe(1)
  expect(runCommand('report', 'new.xml', '-o', 'new.html').code).toBe(0)
  expect(readFileSync(getOutputPath('new.html'), 'utf8')).toContain('boom')
})
