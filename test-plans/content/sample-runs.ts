import type { Language, Message } from '../common/language'
import type { Game } from '../model/game'
import type { Plan } from '../model/plan'
import { createResult, createRun, type CaseResult, type RunDocument } from '../model/run'
import { createBuiltinPlan } from './builtin-plans'
import { messages } from './messages'

type MeasurementValuesByCase = Record<string, Record<string, string>>

const dayMs = 86_400_000

const passingMeasurements: MeasurementValuesByCase = {
  isolation: { namesUsed: 'dev_Rewards_v1, dev_PlayerData_v1', unmarkedNames: '0' },
  contention: { updatesMade: '40', updatesKept: '40', appliedTwice: '0' },
  'skipped-remove': { secondsToReappear: '31', timesApplied: '1' },
  'duplicate-job': { deliveries: '2', timesApplied: '1' },
  'ttl-loss': { valueInSource: '1250', valueShown: '1250' },
  throttling: { mostAttempts: '3', delays: '0.6, 1.1', jobsLost: '0' },
  'exit-during-retry': { valueBefore: '1250', valueAfter: '1250', secondsToClose: '6' },
  'log-hygiene': { fieldsPresent: 'true', leaks: '0' },
}

/** Fictional results: the first release has a bug, the second fixes it, and the third introduces another. */
const releases: {
  release: string
  build: string
  daysAgo: number
  measurementOverrides: MeasurementValuesByCase
  notes: Record<string, Message>
}[] = [
  {
    release: '1.2.0',
    build: 'v118',
    daysAgo: 28,
    measurementOverrides: { 'ttl-loss': { valueShown: '0' } },
    notes: {
      'ttl-loss': messages.sampleCacheLossNote,
    },
  },
  { release: '1.3.0', build: 'v131', daysAgo: 14, measurementOverrides: {}, notes: {} },
  {
    release: '1.4.0',
    build: 'v147',
    daysAgo: 1,
    measurementOverrides: {
      'duplicate-job': { timesApplied: '2' },
      throttling: { mostAttempts: '4', delays: '0.6, 1.1, 2.3' },
    },
    notes: {
      'duplicate-job': messages.sampleDuplicateJobNote,
    },
  },
]

interface Samples {
  game: Game
  plan: Plan
  runs: Pick<RunDocument, 'run' | 'results'>[]
}

export function createSampleRuns(language: Language, now: number, createId: () => string): Samples {
  const plan = createBuiltinPlan('studio-checklist', language)
  const name = messages.sampleGameName[language]
  const runs = releases.map(({ release, build, daysAgo, measurementOverrides, notes }) => {
    const startedAt = now - daysAgo * dayMs
    const results = plan.cases
      .filter(({ required }) => required)
      .map(({ id, steps }): CaseResult =>
        createResult(id, {
          steps: steps.map(() => 'passed'),
          measurements: { ...passingMeasurements[id], ...measurementOverrides[id] },
          notes: notes[id]?.[language] ?? '',
          seconds: steps.length * 55,
        }),
      )
    const finishedAt = startedAt + results.reduce((total, { seconds }) => total + seconds * 1000, 0)
    return { run: createRun({ id: createId(), release, build, environment: 'studio', startedAt, finishedAt }), results }
  })
  return { game: { id: createId(), name, liveExperienceId: '', testExperienceId: '', sample: true }, plan, runs }
}
