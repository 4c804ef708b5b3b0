import { coreCriteria, createCase, createPlan } from '../model/plan'
import { createResult, createRun } from '../model/run'
import { createEvidence, createMeasurement } from '../verdicts/run.testing'

export const game = { id: 'game', name: 'Obby Tycoon', liveExperienceId: '111', testExperienceId: '222' }
export const attempts = createMeasurement('attempts', '<= 5', { label: 'Attempts' })

/** A run whose cases are linked to every core criterion: `{ id: 'passed' }`, or `{ id: { mark, …, case: { … } } }`. */
export function createComparedRun(entries, { plan, ...run } = {}) {
  const cases = Object.entries(entries).map(([id, entry]) => {
    const { case: fields, ...result } = typeof entry === 'string' ? { mark: entry } : entry
    return [createCase({ id, title: `Case ${id}`, criteria: [...coreCriteria], ...fields }), createResult(id, result)]
  })
  return {
    game,
    run: createRun({ id: 'run', planId: 'plan', release: '1.0', environment: 'studio', startedAt: 1.8e12, ...run }),
    plan: createPlan({ title: 'Checklist', cases: cases.map(([testCase]) => testCase), ...plan }),
    results: cases.map(([, result]) => result),
  }
}

export const createComparedEvidence = (verdict, fields = {}) =>
  createEvidence(verdict, { faults: { injected: 0, real: 0 }, ...fields })
