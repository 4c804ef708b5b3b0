import { rmSync } from 'node:fs'
import { createTemporaryDirectory, launchApp, type App } from '../support/app'
import { createStudioTrace, openRun, showCase } from '../support/studio'
import { computePercentile, measureMedian, type BenchmarkResult } from './result'

/** A real failing drill, with cache reads between its events until it has `count` of them. */
async function createPaddedTrace(count: number, id: string) {
  const lines = (await createStudioTrace('rewards-naive', 'skippedRemove', id)).trim().split('\n')
  const events = lines.map((line) => JSON.parse(line))
  const padding = Math.max(0, Math.ceil(count / events.length) - 1)
  return ['A', 'B']
    .flatMap((server) => {
      const serverEvents = events.filter(({ s }) => s === server)
      const padded = serverEvents.flatMap((event, index) => {
        const [{ sp, d, s, ms }, next] = [event, serverEvents[index + 1]]
        const read = {
          sp,
          d,
          s,
          n: 0,
          ms,
          e: 'call',
          kind: 'hashMap',
          store: 'WalletCache_v1',
          op: 'GetAsync',
          took: 21,
        }
        const getTimestamp = (paddingIndex) => Math.round(ms + ((next.ms - ms) * paddingIndex) / padding)
        return [
          event,
          ...Array.from({ length: next ? padding : 0 }, (_, paddingIndex) => ({
            ...read,
            ms: getTimestamp(paddingIndex),
          })),
        ]
      })
      return padded.map((event, index) => JSON.stringify({ ...event, n: index + 1 }))
    })
    .join('\n')
}

/** Drops `trace` on the open case while sending edits. Durations are in milliseconds. */
async function dropWhileTyping({ page, electron }: App, runId: string, trace: string) {
  await page.evaluate((trace) => void (window.dropped = new File([trace], 'Output.log')), trace)
  // Passing the trace to the page leaves garbage that a real drop would not.
  await page.requestGC()
  await page.waitForTimeout(1000)
  await electron.evaluate(() => {
    globalThis.delay = process.getBuiltinModule('node:perf_hooks').monitorEventLoopDelay({ resolution: 1 })
    globalThis.delay.enable()
  })
  const inWindow = await page.evaluate(async (runId) => {
    const keys = []
    const start = performance.now()
    let lastTick = start
    let stall = 0
    const timer = setInterval(() => {
      const now = performance.now()
      stall = Math.max(stall, now - lastTick)
      lastTick = now
    }, 1)
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(window.dropped)
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }))
    while (!document.querySelector('[data-evidence] [data-witness]')) {
      const pressed = performance.now()
      const edits = [{ caseId: 'isolation', edit: { kind: 'notes', text: String(pressed) } }]
      await window.storeproof.call({
        id: crypto.randomUUID(),
        name: 'runs.edit',
        args: JSON.stringify({ runId, edits }),
      })
      keys.push(performance.now() - pressed)
      await new Promise((resolve) => setTimeout(resolve, 30))
    }
    clearInterval(timer)
    return { keys, stall, total: performance.now() - start }
  }, runId)
  return { ...inWindow, mainStall: await electron.evaluate(() => globalThis.delay.max / 1e6) }
}

/** The 95th percentile of the frame interval, with one wheel or scroll event in each frame. */
async function measureFrameTime({ page }: App, target: 'lanes' | 'list') {
  const frames = await page.evaluate(async (target) => {
    const [plot, list] = ['.plot', '.events .scroller'].map((selector) => document.querySelector(selector))
    const times = []
    for (let frame = 0, last = await new Promise<number>(requestAnimationFrame); frame < 300; frame++) {
      const zoom = { ctrlKey: true, deltaY: frame < 150 ? -12 : 12, clientX: plot.getBoundingClientRect().left + 90 }
      if (target === 'list') list.scrollTop = (list.scrollTop + 120) % (list.scrollHeight - 400)
      else plot.dispatchEvent(new WheelEvent('wheel', frame % 2 ? { deltaX: 6 } : zoom))
      const now = await new Promise<number>(requestAnimationFrame)
      times.push(now - last)
      last = now
    }
    return times
  }, target)
  return computePercentile(frames, 0.95)
}

async function measureTrace(count: number) {
  const app = await launchApp({ dataDirectory: createTemporaryDirectory() })
  try {
    const { runId } = await openRun(app)
    await showCase(app, runId, 'skipped-remove')
    const trace = await createPaddedTrace(count, 'bench')
    const ingestion = await dropWhileTyping(app, runId, trace)
    await app.page.getByRole('button', { name: / events$/ }).click()
    const frames = { lanes: await measureFrameTime(app, 'lanes'), list: await measureFrameTime(app, 'list') }
    return {
      ...ingestion,
      frames,
      parsing: await measureMedian(() => trace.split('\n').map((line) => JSON.parse(line)), 3),
    }
  } finally {
    await app.close()
    rmSync(app.dataDirectory, { recursive: true })
  }
}

export default async function (): Promise<BenchmarkResult[]> {
  const [usual, large] = [await measureTrace(0), await measureTrace(100_000)]
  const frames = (name: string, target: 'lanes' | 'list'): BenchmarkResult => ({
    name: `100,000 events: frame while ${name}, 95th percentile`,
    value: large.frames[target],
    unit: 'ms',
    baseline: { name: 'a usual drill', value: usual.frames[target] },
    goal: { atMost: 1.2 },
  })
  return [
    { name: 'A usual drill: from the drop to its timeline', value: usual.total, unit: 'ms' },
    {
      name: '100,000 events: from the drop to their timeline',
      value: large.total,
      unit: 'ms',
      baseline: { name: 'only JSON-parsing them', value: large.parsing },
    },
    {
      name: 'Key press to stored result meanwhile, 95th percentile',
      value: computePercentile(large.keys, 0.95),
      unit: 'ms',
      goal: { atMost: 50 },
    },
    { name: 'Longest stall of the window meanwhile', value: large.stall, unit: 'ms', goal: { atMost: 50 } },
    { name: 'Longest stall of main meanwhile', value: large.mainStall, unit: 'ms', goal: { atMost: 50 } },
    frames('zooming and moving the timeline', 'lanes'),
    frames('scrolling the list', 'list'),
  ]
}
