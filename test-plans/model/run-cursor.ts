import * as v from 'valibot'
import type { Case } from './plan'
import type { CaseEdit } from './result-edit'
import { statusSchema, type CaseResult, type Status } from './run'

/** A step index, or `end`: past the last step, where a mark changes nothing. */
export type StepPosition = number | 'end'

/** The target of the marking shortcuts. All windows share one cursor. */
export interface RunCursor {
  runId: string
  /** `undefined` on the run's overview. */
  caseId?: string
  /** `undefined` until a step is selected or marked; `getStepPosition` then derives it from the result. */
  step?: StepPosition
}

const target = { runId: v.string(), caseId: v.optional(v.string()) }

/** Marks and moves are relative to the cursor, so a window with a stale cursor cannot mark a step a second time. */
export const cursorActionSchema = v.variant('kind', [
  v.object({ kind: v.literal('selectCase'), ...target }),
  v.object({ kind: v.literal('selectStep'), ...target, index: v.pipe(v.number(), v.integer(), v.minValue(0)) }),
  v.object({ kind: v.literal('moveStep'), ...target, offset: v.picklist([-1, 1]) }),
  v.object({ kind: v.literal('mark'), ...target, scope: v.picklist(['step', 'case']), status: statusSchema }),
])
export type CursorAction = v.InferOutput<typeof cursorActionSchema>

export interface CursorCase {
  testCase: Case
  result: CaseResult
}

export interface CursorTransition {
  cursor: RunCursor | undefined
  change?: CaseEdit
  /** The mark completed the case without a failure, so the window advances to its measurements or the next case. */
  completesCase?: boolean
}

export function isSameCase(cursor: RunCursor | undefined, other: RunCursor): cursor is RunCursor {
  return cursor?.runId === other.runId && cursor.caseId === other.caseId
}

const getLastStepIndex = ({ steps }: Case): number => Math.max(0, steps.length - 1)

/**
 * Defaults to the first untested step, and never to a failed one. `step` is clamped, because a newer definition may
 * have fewer steps.
 */
export function getStepPosition(step: StepPosition | undefined, { testCase, result }: CursorCase): StepPosition {
  if (step !== undefined) return step === 'end' ? step : Math.min(step, getLastStepIndex(testCase))
  if (result.mark === 'failed') return 'end'
  const untestedIndex = testCase.steps.findIndex((_, index) => (result.steps[index] ?? 'untested') === 'untested')
  if (untestedIndex >= 0) return untestedIndex
  return result.steps.includes('failed') ? 'end' : 0
}

function applyMark(cursor: RunCursor, current: CursorCase, scope: 'step' | 'case', status: Status): CursorTransition {
  const { testCase, result } = current
  const position = getStepPosition(cursor.step, current)
  const caseId = testCase.id
  const isCaseMark = scope === 'case' || testCase.steps.length === 0
  if (isCaseMark && status === 'untested') {
    const step = position === 'end' ? undefined : position
    return { cursor: { ...cursor, step }, change: { caseId, edit: { kind: 'mark', status } } }
  }
  if (position === 'end') return { cursor }

  const change: CaseEdit = {
    caseId,
    edit: isCaseMark ? { kind: 'mark', status } : { kind: 'step', index: position, status },
  }
  if (status === 'untested') return { cursor: { ...cursor, step: position }, change }
  const nextIndex = testCase.steps.findIndex((_, index) => index > position && result.steps[index] !== 'failed')
  if (!isCaseMark && nextIndex >= 0) return { cursor: { ...cursor, step: nextIndex }, change }
  // A pass keeps its step selected while the measurements are entered, so that it can still be failed.
  const step = status === 'passed' ? position : 'end'
  return { cursor: { ...cursor, step }, change, completesCase: status !== 'failed' }
}

/**
 * Main applies each action with this function, and the sending window predicts the outcome with it.
 * `current` is the case that `action` names. A mark or move for a case that the cursor has left does nothing.
 */
export function applyCursorAction(
  cursor: RunCursor | undefined,
  action: CursorAction,
  current: CursorCase | undefined,
): CursorTransition {
  const { runId, caseId } = action
  if (action.kind === 'selectCase') return { cursor: isSameCase(cursor, action) ? cursor : { runId, caseId } }
  if (action.kind === 'selectStep') return { cursor: { runId, caseId, step: action.index } }
  if (!current || !isSameCase(cursor, action)) return { cursor }
  if (action.kind === 'mark') return applyMark(cursor, current, action.scope, action.status)

  const position = getStepPosition(cursor.step, current)
  const lastIndex = getLastStepIndex(current.testCase)
  if (position === 'end') return { cursor: { ...cursor, step: action.offset < 0 ? lastIndex : position } }
  return { cursor: { ...cursor, step: Math.max(0, Math.min(lastIndex, position + action.offset)) } }
}

/** The cursor after undoing or redoing `change`: in its case, and on its step unless that step is now failed. */
export function getCursorAfterUndo(cursor: RunCursor | undefined, runId: string, change: CaseEdit): RunCursor {
  const { caseId, edit } = change
  const changedCase = { runId, caseId }
  if (edit.kind === 'step' && edit.status !== 'failed') return { ...changedCase, step: edit.index }
  const changesMarks = ['step', 'mark', 'restore'].includes(edit.kind)
  return !changesMarks && isSameCase(cursor, changedCase) ? cursor : changedCase
}
