import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createTemporaryDirectory, getAppCommand, projectRoot } from '../support/app'
import { startDetached } from '../support/over-cdp'
import { computeMedian } from './result'
import { createDataDirectory } from './workspaces'

const rounds = 11

function readGroupMegabytes(leader: number) {
  let kilobytes = 0
  for (const pid of readdirSync('/proc').filter((name) => /^\d+$/.test(name))) {
    try {
      const group = Number(readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ')[2])
      if (group === leader)
        kilobytes += Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))[1])
    } catch {
      // That process has ended.
    }
  }
  return kilobytes / 1024
}

/** From the start of the process to the window's largest paint, which in the app is the resumed case's steps. */
async function measureLaunch(dataDirectory: string, isBare: boolean, idleMs: number) {
  const { executablePath, args, env } = getAppCommand({ dataDirectory })
  const app = startDetached(
    executablePath,
    isBare ? args.with(-1, join(projectRoot, 'tests/bench/bare/index.cjs')) : args,
    { env },
  )
  await sleep(idleMs)
  const megabytes = process.platform === 'linux' ? readGroupMegabytes(app.pid) : NaN
  const page = await app.page(isBare ? /^data:/ : /^storeproof:\/\/app/)
  const { paintedAt, isInCase } = await page.evaluate(
    () =>
      new Promise((resolve) =>
        new PerformanceObserver((list) => {
          const { startTime, element } = list.getEntries().at(-1)
          resolve({ paintedAt: performance.timeOrigin + startTime, isInCase: Boolean(element?.closest('article')) })
        }).observe({ type: 'largest-contentful-paint', buffered: true }),
      ),
  )
  await app.stop()
  if (!isBare && !isInCase) throw new Error('The largest paint was not the resumed case.')
  return { milliseconds: paintedAt - app.startedAt, megabytes }
}

export default async function () {
  const directories = {
    bare: createTemporaryDirectory(),
    usual: await createDataDirectory('usual'),
    huge: await createDataDirectory('huge'),
  }
  const times = { bare: [], usual: [], huge: [] }
  const memory = {}
  // Long enough for the app to check its journal and make its automatic backup first.
  for (const name of ['bare', 'huge'])
    memory[name] = (
      await measureLaunch(directories[name], name === 'bare', name === 'bare' ? 10_000 : 60_000)
    ).megabytes
  await measureLaunch(directories.usual, false, 2000)
  for (let round = 0; round < rounds; round++) {
    for (const [name, directory] of Object.entries(directories))
      times[name].push((await measureLaunch(directory, name === 'bare', 2000)).milliseconds)
  }
  for (const directory of Object.values(directories)) rmSync(directory, { recursive: true })

  const [bare, usual, huge] = Object.values(times).map(computeMedian)
  const createFloor = (value: number) => ({ name: 'a bare Electron window', value })
  return [
    { name: 'Launch, usual workspace', value: usual, unit: 'ms', baseline: createFloor(bare), goal: { atMost: 1.5 } },
    { name: 'Launch, huge workspace', value: huge, unit: 'ms', baseline: createFloor(bare), goal: { atMost: 1.5 } },
    {
      name: 'Launch, huge workspace',
      value: huge,
      unit: 'ms',
      baseline: { name: 'the usual one', value: usual },
      goal: { atMost: 1.2 },
    },
    {
      name: 'Idle memory (PSS), huge workspace',
      value: memory.huge,
      unit: 'MB',
      baseline: createFloor(memory.bare),
      goal: { atMost: 1.5 },
    },
  ]
}
