import type { Message } from '../common/language'
import { statusNames } from '../model/messages'
import type { Plan } from '../model/plan'
import type { CaseOutcome } from '../verdicts/case'
import { messages } from './messages'

interface PlanCounts {
  /** The number of rows below the header, if the plan was read from a sheet. */
  rows?: number
  cases: number
  steps: number
}

export function countPlanItems({ cases }: Plan, rows?: number): PlanCounts {
  return { rows, cases: cases.length, steps: cases.reduce((sum, { steps }) => sum + steps.length, 0) }
}

export function describePlan({ rows, cases, steps }: PlanCounts): Message {
  const planCounts = messages.planCounts(cases, steps)
  return rows === undefined ? planCounts : messages.rowAndPlanCounts(rows, planCounts)
}

export function describeUnread(headers: readonly string[]): Message {
  return messages.unreadColumns(headers.join(', '))
}

const outcomes = ['passed', 'failed', 'blocked', 'skipped', 'untested', 'waived', 'notApplicable'] as const

export function describeResults(counts: Record<CaseOutcome, number>): Message {
  const presentOutcomes = outcomes.filter((outcome) => counts[outcome] > 0)
  const total = presentOutcomes.reduce((sum, outcome) => sum + counts[outcome], 0)
  return messages.resultCounts(
    total,
    presentOutcomes.map((outcome) => [statusNames[outcome], counts[outcome]]),
  )
}

export function describeMatch({ matched, added }: { matched: number; added: number }): Message {
  return messages.matchCounts(matched, added)
}
