import type { App } from '../support/app'
import type { BenchmarkResult } from './result'

/** Runs in the measured process. Defines `stopWatching`, which returns the longest gap between timer ticks. */
function watchTicks() {
  let last = performance.now()
  let maxGapMs = 0
  const timer = setInterval(() => {
    maxGapMs = Math.max(maxGapMs, performance.now() - last)
    last = performance.now()
  }, 2)
  globalThis.stopWatching = () => {
    clearInterval(timer)
    return maxGapMs
  }
}

/** The duration of `work`, and the longest event loop stall during it. A stall in main delays every window. */
export async function measureStalls(
  { page, electron }: App,
  name: string,
  work: () => Promise<unknown>,
): Promise<BenchmarkResult[]> {
  await page.waitForTimeout(1000)
  await Promise.all([page.evaluate(watchTicks), electron.evaluate(watchTicks)])
  const start = performance.now()
  await work()
  const durationMs = performance.now() - start
  const stop = () => globalThis.stopWatching?.()
  const [window, main] = await Promise.all([page.evaluate(stop), electron.evaluate(stop)])
  // A restore reloads the window, which then has no result.
  const stalls = Object.entries({ 'the window': window, main }).filter(([, value]) => value !== undefined)
  return [
    { name, value: durationMs, unit: 'ms' },
    ...stalls.map(([processName, value]) => ({
      name: `  longest stall of ${processName}`,
      value,
      unit: 'ms',
      goal: { atMost: 50 },
    })),
  ]
}
