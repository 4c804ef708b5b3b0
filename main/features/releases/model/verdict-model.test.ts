// Drives random command sequences on a real workspace. PROPERTY_SEED picks the seed, and MODEL_SEQUENCES the count.
import * as fc from 'fast-check'
import { afterAll, expect, test, vi } from 'vitest'
import { createStudioTrace } from '../../../../tests/support/studio'
import { commandSequences } from './commands.testing'
import { Driver } from './driver.testing'
import { computeBestVerdict, getReleaseRuns, isUnambiguous, readinessOrder } from './oracle.testing'
import { readReleaseViews, readRunViews } from './views.testing'

const sequenceCount = Number(process.env.MODEL_SEQUENCES ?? 200)

vi.mock('../../../desktop/broadcaster', () => ({ createBroadcaster: () => () => {} }))
vi.mock('../../studio/trace-processor-client', () => import('../../studio/trace-processor-client.testing'))
afterAll(() => vi.useRealTimers())

const isReady = (readiness: string): boolean => readiness.startsWith('ready')
const getRank = (readiness: string): number => readinessOrder.indexOf(readiness)

/** A Studio trace of the throttling drill, whose retries are attributed to a library. */
async function createLibraryTrace(): Promise<Uint8Array> {
  const trace = await createStudioTrace('rewards-safe', 'throttling')
  return Buffer.from(trace.replaceAll('"e":"call",', '"e":"call","library":"Lapis",'))
}

function getSharedReadiness(views: Record<string, string>, subject: string): string {
  const [readiness] = Object.values(views)
  expect(readinessOrder).toContain(readiness)
  const expected = Object.fromEntries(Object.keys(views).map((view) => [view, readiness]))
  expect(views, `every view of ${subject} agrees: ${JSON.stringify(views)}`).toEqual(expected)
  return readiness
}

/** Returns labels of the checks that applied, for the coverage assertions. */
async function checkRelease({ workspace, model }: Driver, release: string): Promise<string[]> {
  const runIds = getReleaseRuns(model, release).map(({ id }) => id)
  if (runIds.length === 0) return []
  const readiness = getSharedReadiness(await readReleaseViews(workspace, release, runIds), `release ${release}`)
  const labels = [readiness, `${readiness} with ${runIds.length > 1 ? 'several runs' : 'one run'}`]

  for (const [index, runId] of runIds.entries()) {
    const subject = `run ${index} of release ${release}`
    const runReadiness = getSharedReadiness(await readRunViews(workspace, runId), subject)
    // A run keeps its own failure or open case after other runs resolve it, so it may be worse than its release.
    const ownReadiness = (await workspace.runs.table.get(runId)).summary.readiness
    const isLimited = getRank(readiness) < getRank(ownReadiness)
    expect(runReadiness, `${subject} is no better than its release`).toBe(isLimited ? readiness : ownReadiness)
    if (isLimited && isReady(ownReadiness)) labels.push('passing run limited by its release')
  }

  const best = computeBestVerdict(model, release)
  const details = `release ${release} is ${readiness}, and the oracle gives ${JSON.stringify(best)}`
  expect(getRank(readiness), `false pass: ${details}`).toBeLessThanOrEqual(getRank(best.readiness))
  if (isUnambiguous(model, release)) {
    const isEqual = isReady(best.readiness) ? isReady(readiness) : readiness === best.readiness
    expect(isEqual, `false alarm: ${details}`).toBe(true)
    labels.push(`unambiguously ${readiness}`)
  }
  return labels
}

test(
  'all views give one verdict, which is Ready only with a valid pass for each required case',
  async () => {
    const libraryTrace = await createLibraryTrace()
    vi.useFakeTimers({ toFake: ['Date'] })
    const sequencesByLabel = new Map<string, number>()

    const property = fc.asyncProperty(commandSequences, async (commands) => {
      const driver = new Driver(libraryTrace)
      await driver.setUp()
      const labels = new Set<string>()
      for (const command of commands) {
        await driver.apply(command)
        for (const release of ['1.0.0', '2.0.0'])
          for (const label of await checkRelease(driver, release)) labels.add(label)
      }
      for (const label of labels) sequencesByLabel.set(label, (sequencesByLabel.get(label) ?? 0) + 1)
    })
    await fc.assert(property, { numRuns: sequenceCount })

    // The checks above are vacuous unless the sequences reach these states.
    for (const [label, minShare] of Object.entries({
      ready: 0.5,
      'ready with several runs': 0.15,
      readyWithWaivers: 0.02,
      'passing run limited by its release': 0.15,
      'unambiguously ready': 0.3,
      'unambiguously notReady': 0.05,
      'unambiguously incomplete': 0.1,
    })) {
      expect((sequencesByLabel.get(label) ?? 0) / sequenceCount, `share of "${label}"`).toBeGreaterThan(minShare)
    }
  },
  sequenceCount * 1000,
)
