import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { createStepContext } from '../../test-plans/markdown/snippet'
import { createPlan, type Case } from '../../test-plans/model/plan'
import type { CaseResult } from '../../test-plans/model/run'
import { isSkeleton, joinPlan } from '../../test-plans/model/split-plan'
import { evaluateCase, type CaseEvaluation } from '../../test-plans/verdicts/case'
import { evaluateCriteria, evaluateVoteCounts } from '../../test-plans/verdicts/criteria'
import { createRunContext, evaluateCases } from '../../test-plans/verdicts/run'
import { countVotes, updateVoteCounts } from '../../test-plans/verdicts/vote-counts'
import { api, onEvent } from '../api'
import { language } from '../locales/translate'
import { verdicts } from '../locales/verdicts'
import { useApp } from './app-store'
import { createCaseTextLookup, type CaseTextLookup } from './case-texts'
import { createReplica } from './replica'
import { createRunEditor } from './run-editor'

/** The run that this window shows. Main owns it: an edit is sent to main, and applied here when its change event arrives. */
export const useRun = defineStore('run', () => {
  const app = useApp()
  /** A large plan's cases lack their text here: see `addCaseText`. */
  const plan = shallowRef(createPlan())
  const texts = shallowRef<{ revision: string; getText: CaseTextLookup }>()
  const cases = shallowRef<CaseEvaluation[]>([])
  const voteCounts = shallowRef(countVotes([]))

  const { record, isCurrent, load, handleChange } = createReplica({
    fetchSnapshot: (runId) => api.runs.open({ runId }),
    applySnapshot(snapshot) {
      const { revision, run } = snapshot.record
      if (!isSkeleton(snapshot.plan)) texts.value = undefined
      else if (texts.value?.revision !== revision) texts.value = { revision, getText: createCaseTextLookup(revision) }
      plan.value = joinPlan(snapshot.plan)
      cases.value = evaluateCases({ run, plan: plan.value, results: snapshot.results })
      voteCounts.value = countVotes(cases.value)
    },
    applyDelta: applyResults,
  })
  onEvent('runChanged', handleChange)

  const caseIndexById = computed(() => new Map(plan.value.cases.map(({ id }, caseIndex) => [id, caseIndex])))
  // Serialized, so that steps rerender only when a value changes, and not with each new record.
  const variablesJson = computed(() => JSON.stringify(record.value?.run.variables ?? {}))
  const testExperienceId = computed(() => app.getTestExperienceId(record.value?.gameId))
  /** The trashed item that locks the run: its game, or else the run itself. */
  const trashedOwner = computed(() => {
    const game = app.allGames?.find(({ id }) => id === record.value?.gameId)
    if (game?.trashedAt !== undefined) return { kind: 'game' as const, id: game.id, message: verdicts.gameTrashed }
    if (record.value?.trashedAt === undefined) return undefined
    return { kind: 'run' as const, id: record.value.id, message: verdicts.trashed }
  })

  const find = (caseId = ''): CaseEvaluation | undefined => cases.value[caseIndexById.value.get(caseId) ?? -1]

  function addCaseText(testCase: Case): Case {
    return texts.value ? { ...testCase, ...texts.value.getText(caseIndexById.value.get(testCase.id) ?? 0) } : testCase
  }

  /** Returns `evaluation` with its case text. Prefetches the next case's text, so that advancing does not wait. */
  function getDisplayedCase(evaluation: CaseEvaluation | undefined): CaseEvaluation | undefined {
    if (!evaluation || !texts.value) return evaluation
    const nextCase = plan.value.cases[(caseIndexById.value.get(evaluation.testCase.id) ?? 0) + 1]
    if (nextCase) addCaseText(nextCase)
    return { ...evaluation, testCase: addCaseText(evaluation.testCase) }
  }

  function applyResults(results: readonly CaseResult[]): void {
    if (!record.value) return
    const context = createRunContext({ run: record.value.run, plan: plan.value })
    const nextCases = [...cases.value]
    const nextVoteCounts = structuredClone(voteCounts.value)
    for (const result of results) {
      const caseIndex = caseIndexById.value.get(result.caseId) ?? -1
      const before = nextCases[caseIndex]
      if (!before) continue
      nextCases[caseIndex] = evaluateCase(before.testCase, result, context)
      updateVoteCounts(nextVoteCounts, before, nextCases[caseIndex])
    }
    cases.value = nextCases
    voteCounts.value = nextVoteCounts
  }

  /** Change events keep the open run current, so opening it again fetches nothing. */
  async function open(runId: string): Promise<void> {
    if (!isCurrent(runId)) await load(runId)
  }

  return {
    record,
    plan,
    cases,
    briefVerdict: computed(() => evaluateVoteCounts(plan.value, voteCounts.value)),
    /** Iterates over every case, so only the overview reads it. */
    verdict: computed(() => evaluateCriteria(plan.value, cases.value)),
    nextUntestedCase: computed(() =>
      cases.value.find(({ outcome, testCase }) => outcome === 'untested' && testCase.required),
    ),
    trashedOwner,
    isLocked: computed(() => record.value?.run.finishedAt !== undefined || trashedOwner.value !== undefined),
    stepContext: computed(() =>
      createStepContext(
        plan.value,
        JSON.parse(variablesJson.value) as Record<string, string>,
        testExperienceId.value,
        language.value,
      ),
    ),
    testExperienceId,
    find,
    addCaseText,
    getDisplayedCase,
    open,
    ...createRunEditor(() => record.value?.id ?? ''),
  }
})
