import { createCase, type Case } from '../../../test-plans/model/plan'
import type { PlanEdit } from '../../../test-plans/model/plan-edit'
import { api } from '../../api'
import { plans } from '../../locales/plans'
import { t } from '../../locales/translate'
import { usePlan } from '../../stores/plan-store'
import type { Command } from '../../ui/commands'
import { trackSave } from '../../ui/saving'
import { showUndoToast } from '../../ui/undo'
import { moveCaseByOne } from './case-order'
import { generateRandomId } from './identifiers'

export interface CaseCommands {
  addCase: Command
  addSection: Command
  selectionCommands: Command[]
}

/** `getCaseIndex` returns the index of the selected case, or -1 if none is selected. */
export function useCaseCommands(getCaseIndex: () => number, selectCase: (caseId?: string) => unknown): CaseCommands {
  const editor = usePlan()
  const getSelectedCase = (): Case | undefined => editor.plan.cases[getCaseIndex()]

  function insertCase(index: number, fields: Partial<Case>): void {
    const testCase = createCase({ title: '', ...fields, id: generateRandomId('case') })
    editor.edit([{ kind: 'insertCase', index, testCase }])
    selectCase(testCase.id)
  }

  function addCase(): void {
    const index = getCaseIndex() < 0 ? editor.plan.cases.length : getCaseIndex() + 1
    insertCase(index, { section: editor.plan.cases[index - 1]?.section ?? '' })
  }

  function removeCase(): void {
    const planId = editor.record?.id
    const index = getCaseIndex()
    const testCase = getSelectedCase()
    if (!planId || !testCase) return
    editor.edit([{ kind: 'removeCase', caseId: testCase.id }])
    selectCase((editor.plan.cases[index] ?? editor.plan.cases.at(-1))?.id)
    showUndoToast(plans.caseRemoved, async () => {
      const edits: PlanEdit[] = [{ kind: 'insertCase', index, testCase }]
      if (editor.record?.id !== planId) await trackSave(api.plans.edit({ planId, edits }))
      else if (!editor.plan.cases.some(({ id }) => id === testCase.id)) editor.edit(edits)
    })
  }

  function moveCase(direction: 1 | -1): void {
    const edits = moveCaseByOne(editor.plan.cases, getCaseIndex(), direction)
    if (edits.length > 0) editor.edit(edits)
  }

  const selectionCommands: Command[] = [
    {
      label: plans.duplicateCase,
      keys: ['Mod+D'],
      run: () =>
        insertCase(getCaseIndex() + 1, {
          ...getSelectedCase(),
          title: t(plans.copyTitle(getSelectedCase()?.title ?? '')),
        }),
    },
    { label: plans.moveUp, keys: ['Alt+ArrowUp'], run: () => moveCase(-1), repeats: true },
    { label: plans.moveDown, keys: ['Alt+ArrowDown'], run: () => moveCase(1), repeats: true },
    { label: plans.removeCase, keys: ['Delete'], run: removeCase },
  ]
  return {
    addCase: { label: plans.addCase, keys: ['N', 'Mod+Shift+Enter'], run: addCase },
    addSection: {
      label: plans.addSection,
      keys: ['Shift+N'],
      run: () => insertCase(editor.plan.cases.length, { section: t(plans.newSection) }),
    },
    selectionCommands: selectionCommands.map((command) => ({
      ...command,
      when: () => getSelectedCase() !== undefined,
    })),
  }
}
