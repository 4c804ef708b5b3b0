import { isCoreCriterion } from '../model/plan'
import type { CaseEvaluation } from '../verdicts/case'
import type { CriterionEvaluation } from '../verdicts/criteria'
import type { Paper } from './paper'
import type { ExemptionEntry } from './summary'

// Heights from first-page.css, in pixels. `availableHeights` is the space below the criteria heading.
const availableHeights: Record<Paper, number> = { A4: 666, Letter: 600 }
const lineHeight = 18
const rowPadding = 11
const headingHeight = 37
const remarkLineHeight = 16
const titleLineHeight = 34
const maxFailureReasons = 5
/** The number of Hangul characters that always fit on one line of an exemption's name and of its reason. */
const maxSingleLineLengths = { name: 18, reason: 26 }

/** Counts a non-Latin character as two. CSS clamps text that exceeds the estimated line count. */
function estimateLineCount(text: string, charactersPerLine: number, maxLines: number): number {
  const width = text.length + text.replace(/[ -\u024F]/g, '').length
  return Math.min(Math.ceil(width / charactersPerLine) || 1, maxLines)
}

export const countTitleLines = ({ testCase }: CaseEvaluation): number => estimateLineCount(testCase.title, 26, 3)

interface FirstPageContent {
  title: string
  criteria: readonly CriterionEvaluation<CaseEvaluation>[]
  others: readonly CaseEvaluation[]
  failureCount: number
  releaseBlockerCount?: number
  exemptions: readonly ExemptionEntry[]
  /** `undefined` without a baseline. */
  changeCount: number | undefined
  remarkCount: number
}

interface FirstPageLayout {
  /** False if the page overflows unless every title is limited to one line. */
  wraps: boolean
  titleLines: number
  /** The number of visible cases for each criterion. */
  cases: number[]
  others: number
  /** The criteria already name the failed cases, so their reasons get only the remaining space. */
  failures: number
  releaseBlockers: number
  exemptions: number
  changes: number
}

interface LayoutList {
  length: number
  getItemHeight(index: number): number
  /** The maximum number of items that the list adds in one round. */
  itemsPerRound: number
  visibleCount: number
}

const createList = (length: number, getItemHeight: LayoutList['getItemHeight'], itemsPerRound = 1): LayoutList => ({
  length,
  getItemHeight,
  itemsPerRound,
  visibleCount: 0,
})

function getExemptionHeight(entry: ExemptionEntry | undefined): number {
  const isShort =
    entry && entry.name.length <= maxSingleLineLengths.name && entry.reason.length <= maxSingleLineLengths.reason
  return rowPadding + (isShort ? lineHeight : 2 * lineHeight)
}

/**
 * Computes how many items of each list fit on the first page. Space is allocated round-robin, so that a long list
 * cannot starve another.
 */
export function fitFirstPage(content: FirstPageContent, paper: Paper, wraps = true): FirstPageLayout {
  function createCaseList(evaluations: readonly CaseEvaluation[], length: number, minLines: number): LayoutList {
    const getRowHeight = (count: number): number => {
      const lines = evaluations
        .slice(0, count)
        .reduce((sum, evaluation) => sum + (wraps ? countTitleLines(evaluation) : 1), 0)
      return count === 0 ? 0 : rowPadding + lineHeight * Math.max(lines, minLines)
    }
    return createList(length, (index) => getRowHeight(index + 1) - getRowHeight(index))
  }

  // A core criterion's description makes its row at least two lines high.
  const cases = content.criteria.map(({ criterion, deciding }) =>
    createCaseList(deciding, Math.max(deciding.length, 1), isCoreCriterion(criterion.id) ? 2 : 1),
  )
  const others = createCaseList(content.others, content.others.length, 1)
  const exemptions = createList(content.exemptions.length, (index) => getExemptionHeight(content.exemptions[index]), 4)
  const changes = createList(content.changeCount ?? 0, () => lineHeight)
  const failures = createList(
    Math.min(content.failureCount, maxFailureReasons),
    (index) => rowPadding + 2 * lineHeight + (index === 0 ? headingHeight : 0),
  )
  const releaseBlockers = createList(
    content.releaseBlockerCount ?? 0,
    (index) => 2 * lineHeight + (index === 0 ? headingHeight : 0),
    3,
  )
  const lists = [exemptions, others, changes, ...cases]

  const titleLines = wraps ? estimateLineCount(content.title, 42, 2) : 1
  let remainingHeight = availableHeights[paper] - titleLineHeight * (titleLines - 1)
  if (exemptions.length > 0) remainingHeight -= headingHeight
  if (content.changeCount !== undefined) remainingHeight -= headingHeight + 2 * lineHeight
  if (content.remarkCount > 0)
    remainingHeight -= headingHeight + remarkLineHeight * (Math.ceil(content.remarkCount / 2) + 2)

  function addItem(list: LayoutList): void {
    remainingHeight -= list.getItemHeight(list.visibleCount)
    list.visibleCount++
  }
  const canAddItem = (list: LayoutList): boolean =>
    list.visibleCount < list.length && list.getItemHeight(list.visibleCount) <= Math.max(remainingHeight, 0)

  // Each non-empty list shows its first item, even if that overflows the page.
  for (const list of lists) if (list.length > 0) addItem(list)
  if (wraps && remainingHeight < 0) return fitFirstPage(content, paper, false)
  // A run's own failures already explain its verdict, so its release's blockers then get only the remaining space.
  lists.splice(1, 0, failures.length > 0 ? failures : releaseBlockers)
  while (lists.some(canAddItem)) {
    for (const list of lists) {
      for (let count = 0; count < list.itemsPerRound && canAddItem(list); count++) addItem(list)
    }
  }
  while (canAddItem(releaseBlockers)) addItem(releaseBlockers)
  return {
    wraps,
    titleLines,
    cases: cases.map(({ visibleCount }) => visibleCount),
    others: others.visibleCount,
    failures: failures.visibleCount,
    releaseBlockers: releaseBlockers.visibleCount,
    exemptions: exemptions.visibleCount,
    changes: changes.visibleCount,
  }
}
