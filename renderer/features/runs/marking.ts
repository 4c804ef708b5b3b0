import { computed, type ComputedRef } from 'vue'
import type { Status } from '../../../test-plans/model/run'
import { getStepPosition, isSameCase, type StepPosition } from '../../../test-plans/model/run-cursor'
import type { CaseEvaluation } from '../../../test-plans/verdicts/case'
import { runs } from '../../locales/runs'
import { useCursor } from '../../stores/cursor-store'
import { useRun } from '../../stores/run-store'
import type { Command } from '../../ui/commands'

export const markKeys = {
  passed: 'P',
  failed: 'F',
  blocked: 'B',
  skipped: 'S',
  untested: 'U',
} as const satisfies Record<Status, string>

export interface Marking {
  /** The step that the mark shortcuts apply to. */
  stepPosition: ComputedRef<StepPosition>
  hasSteps: ComputedRef<boolean>
  mark: (scope: 'step' | 'case', status: Status) => void
  selectStep: (index: number) => void
  commands: Command[]
  /** The subset of `commands` that marks the whole case. */
  caseMarkCommands: Command[]
}

/**
 * Marks one case through the shared cursor. `onComplete` receives the status that completes the case, unless the case
 * has failed.
 */
export function useMarking(getEvaluation: () => CaseEvaluation, onComplete: (status: Status) => void): Marking {
  const run = useRun()
  const cursor = useCursor()
  const target = { runId: run.record?.id ?? '', caseId: getEvaluation().testCase.id }
  const position = computed(() =>
    getStepPosition(isSameCase(cursor.current, target) ? cursor.current.step : undefined, getEvaluation()),
  )
  const hasSteps = computed(() => getEvaluation().testCase.steps.length > 0)

  function mark(scope: 'step' | 'case', status: Status): void {
    if (cursor.dispatch({ kind: 'mark', ...target, scope, status }).completesCase) onComplete(status)
  }

  function createMarkCommands(scope: 'step' | 'case'): Command[] {
    return (Object.entries(markKeys) as [Status, string][]).map(([status, key]) => {
      const clearsCaseMark = (): boolean => status === 'untested' && (scope === 'case' || !hasSteps.value)
      return {
        label: (scope === 'step' ? runs.markStep : runs.markCase)(runs.markLabels[status]),
        keys: [scope === 'step' ? key : `Shift+${key}`],
        run: () => mark(scope, status),
        when: () => !run.isLocked && (position.value !== 'end' || clearsCaseMark()),
      }
    })
  }

  const caseMarkCommands = createMarkCommands('case')
  const commands: Command[] = [
    ...createMarkCommands('step'),
    ...caseMarkCommands,
    {
      label: runs.nextStep,
      keys: ['ArrowDown'],
      run: () => cursor.dispatch({ kind: 'moveStep', ...target, offset: 1 }),
      when: () => hasSteps.value,
      repeats: true,
    },
    {
      label: runs.previousStep,
      keys: ['ArrowUp'],
      run: () => cursor.dispatch({ kind: 'moveStep', ...target, offset: -1 }),
      when: () => hasSteps.value || position.value === 'end',
      repeats: true,
    },
  ]
  const selectStep = (index: number): void => void cursor.dispatch({ kind: 'selectStep', ...target, index })
  return { stepPosition: position, hasSteps, mark, selectStep, commands, caseMarkCommands }
}
