import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { createStepContext } from '../../test-plans/markdown/snippet'
import { findUnknownPlaceholders } from '../../test-plans/markdown/unknown-placeholders'
import { createPlan } from '../../test-plans/model/plan'
import { applyPlanEdits, type PlanEdit } from '../../test-plans/model/plan-edit'
import { computeCoverage } from '../../test-plans/verdicts/coverage'
import { api, onEvent } from '../api'
import { language } from '../locales/translate'
import { trackSave } from '../ui/saving'
import { createReactiveUndoStack } from '../ui/undo'
import { useApp } from './app-store'
import { createReplica } from './replica'

/** The plan being edited. An edit is applied here optimistically, and by main to the stored plan. */
export const usePlan = defineStore('plan', () => {
  const app = useApp()
  const plan = shallowRef(createPlan())
  const history = shallowRef(createReactiveUndoStack(replayEdits))
  /** The edits that were last undone or redone. The screen navigates to them, so that nothing changes off screen. */
  const replayedEdits = shallowRef<PlanEdit[]>([])

  const { record, load, handleChange, recordLocalEdit } = createReplica({
    fetchSnapshot: (planId) => api.plans.open({ planId }),
    applySnapshot(snapshot, isUnchanged) {
      if (!isUnchanged) history.value = createReactiveUndoStack(replayEdits)
      plan.value = snapshot.plan
    },
  })
  onEvent('planChanged', handleChange)

  /** If main rejects `edits`, reloads the plan to discard their optimistic result. */
  async function saveEdits(planId: string, edits: PlanEdit[]): Promise<void> {
    try {
      await trackSave(api.plans.edit({ planId, edits }))
    } catch (error) {
      await load(planId)
      throw error
    }
  }

  /** Returns the inverse edits. */
  function applyEdits(edits: PlanEdit[]): PlanEdit[] {
    const applied = applyPlanEdits(plan.value, edits)
    plan.value = applied.plan
    recordLocalEdit()
    void saveEdits(record.value?.id ?? '', edits)
    return applied.undo
  }

  function replayEdits(edits: PlanEdit[]): PlanEdit[] {
    replayedEdits.value = edits
    return applyEdits(edits)
  }

  const variables = computed(() => plan.value.variables)
  return {
    record,
    plan,
    history,
    replayedEdits,
    coverage: computed(() => computeCoverage(plan.value)),
    unknownPlaceholders: computed(() => findUnknownPlaceholders(plan.value)),
    stepContext: computed(() =>
      createStepContext(
        { variables: variables.value },
        {},
        app.getTestExperienceId(record.value?.gameId),
        language.value,
      ),
    ),
    open: load,
    /** Consecutive edits with one `topic`, such as the keystrokes in one field, are one undo step. */
    edit(edits: PlanEdit[], topic?: string): void {
      history.value.record(applyEdits(edits), topic)
    },
  }
})
