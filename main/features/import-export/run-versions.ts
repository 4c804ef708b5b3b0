import { isDeepStrictEqual } from 'node:util'
import type { HistoryEntry } from '../../../test-plans/model/run'
import { evaluateCases } from '../../../test-plans/verdicts/run'
import { redactContent, redactMessage } from '../../files/redact'
import { computeSha256 } from '../../platform/hash'
import type { RunRecord } from '../../workspace/records'
import type { RunContent } from '../../workspace/run-reader'
import type { WorkspaceReader } from '../../workspace/workspace-reader'

export interface RunVersion {
  content: RunContent
  history: HistoryEntry[]
}

export interface StoredRunVersion extends RunVersion {
  record: RunRecord
}

/** How a run from a file relates to the stored runs. `storedVersion` is the one that it was compared with. */
export type VersionRelation =
  | { kind: 'new'; isIdTaken: boolean }
  | { kind: 'same' | 'older' | 'trashed' | 'newer' | 'conflict'; storedVersion: StoredRunVersion }

const getOriginalId = (id: string): string => id.replace(/_copy_[\da-f]{12}$/, '')

/**
 * Returns an id for another version of a run. It contains the original id, so that a recipient can relate the two. It
 * is never the id of a stored run, because an earlier copy of the same version may have been edited since.
 */
export async function allocateCopyId({ runs }: WorkspaceReader, { content, history }: RunVersion): Promise<string> {
  const prefix = `${getOriginalId(content.run.id).slice(0, 60)}_copy_`
  let hash = computeSha256(JSON.stringify([content, history]))
  while (true) {
    const id = prefix + hash.slice(0, 12)
    if (!(await runs.table.find(id))) return id
    hash = computeSha256(hash)
  }
}

/**
 * Returns the data that a tester entered. It excludes time spent on a case, and the id and start time, which an import
 * assigns to a copy. `planUpdate` and `testExperienceId` are derived from the exporter's workspace while a run is open.
 */
function getEnteredData({ content }: RunVersion): unknown {
  const redacted = redactContent(content)
  const { id, startedAt, planUpdate, testExperienceId, ...run } = redacted.run
  const results = evaluateCases(redacted).map(({ result: { seconds, countdown, evidence, ...entered } }) => ({
    ...entered,
    // Everything else in evidence is derived from its trace, and can be re-evaluated.
    evidence: evidence.map(({ id, trace }) => ({ id, trace })),
  }))
  return JSON.parse(JSON.stringify([run, content.plan, results]))
}

/** Compared in redacted form, because a run file's history has no user text. */
const serializeEntry = (entry?: HistoryEntry): string =>
  JSON.stringify([entry?.at, entry?.caseId, entry && redactMessage(entry.what).en])
const getCommonPrefixLength = (a: RunVersion, b: RunVersion): number => {
  const firstDifferenceIndex = a.history.findIndex(
    (entry, index) => serializeEntry(entry) !== serializeEntry(b.history[index]),
  )
  return firstDifferenceIndex < 0 ? a.history.length : firstDifferenceIndex
}

/** Every change is in the history, so if the history of `earlier` is a proper prefix, `later` has all its changes. */
function isAncestor(earlier: RunVersion, later: RunVersion): boolean {
  const { length } = earlier.history
  return length > 0 && length < later.history.length && getCommonPrefixLength(earlier, later) === length
}

export async function classifyVersion({ runs }: WorkspaceReader, incoming: RunVersion): Promise<VersionRelation> {
  const original = getOriginalId(incoming.content.run.id)
  const records = (await runs.table.listAll()).filter(({ id }) => getOriginalId(id) === original)
  const stored = await Promise.all(
    records.map(async (record) => ({
      record,
      content: await runs.readContent(record.id),
      history: await runs.readHistory(record.id),
    })),
  )
  const active = stored.filter(({ record }) => record.trashedAt === undefined)
  const incomingData = stored.length > 0 && getEnteredData(incoming)
  const isSame = (version: RunVersion): boolean => isDeepStrictEqual(getEnteredData(version), incomingData)
  const matchersByPriority = [
    ['same', () => active.find(isSame)],
    ['older', () => active.find((version) => isAncestor(incoming, version))],
    ['newer', () => active.find((version) => isAncestor(version, incoming))],
    ['trashed', () => stored.find(isSame)],
    ['conflict', () => active[0]],
  ] as const
  for (const [kind, findMatch] of matchersByPriority) {
    const version = findMatch()
    if (version) return { kind, storedVersion: version }
  }
  return { kind: 'new', isIdTaken: records.some(({ id }) => id === incoming.content.run.id) }
}

/**
 * Returns the start time for `incoming` in a conflict: 1 ms after `local` if it diverged later, otherwise 1 ms before.
 * A release evaluates its runs in start order, and both testers' workspaces must reach the same verdict.
 */
export function computeConflictStartTime(local: RunVersion, incoming: RunVersion): number {
  const forkIndex = getCommonPrefixLength(local, incoming)
  const getSortKey = (version: RunVersion): string =>
    String(version.history[forkIndex]?.at ?? 0).padStart(16, '0') +
    computeSha256(JSON.stringify(getEnteredData(version)))
  return Math.max(0, local.content.run.startedAt + (getSortKey(incoming) > getSortKey(local) ? 1 : -1))
}
