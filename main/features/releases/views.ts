import type { Criterion } from '../../../test-plans/model/plan'
import type { ReleaseHistory } from '../../../test-plans/releases/history'
import { buildCriteriaRows, buildMatrix, createCasePredicate, type Matrix } from '../../../test-plans/releases/matrix'
import { releasesPerPage, type MatrixFilter } from '../../../test-plans/releases/matrix-filter'
import type { Release } from '../../../test-plans/releases/release'
import {
  buildReleasePage,
  summarizeReleases,
  type ReleasePage,
  type ReleaseSummary,
} from '../../../test-plans/releases/release-page'
import { computeTrends, type Trend } from '../../../test-plans/releases/trends'
import type { Workspace } from '../../workspace/workspace'
import { getGameDigests } from './digests'

export interface HistoryQuery {
  gameId: string
  filter: MatrixFilter
  /** Zero-based. Page 0 contains the newest releases. */
  page: number
}

const maxTrends = 24

function getPageReleases(history: ReleaseHistory, page: number): Release[] {
  return history.getReleases(page * releasesPerPage, (page + 1) * releasesPerPage)
}

export async function listReleases(workspace: Workspace, gameId: string): Promise<ReleaseSummary[]> {
  return summarizeReleases(await getGameDigests(workspace, gameId).getHistory())
}

/** Falls back to the newest release if none matches `name`. */
export async function openRelease(
  workspace: Workspace,
  gameId: string,
  name?: string,
): Promise<ReleasePage | undefined> {
  const history = await getGameDigests(workspace, gameId).getHistory()
  const release = (name !== undefined && history.findRelease(name)) || history.getReleases(0, 1)[0]
  return release && buildReleasePage(history, release)
}

export async function openMatrix(
  workspace: Workspace,
  { gameId, filter, page }: HistoryQuery,
  scope: 'page' | 'all' = 'page',
): Promise<Matrix> {
  const history = await getGameDigests(workspace, gameId).getHistory()
  return buildMatrix(history, scope === 'all' ? history.getReleases() : getPageReleases(history, page), filter)
}

export async function openTrends(
  workspace: Workspace,
  { gameId, filter, page }: HistoryQuery,
): Promise<{ trends: Trend[]; omittedCount: number; criteria: Criterion[] }> {
  const history = await getGameDigests(workspace, gameId).getHistory()
  const releases = getPageReleases(history, page)
  const trends = computeTrends(releases, createCasePredicate(history, filter))
  const criteria = buildCriteriaRows(releases).map(({ criterion }) => criterion)
  return { trends: trends.slice(0, maxTrends), omittedCount: Math.max(0, trends.length - maxTrends), criteria }
}
