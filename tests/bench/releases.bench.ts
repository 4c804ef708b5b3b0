import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { launchApp, type App } from '../support/app'
import { computeMedian, measureMedian, type BenchmarkResult } from './result'
import { measureNavigation } from './in-app'
import { createDataDirectory, gameId, largeRunIds, openRunId } from './workspaces'

async function measureSearch(app: App, text: string, hits: number) {
  return measureMedian(async () => assert.equal((await app.call('releases.search', { gameId, text })).length, hits), 1)
}

const openMatrix = (app: App) => measureNavigation(app, '/releases?view=matrix', '.matrix .case a')
const tasks: Record<string, (app: App) => Promise<number>> = {
  'Compare two 10,000-case runs': (app) =>
    measureNavigation(app, `/compare?old=${largeRunIds[0]}&new=${largeRunIds[1]}`, 'a.change'),
  'Open the matrix': openMatrix,
  'Open the newest release': (app) => measureNavigation(app, '/releases', '.cases a.entry'),
  'Open the trends': (app) => measureNavigation(app, '/releases?view=trends', '.plot a'),
  // Only a note of one old run matches, so everything is read.
  'Search everything': (app) => measureSearch(app, 'restarted 97-0.', 1),
}

export default async function (): Promise<BenchmarkResult[]> {
  const dataDirectory = await createDataDirectory('huge')

  async function measureAfterLaunch<Result>(work: (app: App) => Promise<Result>) {
    const app = await launchApp({ dataDirectory })
    const leave = () => measureNavigation(app, `/runs/${openRunId}/case-0`, '[data-case-status]')
    try {
      await leave()
      // In the first pause after a start, the app checks its journal and reads the release history.
      await app.page.waitForTimeout(6000)
      const first = await work(app)
      const again = []
      for (let round = 0; round < 5; round++) again.push(await leave().then(() => work(app)))
      await leave()
      return { first, again: computeMedian(again) }
    } finally {
      await app.close()
    }
  }

  try {
    // The runs are digested once, in the first launch that sees them.
    await measureAfterLaunch(openMatrix)
    const results: BenchmarkResult[] = []
    for (const [name, task] of Object.entries(tasks)) {
      const launches = [await measureAfterLaunch(task), await measureAfterLaunch(task), await measureAfterLaunch(task)]
      const [firstTimes, again] = [
        launches.map(({ first }) => first),
        computeMedian(launches.map(({ again }) => again)),
      ]
      results.push(
        { name: `${name}, first after launch`, value: computeMedian(firstTimes), unit: 'ms', goal: { atMost: 200 } },
        { name: '  the slowest of three launches', value: Math.max(...firstTimes), unit: 'ms' },
        { name: `${name}, again`, value: again, unit: 'ms', goal: { atMost: 200 } },
      )
    }
    return results
  } finally {
    rmSync(dataDirectory, { recursive: true })
  }
}
