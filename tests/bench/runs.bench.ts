import type { App } from '../support/app'
import { computeMedian, computePercentile } from './result'
import { measureNavigation, withWorkspace } from './in-app'
import { largeRunIds, openRunId } from './workspaces'

const pressCount = 140

/** From each key event's time stamp until main has it synced in both copies, and until the window says "Saved". */
async function pressKeys({ page, electron, goTo }: App, runId: string) {
  await goTo(`/runs/${runId}/case-0`)
  await page.locator('[data-case-status]').waitFor()
  await page.waitForTimeout(1000)
  await electron.evaluate(({ ipcMain }) => {
    const answer = (globalThis.answer ??= ipcMain._invokeHandlers.get('call'))
    globalThis.storedAt = []
    ipcMain.removeHandler('call')
    ipcMain.handle('call', async (event, request) => {
      const reply = await answer(event, request)
      if (request.args.includes('"kind":"mark"')) globalThis.storedAt.push(performance.timeOrigin + performance.now())
      return reply
    })
  })
  await page.evaluate(() => {
    const indicator = document.querySelector('[data-save-state]')
    Object.assign(window, { pressedAt: [], shownAt: [] })
    window.onkeydown = (event) => void window.pressedAt.push(performance.timeOrigin + event.timeStamp)
    window.observer ??= new MutationObserver(() => {
      if (indicator.dataset.saveState !== 'saved') return
      window.shownAt[window.pressedAt.length - 1] ??= performance.timeOrigin + performance.now()
    })
    window.observer.observe(indicator, { attributeFilter: ['data-save-state'] })
  })
  for (let press = 0; press < pressCount; press++) {
    // On a case that has already failed, P moves to the next case and stores nothing.
    if ((await page.locator('[data-case-status]').innerText()).trim() === 'Failed') {
      await page.keyboard.press('p')
      await page.waitForTimeout(100)
      await page.evaluate(() => window.pressedAt.pop())
    }
    await page.keyboard.press(press % 20 === 19 ? 'b' : 'p')
    await page.waitForTimeout(100)
  }
  const { pressedAt, shownAt } = await page.evaluate(() => ({ pressedAt: window.pressedAt, shownAt: window.shownAt }))
  const storedAt = await electron.evaluate(() => globalThis.storedAt)
  if (storedAt.length !== pressCount) throw new Error(`${storedAt.length} of ${pressCount} key presses were stored.`)
  const p95 = (ends: number[]) =>
    computePercentile(
      pressedAt.map((start, press) => (ends[press] ?? Infinity) - start),
      0.95,
    )
  return { stored: p95(storedAt), shown: p95(shownAt) }
}

export default async function () {
  const usual = await withWorkspace('usual', (app) => pressKeys(app, openRunId))
  return withWorkspace('huge', async (app) => {
    const huge = await pressKeys(app, openRunId)
    const opens = []
    for (const runId of [...largeRunIds, ...largeRunIds, ...largeRunIds]) {
      await measureNavigation(app, '/trash', 'main h2')
      await app.page.waitForTimeout(1000)
      opens.push(await measureNavigation(app, `/runs/${runId}/case-0`, 'article ol .markdown p'))
    }
    const large = await pressKeys(app, largeRunIds[1])
    const scenarios = { 'usual workspace': usual, 'huge workspace': huge, 'in a 10,000-case run': large }
    return [
      ...Object.entries(scenarios).flatMap(([scenario, { stored, shown }]) => [
        {
          name: `Key press to stored result, 95th percentile, ${scenario}`,
          value: stored,
          unit: 'ms',
          goal: { atMost: 16 },
        },
        { name: '  until the window says "Saved"', value: shown, unit: 'ms' },
      ]),
      {
        name: 'Key press to stored result, huge workspace',
        value: huge.stored,
        unit: 'ms',
        baseline: { name: 'the usual one', value: usual.stored },
        goal: { atMost: 1.5 },
      },
      { name: 'Open a 10,000-case run, the first time', value: opens[0], unit: 'ms', goal: { atMost: 200 } },
      { name: 'Open a 10,000-case run, median of six', value: computeMedian(opens), unit: 'ms', goal: { atMost: 200 } },
    ]
  })
}
