import * as v from 'valibot'
import { evidenceSchema, fileHashSchema, messageSchema } from './evidence'
import { gameSchema } from './game'
import { caseSchema, planSchema } from './plan'

export const statuses = ['untested', 'passed', 'failed', 'blocked', 'skipped'] as const
export type Status = (typeof statuses)[number]

export const environments = ['studio', 'published', 'rehearsal', 'imported'] as const
export type Environment = (typeof environments)[number]

export const statusSchema = v.picklist(statuses)

/** Milliseconds since the Unix epoch. */
const timestampSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15))
const reasonSchema = v.pipe(v.string(), v.trim(), v.nonEmpty())

export const attachmentSchema = v.object({
  hash: fileHashSchema,
  name: v.string(),
  /** A media type, such as `image/png`. */
  type: v.string(),
  size: v.number(),
})

export const exemptionSchema = v.object({ kind: v.picklist(['waived', 'notApplicable']), reason: reasonSchema })

/** The input recorded for a case. Its status is never stored: `evaluateCase` derives it. */
export const caseResultSchema = v.object({
  caseId: v.string(),
  /** The status that the tester set for the whole case, or an imported outcome. */
  mark: statusSchema,
  steps: v.array(statusSchema),
  /** Raw input, by measurement id. */
  measurements: v.record(v.string(), v.string()),
  notes: v.string(),
  seconds: v.number(),
  bugUrl: v.string(),
  attachments: v.array(attachmentSchema),
  evidence: v.array(evidenceSchema),
  setAside: v.optional(exemptionSchema),
  /** An imported test's earlier attempts, oldest first. */
  earlierTries: v.optional(v.array(statusSchema)),
  /** Copied by "Rerun what failed", and so not tested on this run's build. */
  carriedFrom: v.optional(
    v.object({
      runId: v.string(),
      build: v.string(),
      /** The variable values that it passed with. Set only if a change to its own run's variables outdated it. */
      variables: v.optional(v.record(v.string(), v.string())),
    }),
  ),
  countdown: v.optional(v.object({ step: v.number(), endsAt: timestampSchema })),
})

export const runDetailsSchema = v.object({
  release: v.string(),
  build: v.string(),
  place: v.string(),
  environment: v.picklist(environments),
  tester: v.string(),
  variables: v.record(v.string(), v.string()),
})

const runSchema = v.object({
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,80}$/)),
  planId: v.string(),
  ...runDetailsSchema.entries,
  startedAt: timestampSchema,
  finishedAt: v.optional(timestampSchema),
  reopenedAt: v.array(timestampSchema),
  rerunOf: v.optional(v.string()),
  /** The test experience that the run's snippets were guarded with. Absent in runs finished before 0.3.0. */
  testExperienceId: v.optional(v.string()),
  /** Hash of the code that a rehearsal ran. Runs with different hashes are different builds. */
  codeHash: v.optional(v.string()),
  /** The run's sort key within its release, where that is not `startedAt`. */
  orderedAt: v.optional(timestampSchema),
  /** By case id, when the run took a case from a newer revision of its plan. */
  adoptedAt: v.optional(v.record(v.string(), timestampSchema)),
  /** Required cases that the plan added or redefined while the run was open. Stored when the run is finished. */
  planUpdate: v.optional(v.object({ updatedAt: timestampSchema, cases: v.array(caseSchema) })),
})

export const historyEntrySchema = v.object({ at: timestampSchema, caseId: v.optional(v.string()), what: messageSchema })

/** A run with all the data needed to evaluate, report or compare it. */
export const runDocumentSchema = v.object({
  game: gameSchema,
  run: runSchema,
  /** The pinned revision. */
  plan: planSchema,
  /** A case without input may have no entry. */
  results: v.array(caseResultSchema),
})

export type Attachment = v.InferOutput<typeof attachmentSchema>
export type Exemption = v.InferOutput<typeof exemptionSchema>
export type CaseResult = v.InferOutput<typeof caseResultSchema>
export type RunDetails = v.InferOutput<typeof runDetailsSchema>
export type Run = v.InferOutput<typeof runSchema>
export type HistoryEntry = v.InferOutput<typeof historyEntrySchema>
export type RunDocument = v.InferOutput<typeof runDocumentSchema>

export function createResult(caseId: string, fields: Partial<CaseResult> = {}): CaseResult {
  return {
    caseId,
    mark: 'untested',
    steps: [],
    measurements: {},
    notes: '',
    seconds: 0,
    bugUrl: '',
    attachments: [],
    evidence: [],
    ...fields,
  }
}

export function createRun(fields: Pick<Run, 'id' | 'environment' | 'startedAt'> & Partial<Run>): Run {
  return { planId: '', release: '', build: '', place: '', tester: '', variables: {}, reopenedAt: [], ...fields }
}

/** Hashes of every attachment and trace that these results refer to. */
export function collectFileHashes(results: readonly CaseResult[]): Set<string> {
  return new Set(
    results.flatMap((result) => [
      ...result.attachments.map((attachment) => attachment.hash),
      ...result.evidence.flatMap((evidence) => evidence.trace ?? []),
    ]),
  )
}
