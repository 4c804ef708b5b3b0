import { getReleaseKey } from '../model/release-order'
import type { Run } from '../model/run'
import { compareBuildNumbers, compareRunOrder, getSortKey } from './builds'

export interface OrderedRun {
  /** For an incoming run, a `startedAt` of 0 means that its file records no time. */
  run: Run
  hasFailure: boolean
  /** It was opened together with the incoming run, so their order of arrival is arbitrary. */
  isSameBatch?: boolean
}

/** The rule that determined the position. With `unknown`, the position is the one that preserves failures. */
export type OrderBasis = 'number' | 'time' | 'arrival' | 'unknown' | 'manual' | 'restored'

export interface Placement {
  /** The incoming run, with `startedAt` and `orderedAt` set. */
  run: Run
  basis: OrderBasis
}

/** The data that determines the position of imported results, for any release and build. */
export interface ImportOrder {
  incoming: OrderedRun
  /** The game's runs, of every release. */
  stored: OrderedRun[]
  /** Trashed runs that were imported from the same results. */
  trashed: Run[]
}

export interface OrderChoices extends Pick<Run, 'planId' | 'release' | 'build'> {
  /** The run that the results follow. Empty for first, and absent for the default position. */
  afterRunId?: string
}

const sortOrderedRuns = <Entry extends OrderedRun>(entries: readonly Entry[]): Entry[] =>
  entries.toSorted((a, b) => compareRunOrder(a.run, b.run))

const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(value, max))

/** The insertion indexes in `sorted` that build numbers allow. Each environment numbers its builds independently. */
export function getIndexRange(incoming: Run, sorted: readonly OrderedRun[]): [minIndex: number, maxIndex: number] {
  const comparisons = sorted.map(
    ({ run }) => (run.environment === incoming.environment && compareBuildNumbers(run.build, incoming.build)) || 0,
  )
  const minIndex = comparisons.findLastIndex((comparison) => comparison < 0) + 1
  const higherIndex = comparisons.findIndex((comparison, index) => comparison > 0 && index >= minIndex)
  return [minIndex, higherIndex < 0 ? sorted.length : higherIndex]
}

/** A sort key that inserts a run at `index` of `sorted`, as near to `preferredKey` as possible. */
function computeSortKey(sorted: readonly OrderedRun[], index: number, preferredKey: number): number {
  const previous = sorted[index - 1]
  const next = sorted[index]
  const lower = previous ? getSortKey(previous.run) : 0
  const upper = next ? getSortKey(next.run) : Infinity
  const margin = Math.min(1, (upper - lower) / 2)
  return preferredKey > lower && preferredKey < upper
    ? preferredKey
    : clamp(preferredKey, lower + margin, upper - margin)
}

/** An undated run always has `orderedAt`, which distinguishes its arrival time from a recorded time. */
function applySortKey({ orderedAt, ...run }: Run, sortKey: number, arrivedAt: number): Run {
  if (run.startedAt === 0) return { ...run, startedAt: arrivedAt, finishedAt: arrivedAt, orderedAt: sortKey }
  return sortKey === run.startedAt ? run : { ...run, orderedAt: sortKey }
}

/** The insertion indexes in `sorted` that recorded times allow. A run existed by its `startedAt`, recorded or not. */
function getTimeRange(startedAt: number, sorted: readonly OrderedRun[]): [minIndex: number, maxIndex: number] {
  const minIndex = sorted.findLastIndex(({ run }) => run.startedAt < startedAt) + 1
  const laterIndex = sorted.findIndex(
    ({ run }, index) => index >= minIndex && run.orderedAt === undefined && run.startedAt > startedAt,
  )
  return [minIndex, laterIndex < 0 ? sorted.length : laterIndex]
}

/**
 * The default position of `incoming` among the `stored` runs of its release: by build number, else by recorded time,
 * else by arrival. Where none of these orders two runs, neither is placed so that it clears the other's failures.
 */
export function computePlacement(incoming: OrderedRun, stored: readonly OrderedRun[], arrivedAt: number): Placement {
  const { run, hasFailure } = incoming
  // Only a result from the same environment clears a failure.
  const peers = sortOrderedRuns(stored.filter((entry) => entry.run.environment === run.environment))
  const isDated = run.startedAt > 0
  const numberRange = getIndexRange(run, peers)
  const [minIndex, maxIndex] = isDated ? getTimeRange(run.startedAt, peers) : [0, peers.length]
  const start = clamp(minIndex, ...numberRange)
  const end = clamp(maxIndex, ...numberRange)
  const unordered = peers.slice(start, end).filter(({ isSameBatch }) => isDated || isSameBatch)
  const failing = unordered.filter((entry) => entry.hasFailure)

  const firstFailing = failing[0]
  const lastFailing = failing.at(-1)
  const index = firstFailing && !hasFailure ? peers.indexOf(firstFailing) : end
  // Equal sort keys make neither run the later one, so the failures of both remain.
  const sortKey =
    lastFailing && hasFailure && lastFailing === peers[end - 1]
      ? getSortKey(lastFailing.run)
      : computeSortKey(peers, index, run.startedAt || arrivedAt)

  const isNumbered = [peers[index - 1], peers[index]].some(
    (peer) => peer && compareBuildNumbers(peer.run.build, run.build),
  )
  const fallbackBasis = isDated ? 'time' : 'arrival'
  const basis = unordered.length > 0 ? 'unknown' : isNumbered ? 'number' : fallbackBasis
  return { run: applySortKey(run, sortKey, arrivedAt), basis }
}

/** Places `incoming` at `index` of the release's `sorted` runs, within the range that build numbers allow. */
function computeManualPlacement(
  incoming: Run,
  sorted: readonly OrderedRun[],
  index: number,
  arrivedAt: number,
): Placement {
  const allowedIndex = clamp(index, ...getIndexRange(incoming, sorted))
  const sortKey = computeSortKey(sorted, allowedIndex, incoming.startedAt || arrivedAt)
  return { run: applySortKey(incoming, sortKey, arrivedAt), basis: 'manual' }
}

/** Computes the position that the preview shows and the import stores. `sorted` holds the release's other runs. */
export function resolveImportOrder(
  { incoming, stored, trashed }: ImportOrder,
  { planId, release, build, afterRunId }: OrderChoices,
  arrivedAt: number,
): Placement & { sorted: OrderedRun[] } {
  const releaseKey = getReleaseKey(release)
  const sorted = sortOrderedRuns(stored.filter((entry) => getReleaseKey(entry.run.release) === releaseKey))
  const run = { ...incoming.run, planId, release, build }
  const previousIndex = sorted.findIndex((entry) => entry.run.id === afterRunId)
  if (afterRunId === '' || previousIndex >= 0) {
    return { ...computeManualPlacement(run, sorted, previousIndex + 1, arrivedAt), sorted }
  }
  // Importing trashed results again restores them at their old position, so that they do not become the newest.
  const restored = trashed.find(
    (entry) => entry.planId === planId && entry.release === release && entry.build === build,
  )
  if (restored) return { run: restored, basis: 'restored', sorted }
  return { ...computePlacement({ ...incoming, run }, sorted, arrivedAt), sorted }
}
