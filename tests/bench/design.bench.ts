import {
  createCoinsData,
  createTestSheet,
  createMatchesData,
  createPreviewsData,
  createScoresData,
} from '../../test-plans/design/sheets.testing'
import { computeMedian, type BenchmarkResult } from './result'
import { withWorkspace } from './in-app'

const createSheet = (kindCount: number) =>
  createTestSheet(
    Array.from({ length: kindCount }, (_, index) =>
      [createMatchesData, createCoinsData, createScoresData, createPreviewsData][index % 4]({ id: `d${index}` }),
    ),
  )

export default async function (): Promise<BenchmarkResult[]> {
  const results: BenchmarkResult[] = []
  await withWorkspace('usual', async ({ page, call, goTo, addGame }) => {
    for (const kindCount of [8, 200]) {
      await goTo('/trash')
      const { gameId } = await addGame()
      await call('design.save', { gameId, sheet: createSheet(kindCount) })
      await goTo('/design')
      await page
        .locator('.parts button')
        .nth(3 + kindCount)
        .waitFor()
      await page.locator('.parts button').nth(4).click()
      const keys = await page.locator('[data-field=workTime] input').evaluate(async (input: HTMLInputElement) => {
        const times = []
        for (let key = 0; key < 40; key++) {
          await new Promise((resolve) => setTimeout(resolve, 100))
          const start = performance.now()
          input.value = String(key % 2 ? key : 100 + key)
          input.dispatchEvent(new Event('input'))
          // Vue renders in a microtask, and reading a size forces the layout.
          await Promise.resolve()
          void document.body.offsetHeight
          times.push(performance.now() - start)
        }
        return times
      })
      const start = performance.now()
      await call('design.proposePlan', { gameId, language: 'en' })
      results.push(
        { name: `Design sheet of ${kindCount} kinds: key to findings`, value: computeMedian(keys), unit: 'ms' },
        { name: `Design sheet of ${kindCount} kinds: generate its plan`, value: performance.now() - start, unit: 'ms' },
      )
    }
  })
  return results
}
