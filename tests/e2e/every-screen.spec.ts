import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  createCoinsData,
  createTestSheet,
  createMatchesData,
  createPreviewsData,
} from '../../test-plans/design/sheets.testing'
import { findAccessibilityViolations } from '../support/accessibility'
import { expect, projectRoot, test, type App } from '../support/app'

/** Set SCREENSHOTS to a directory to save a screenshot of each screen there. */
const screenshotDirectory = process.env.SCREENSHOTS

async function fillWorkspace(app: App) {
  const gameId = await app.call('games.addSamples')
  await app.call('app.changeSettings', { gameId })
  const [{ run: finishedRun }] = await app.call('runs.list', { gameId })
  const { planId } = finishedRun
  const openRunId = await app.startRun(planId, { release: '1.5.0', build: 'v152' })
  await app.call('design.save', {
    gameId,
    sheet: createTestSheet([createCoinsData(), createMatchesData(), createPreviewsData()]),
  })
  await app.chooseToOpen(join(projectRoot, 'test-plans/examples/rewards-naive'))
  await app.call('rehearsal.chooseProject', { gameId, kind: 'folder' })
  const { runId: rehearsal } = await app.call('rehearsal.start', {
    runId: openRunId,
    release: '1.5.0',
    build: 'v152',
    seeds: '2',
    servers: '2',
    replay: false,
  })
  await app.call('trash.set', { kind: 'run', id: await app.startRun(planId), trashed: true })

  return [
    ['runs', '/runs', '.run'],
    ['run-overview', `/runs/${finishedRun.id}`, '.answer'],
    ['run-case', `/runs/${openRunId}/skipped-remove`, '[aria-current=step]'],
    ['studio', 'e', 'dialog'],
    ['waiver', 'w', 'dialog'],
    ['history', 'h', 'dialog'],
    ['shortcuts', 'Shift+Slash', 'dialog'],
    ['palette', 'ControlOrMeta+k', 'dialog'],
    ['new-run', 'ControlOrMeta+n', 'dialog'],
    ['evidence', `/runs/${rehearsal}/skipped-remove`, 'article [role=slider]'],
    ['report', `/report/${finishedRun.id}`, 'iframe'],
    ['plans', '/plans', '.plan'],
    ['plan-overview', `/plans/${planId}`, '.criterion'],
    ['plan-case', `/plans/${planId}/duplicate-job`, '.grip'],
    ['revisions', 'h', 'dialog'],
    ['release', '/releases/1.4.0', 'main h2'],
    ['matrix', '/releases?view=matrix', 'main [role=table]'],
    ['trends', '/releases?view=trends', 'main .plot a'],
    ['compare', `/compare?new=${finishedRun.id}`, 'main h2'],
    ['design', '/design', 'main h2'],
    ['data', '/data', 'main h2'],
    ['trash', '/trash', 'main .card'],
    ['settings', '/settings', 'main h2'],
  ]
}

const displaySettings = [
  { language: 'en', theme: 'light', zoom: 1 },
  { language: 'ko', theme: 'dark', zoom: 1 },
  { language: 'ko', theme: 'light', zoom: 2 },
]

for (const { language, theme, zoom } of displaySettings) {
  test(`every screen fits 1280×720 and passes axe: ${language}, ${theme}, ${zoom * 100}%`, async ({ launch }) => {
    test.slow()
    const app = await launch({ language })
    const { page } = app
    await app.call('app.changeSettings', { theme })
    await app.electron.evaluate(({ BrowserWindow }, zoom) => {
      const [window] = BrowserWindow.getAllWindows()
      window.setSize(1280, 720)
      window.webContents.setZoomFactor(zoom)
    }, zoom)

    async function checkScreen(name: string, selector: string) {
      await page.locator(selector).first().waitFor({ timeout: 15_000 })
      expect.soft(await findAccessibilityViolations(page), name).toEqual([])
      const clippedElements = await page.evaluate(() =>
        [...document.querySelectorAll('main header *, main footer *, dialog')]
          .filter((element) => element.getBoundingClientRect().right > innerWidth + 1)
          .map((element) => element.outerHTML.slice(0, 100)),
      )
      expect.soft(clippedElements, name).toEqual([])
      if (!screenshotDirectory) return
      const screenshot = await app.electron.evaluate(async ({ BrowserWindow }) =>
        (await BrowserWindow.getAllWindows()[0].capturePage()).toPNG().toString('base64'),
      )
      writeFileSync(join(screenshotDirectory, `${language}-${theme}-${zoom}-${name}.png`), screenshot, 'base64')
    }

    await checkScreen('welcome', 'main .card')
    for (const [name, routeOrKey, selector] of await fillWorkspace(app)) {
      if (routeOrKey.startsWith('/')) await app.goTo(routeOrKey)
      else await page.keyboard.press(routeOrKey)
      await checkScreen(name, selector)
      if (selector !== 'dialog') continue
      await page.keyboard.press('Escape')
      await expect(page.getByRole('dialog')).toBeHidden()
    }
  })
}
