import { readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support/app'
import { runCli } from '../support/cli'
import { readPdf } from '../support/pdf'
import { addRun, addTwoReleases } from '../support/stored-runs'

const allPassed = { save: 'passed', duplicate: 'passed', ttl: 'passed', throttling: 4 }

test('Releases exports the report of the release on screen', async ({ app, directory: directory }) => {
  const { planId } = await addTwoReleases(app)
  await addRun(app, planId, { release: '1.10', build: 'v43' }, { ttl: 'passed', throttling: 4 })
  const { page } = app
  await app.goTo('/releases')
  await expect(page.getByRole('heading', { name: '1.10: Ready' })).toBeVisible()
  await app.chooseToSaveAs(join(directory, 'release.pdf'))
  await page.keyboard.press('ControlOrMeta+P')
  await expect(page.getByText('Exported release.pdf')).toBeVisible()
  const { pages } = await readPdf(join(directory, 'release.pdf'))
  expect(pages[0]).toMatch(/Release report Coin Rush 1\.10 Checklist Ready /)
  expect(pages[1]).toContain('Passed Save on exit Run 1 By hand v42')
  expect(pages[1]).toContain('Passed Throttling Run 2 By hand v43')

  await page.keyboard.press('J')
  await expect(page.getByRole('heading', { name: '1.9: Not ready' })).toBeVisible()
  await app.chooseToSaveAs(join(directory, 'release.html'))
  await page.getByRole('button', { name: 'Release report (HTML)' }).click()
  await expect(page.getByText('Exported release.html')).toBeVisible()
  const html = readFileSync(join(directory, 'release.html'), 'utf8')
  expect(html).toContain('<title>Coin Rush 1.9 · Release report</title>')
  expect(html).toContain('<p class="answer">Not ready</p>')
})

test("a passed run's report, comparison and exports are not ready while its release is not", async ({
  app,
  directory: directory,
}) => {
  const { planId, later } = await addTwoReleases(app)
  const runId = await addRun(app, planId, { release: '1.10', build: 'v42' }, allPassed)
  await app.goTo(`/report/${runId}`)
  const preview = app.page.frameLocator('iframe')
  await expect(preview.locator('.answer')).toHaveText('Not ready')
  await expect(preview.locator('.blockers')).toContainText('Failed 1 (Throttling)')
  expect((await app.call('reports.compare', { oldId: later, newId: runId })).after.readiness).toBe('notReady')

  for (const [extension, expected] of [
    ['.md', '**Not ready.**'],
    ['.xml', 'name="readiness" value="notReady"'],
    ['.ctrf.json', '"readiness": "notReady"'],
  ]) {
    const file = join(directory, `run${extension}`)
    await app.chooseToSaveAs(file)
    await app.call('files.exportRun', { runId, extension })
    expect(readFileSync(file, 'utf8')).toContain(expected)
  }
})

test('report merges results files in argument order, whatever their modification times', ({ directory: directory }) => {
  const writeShard = (name, properties, testcases) => {
    const xml = Object.entries(properties).map(([key, value]) => `<property name="${key}" value="${value}"/>`)
    writeFileSync(
      join(directory, name),
      `<testsuite name="Queue"><properties>${xml.join('')}</properties>${testcases}</testsuite>`,
    )
  }
  const runReport = (...args) => runCli(['report', ...args, '-o', 'report.md', '--json'], { cwd: directory })
  writeShard('pass.xml', { build: 'a1b2c3d', release: '1.0' }, '<testcase name="pays"/><testcase name="saves"/>')
  writeShard('fail.xml', { build: 'e4f5a6b' }, '<testcase name="pays"><failure>paid twice</failure></testcase>')
  utimesSync(join(directory, 'fail.xml'), 1e9, 1e9)
  const { code, stdout } = runReport('pass.xml', 'fail.xml')
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { readiness: 'notReady', counts: { passed: 1, failed: 1 } }])
  expect(readFileSync(join(directory, 'report.md'), 'utf8')).toContain('pays | Run 2 | Imported | e4f5a6b |')

  writeShard('other.xml', { release: '2.0' }, '<testcase name="pays"/>')
  expect(runReport('pass.xml', 'other.xml')).toMatchObject({
    code: 2,
    stderr: 'storeproof: pass.xml is of release "1.0" and other.xml is of release "2.0"; a report covers one release\n',
  })
  expect(runReport('pass.xml', 'fail.xml', '--baseline', 'other.xml')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--baseline'),
  })
})

test('report merges rehearsals of different seeds into one PDF', async ({ directory: directory }) => {
  const shards = ['1-2', '3-4'].map((seeds) => {
    const file = join(directory, `${seeds}.storeproof`)
    runCli([
      'rehearse',
      'tests/fixtures/regressions/game-logged-user-id',
      '--seeds',
      seeds,
      '--drill',
      'logHygiene',
      '-o',
      file,
    ])
    return file
  })
  const output = join(directory, 'report.pdf')
  expect(runCli(['report', ...shards, '-o', output]).code).toBe(0)
  const { pages, text } = await readPdf(output)
  expect(pages[0]).toMatch(/Not ready 1 case failed.*4 seeds in 2 runs/)
  expect(text).toContain('2 of 2 seeds failed (1, 2)')
  expect(text).toContain('2 of 2 seeds failed (3, 4)')
})
