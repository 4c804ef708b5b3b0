import type { Criterion } from '../model/plan'
import type { CaseOutcome, ResultSource } from '../verdicts/case'
import type { Readiness } from '../verdicts/criteria'
import type { CriterionVerdict } from '../verdicts/vote-counts'
import type { DigestedRun } from './digest'
import type { ReleaseHistory } from './history'
import type { MatrixFilter } from './matrix-filter'
import type { Release, ReleaseCase } from './release'

export interface MatrixCell {
  outcome: CaseOutcome
  source: ResultSource
  runId: string
}

export interface MatrixRow {
  id: string
  title: string
  plan: string
  /** For each release, an index into `Matrix.cells`, or -1 if the release lacks the case. */
  cells: number[]
  /** The release in which the case's latest failure first occurred. */
  firstFailed?: string
  /** The names of the shown releases in which the case was flaky, newest first. */
  flaky?: string[]
}

export interface Matrix {
  /** Newest first. */
  releases: { name: string; readiness: Readiness }[]
  criteria: { criterion: Criterion; verdicts: (CriterionVerdict | undefined)[] }[]
  /** Deduplicated across rows, which keeps a matrix of 10,000 cases small. */
  cells: MatrixCell[]
  /** Cases that failed come first. */
  rows: MatrixRow[]
}

export type CasePredicate = (releaseCase: ReleaseCase, release: Release) => boolean

/** A case is listed if it matches the entire filter in at least one release. */
export function createCasePredicate(
  history: ReleaseHistory,
  { text, show, criterion, source }: MatrixFilter,
): CasePredicate {
  const searchText = text.normalize().trim().toLowerCase()
  const views: Record<MatrixFilter['show'], CasePredicate> = {
    all: () => true,
    failing: ({ outcome }) => outcome === 'failed',
    flaky: ({ key }, release) => history.isFlaky(release, key),
    open: ({ outcome }) => outcome === 'untested' || outcome === 'blocked' || outcome === 'skipped',
    waived: ({ outcome }) => outcome === 'waived' || outcome === 'notApplicable',
  }
  return (releaseCase, release) => {
    const { id, title } = releaseCase.current.testCase
    return (
      views[show](releaseCase, release) &&
      (!source || (releaseCase.source === source && releaseCase.outcome !== 'untested')) &&
      (!criterion || releaseCase.testCase.criteria.includes(criterion)) &&
      (!searchText || `${id} ${title}`.normalize().toLowerCase().includes(searchText))
    )
  }
}

export function buildCriteriaRows(releases: readonly Release[]): Matrix['criteria'] {
  const rows = new Map<string, Matrix['criteria'][number]>()
  releases.forEach(({ criteria }, column) => {
    for (const { criterion, verdict } of criteria) {
      const row = rows.get(criterion.id) ?? { criterion, verdicts: releases.map(() => undefined) }
      rows.set(criterion.id, row)
      row.verdicts[column] = verdict
    }
  })
  return [...rows.values()]
}

/** `releases` are the columns, newest first. */
export function buildMatrix(history: ReleaseHistory, releases: readonly Release[], filter: MatrixFilter): Matrix {
  const cells: MatrixCell[] = []
  const cellIndexesByRun = new Map<DigestedRun, number[]>()

  function internCell({ outcome, source, deciding: { digestedRun } }: ReleaseCase): number {
    const cellIndexes = cellIndexesByRun.get(digestedRun) ?? []
    cellIndexesByRun.set(digestedRun, cellIndexes)
    const existingIndex = cellIndexes.find(
      (cellIndex) => cells[cellIndex]?.outcome === outcome && cells[cellIndex].source === source,
    )
    if (existingIndex !== undefined) return existingIndex
    cellIndexes.push(cells.length)
    cells.push({ outcome, source, runId: digestedRun.run.id })
    return cells.length - 1
  }

  const matchesFilter = createCasePredicate(history, filter)
  const rows = new Map<string, MatrixRow>()
  const matchingRows = new Set<MatrixRow>()
  releases.forEach((release, column) => {
    const firstFailed = history.getFirstFailedReleases(release)
    for (const releaseCase of release.cases) {
      let row = rows.get(releaseCase.key)
      if (!row) {
        const { testCase, digestedRun } = releaseCase.current
        row = { id: testCase.id, title: testCase.title, plan: digestedRun.outline.title, cells: releases.map(() => -1) }
        rows.set(releaseCase.key, row)
      }
      row.cells[column] = internCell(releaseCase)
      if (releaseCase.deciding.status === 'failed') row.firstFailed ??= firstFailed.get(releaseCase.key)
      if (history.isFlaky(release, releaseCase.key)) row.flaky = [...(row.flaky ?? []), release.name]
      if (matchesFilter(releaseCase, release)) matchingRows.add(row)
    }
  })

  const getLatestFailureColumn = (row: MatrixRow): number => {
    const column =
      row.firstFailed === undefined ? -1 : row.cells.findIndex((cellIndex) => cells[cellIndex]?.outcome === 'failed')
    return column < 0 ? releases.length : column
  }
  return {
    releases: releases.map(({ name, readiness }) => ({ name, readiness })),
    criteria: buildCriteriaRows(releases),
    cells,
    rows: [...matchingRows].sort((a, b) => getLatestFailureColumn(a) - getLatestFailureColumn(b)),
  }
}
