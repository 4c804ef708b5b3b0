import { createUndoStack, type UndoStack } from '../../test-plans/common/undo-stack'
import { computeInverseEdit, type CaseEdit } from '../../test-plans/model/result-edit'
import { createResult } from '../../test-plans/model/run'
import {
  applyCursorAction,
  getCursorAfterUndo,
  isSameCase,
  type CursorAction,
  type RunCursor,
} from '../../test-plans/model/run-cursor'
import type { CaseEvaluation } from '../../test-plans/verdicts/case'
import type { Transaction } from './transaction'
import type { Workspace } from './workspace'

type CursorListener = (cursor: RunCursor | undefined) => void

const findCase = (cases: readonly CaseEvaluation[], caseId?: string): CaseEvaluation | undefined =>
  cases.find(({ testCase }) => testCase.id === caseId)

const invertEdit = (cases: readonly CaseEvaluation[], { caseId, edit }: CaseEdit): CaseEdit => ({
  caseId,
  edit: computeInverseEdit(findCase(cases, caseId)?.result ?? createResult(caseId), edit),
})

/**
 * The in-memory state that the windows share while a run is edited: the cursor, the undo history and the timer. It
 * changes only in the workspace's transaction queue, which orders the key presses of all windows.
 */
class RunSession {
  cursor: RunCursor | undefined
  /** The undo history of the most recently edited run. */
  private history: { runId: string; erasureCount: number; stack: UndoStack<CaseEdit> } | undefined
  private timeCountedUntilMs = -Infinity

  constructor(private readonly workspace: Workspace) {}

  /** Returns `false` for a mark that was dropped because the cursor had left its case. */
  dispatch(action: CursorAction, onCursor: CursorListener): Promise<boolean> {
    return this.workspace.transact(async (transaction) => {
      // Selecting reads nothing, so it does not delay the opening of a large run.
      const isRelative = action.kind === 'mark' || action.kind === 'moveStep'
      const cases = isRelative ? (await this.workspace.runs.getEvaluation(action.runId)).cases : []
      const { cursor, change } = applyCursorAction(this.cursor, action, findCase(cases, action.caseId))
      if (change) await this.recordEdit(transaction, action.runId, change)
      transaction.afterCommit(() => this.setCursor(cursor, onCursor))
      return action.kind !== 'mark' || isSameCase(cursor, action)
    })
  }

  /** Applies an undoable edit and returns its inverse. Consecutive edits with one `topic` are one undo step. */
  applyEdit(runId: string, change: CaseEdit, topic?: string): Promise<CaseEdit> {
    return this.workspace.transact((transaction) => this.recordEdit(transaction, runId, change, topic))
  }

  /** Undoes or redoes one edit of `runId`, and moves the cursor to it so that no result changes off screen. */
  stepHistory(runId: string, direction: 'undo' | 'redo', onCursor: CursorListener): Promise<void> {
    return this.workspace.transact(async (transaction) => {
      const stack = this.findUndoStack(runId)
      if (!stack) return
      const { cases } = await this.workspace.runs.getEvaluation(runId)
      const changes: CaseEdit[] = []
      stack[direction]((change) => {
        changes.push(change)
        return invertEdit(cases, change)
      })
      const [change] = changes
      if (!change) return
      await this.workspace.runs.edit(transaction, runId, changes)
      transaction.afterCommit(() => this.setCursor(getCursorAfterUndo(this.cursor, runId, change), onCursor))
    })
  }

  /** Adds the `seconds` before `nowMs` to a case, excluding any interval that another window has already reported. */
  async addTime(runId: string, caseId: string, seconds: number, nowMs = performance.now()): Promise<void> {
    const startMs = Math.max(this.timeCountedUntilMs, nowMs - seconds * 1000)
    const uncountedSeconds = Math.round((nowMs - startMs) / 1000)
    if (uncountedSeconds <= 0) return
    this.timeCountedUntilMs = startMs + uncountedSeconds * 1000
    const change: CaseEdit = { caseId, edit: { kind: 'addSeconds', seconds: uncountedSeconds } }
    await this.workspace.transact((transaction) => this.workspace.runs.edit(transaction, runId, [change]))
  }

  private setCursor(cursor: RunCursor | undefined, onCursor: CursorListener): void {
    this.cursor = cursor
    onCursor(cursor)
  }

  /** An erasure discards the history, whose edits could attach an erased file again. */
  private findUndoStack(runId: string): UndoStack<CaseEdit> | undefined {
    const { history, workspace } = this
    return history?.runId === runId && history.erasureCount === workspace.erasureCount ? history.stack : undefined
  }

  private async recordEdit(
    transaction: Transaction,
    runId: string,
    change: CaseEdit,
    topic?: string,
  ): Promise<CaseEdit> {
    const inverse = invertEdit((await this.workspace.runs.getEvaluation(runId)).cases, change)
    await this.workspace.runs.edit(transaction, runId, [change])
    transaction.afterCommit(() => {
      const stack = this.findUndoStack(runId) ?? createUndoStack<CaseEdit>()
      this.history = { runId, erasureCount: this.workspace.erasureCount, stack }
      stack.record(inverse, topic && `${change.caseId} ${topic}`)
    })
    return inverse
  }
}

const sessions = new WeakMap<Workspace, RunSession>()

/** A restore replaces the workspace, which discards its session. */
export function getRunSession(workspace: Workspace): RunSession {
  const session = sessions.get(workspace) ?? new RunSession(workspace)
  sessions.set(workspace, session)
  return session
}
