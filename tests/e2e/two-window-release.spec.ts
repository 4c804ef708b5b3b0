import type { Page } from '@playwright/test'
import { basename, join } from 'node:path'
import { expect, findWindow, test, type App } from '../support/app'
import { passingMeasurements, startRunByKeyboard } from '../support/checklist'
import { readPdf } from '../support/pdf'

/** Marks the steps of the current case, alternating between the windows, and then enters its measurements. */
async function fillInCase({ page }: App, companion: Page, caseId: string, firstKey = 'p'): Promise<void> {
  await expect(page).toHaveURL(new RegExp(`/${caseId}$`))
  const steps = page.locator('article ol[aria-label] > li')
  await expect(steps.first()).toHaveAttribute('aria-current', 'step')
  const title = await page.getByRole('heading', { level: 2 }).innerText()
  await expect(companion.getByRole('heading', { level: 1 })).toHaveText(title)
  const stepCount = await steps.count()
  const getWindow = (stepIndex: number): Page => (stepIndex % 2 === 0 ? companion : page)
  for (let index = 0; index < stepCount; index++) {
    await expect(steps.nth(index)).toHaveAttribute('aria-current', 'step')
    await expect(companion.getByText(`Step ${index + 1} of ${stepCount}`)).toBeVisible()
    await getWindow(index).keyboard.press(index === 0 ? firstKey : 'p')
  }
  const { keyboard } = getWindow(stepCount - 1)
  for (const value of passingMeasurements[caseId]) {
    await keyboard.type(value)
    await keyboard.press('Enter')
  }
}

/** Exports the PDF from Releases, and checks it against that screen. Returns the PDF's text. */
async function exportReleaseReport(app: App, outputPath: string, verdict: string): Promise<string> {
  const { page } = app
  await page.getByRole('link', { name: 'Releases' }).click()
  const release = page.getByRole('article', { name: '1.0.0' })
  await expect(release.getByRole('heading', { level: 2 })).toHaveText(`1.0.0: ${verdict}`)
  await app.chooseToSaveAs(outputPath)
  await page.getByRole('button', { name: 'Release report (PDF)' }).click()
  await expect(page.getByText(`Exported ${basename(outputPath)}`)).toBeVisible()
  const { pages, text } = await readPdf(outputPath)

  const headline = await release.locator('.answer > p').first().innerText()
  expect(pages[0]).toContain(`Coin Rush 1.0.0 Studio checklist ${verdict} ${headline}`)
  const criteria = await release.getByRole('row').all()
  expect(criteria).toHaveLength(4)
  for (const row of criteria) {
    const [name, status] = await row.locator('th, td').allInnerTexts()
    // The PDF prints a one-sentence definition between the two.
    expect(pages[0]).toMatch(new RegExp(`${name} [^.]+\\. ${status.trim()} `))
  }
  const rows = await release.getByRole('group', { name: 'Cases' }).getByRole('link').allInnerTexts()
  const testedRows = rows.map((row) => row.split(/\n+/)).filter(([status]) => status !== 'Untested')
  expect(testedRows).toHaveLength(Object.keys(passingMeasurements).length)
  for (const cells of testedRows) {
    const [status, title] = cells
    const origin = cells.at(-1)!.replace(' · ', ' ')
    expect(text).toMatch(new RegExp(`${status} ${title} (?:(?!Run \\d).)*Run \\d ${origin}\\b`))
  }
  return text
}

test('a run is filled in from both windows, and the release’s PDF agrees with every screen', async ({
  app,
  directory: outputDirectory,
}) => {
  const { page } = app
  await page.getByLabel('Game name').fill('Coin Rush')
  await page.keyboard.press('Enter')
  await startRunByKeyboard(page, '1.0.0', '41')
  await page.getByRole('button', { name: 'Companion window' }).click()
  const companion = await findWindow(app.electron, /#\/companion/)
  await expect(companion.locator('[data-run-name]')).toContainText('Build 41')
  const runPath = new URL(page.url()).hash.slice(1).replace(/\/isolation$/, '')

  async function expectVerdictInBothWindows(verdict: string): Promise<void> {
    await companion.keyboard.press('o')
    for (const windowPage of [page, companion]) await expect(windowPage.locator('[data-readiness]')).toHaveText(verdict)
  }

  await test.step('F in the companion survives the Ps in the main window', async () => {
    for (const caseId of Object.keys(passingMeasurements))
      await fillInCase(app, companion, caseId, caseId === 'duplicate-job' ? 'f' : 'p')
    await expect(page).not.toHaveURL(/\/log-hygiene$/)
    await expectVerdictInBothWindows('Not ready')
    const text = await exportReleaseReport(app, join(outputDirectory, 'failed.pdf'), 'Not ready')
    expect(text).toMatch(/Failed Duplicate jobId .*Run 1 By hand 41/)
  })

  await test.step('the companion follows to the rerun, whose pass makes the release ready', async () => {
    await app.goTo(runPath)
    await page.getByRole('button', { name: 'More actions' }).click()
    await page.getByRole('menuitem', { name: 'Rerun what failed' }).click()
    await page.getByRole('dialog').getByLabel('Build').fill('42')
    await page.getByRole('button', { name: 'Start run' }).click()
    await expect(companion.locator('[data-run-name]')).toContainText('Build 42')
    await fillInCase(app, companion, 'duplicate-job')
    await expectVerdictInBothWindows('Ready')
    const text = await exportReleaseReport(app, join(outputDirectory, 'passed.pdf'), 'Ready')
    expect(text).toContain('Passed Duplicate jobId Run 2 By hand 42')
    expect(text).toContain('Passed Log hygiene Run 1 By hand 41')
  })

  await page.getByRole('link', { name: 'Runs', exact: true }).click()
  await expect(page.getByRole('group', { name: 'Runs' }).getByRole('link')).toHaveText([/42.*Ready/, /41.*Not ready/])
})
