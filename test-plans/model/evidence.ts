import * as v from 'valibot'
import { drillIds } from './plan'

export const checkVerdicts = ['pass', 'fail', 'inconclusive', 'notApplicable'] as const
export type CheckVerdict = (typeof checkVerdicts)[number]

/** Version of the trace checkers. Increment it whenever they can give a different result for the same trace. */
export const rulesVersion = 1

export const messageSchema = v.object({ en: v.string(), ko: v.string() })
export const fileHashSchema = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/))

/** One timeline event. Its label is stored as localized text, so evidence can be displayed without its trace. */
const timelineEventSchema = v.object({
  server: v.string(),
  sequence: v.number(),
  /** Seconds since the drill began, on that server's clock. */
  at: v.number(),
  kind: v.picklist(['call', 'error', 'injectedFault', 'realFault', 'job', 'audit', 'server', 'log']),
  label: messageSchema,
  /** Source location: the creator's script and line. */
  place: v.optional(v.string()),
})

const findingSchema = v.object({
  /** Stable across releases, such as `effect-twice`; an acceptance refers to it. */
  rule: v.string(),
  severity: v.picklist(['fail', 'inconclusive', 'warning']),
  criterion: v.optional(v.string()),
  sentence: messageSchema,
  fix: messageSchema,
  witness: v.array(timelineEventSchema),
  /** Set when the cause lies inside a library and not in the creator's code. */
  library: v.optional(v.string()),
  /** Why this library finding was accepted for the game. */
  accepted: v.optional(v.string()),
  /** The finding was accepted once, but the game no longer has that acceptance. */
  formerlyAccepted: v.optional(v.literal(true)),
})

/** A DataStore or MemoryStore structure that the game used in the trace. */
const structureUseSchema = v.object({
  kind: v.picklist(['dataStore', 'hashMap', 'sortedMap', 'queue']),
  /** The name that the game passed, without the probe's prefix. */
  name: v.string(),
  longestTtl: v.optional(v.number()),
  invisibilityTimeout: v.optional(v.number()),
  mostAttempts: v.number(),
})

const rehearsalNoteSchema = v.object({
  seedsTried: v.number(),
  failingSeeds: v.array(v.number()),
  /** The seed that produced the witness. */
  seed: v.optional(v.number()),
  stubs: v.array(v.string()),
  /** Engine members that returned a default value. This and the next two are absent when empty. */
  defaults: v.optional(v.array(v.string())),
  /** Instances that the code expected and the project lacks. */
  placeholders: v.optional(v.array(v.string())),
  /** Paths that the Rojo project names and that do not exist. */
  missingPaths: v.optional(v.array(v.string())),
})

/** The evaluated result of one drill. */
export const evidenceSchema = v.object({
  /** The id of the drill execution, which deduplicates repeated imports of one trace. */
  id: v.string(),
  drill: v.picklist(drillIds),
  origin: v.picklist(['live', 'log', 'pasted', 'collected', 'rehearsal']),
  verdict: v.picklist(checkVerdicts),
  criteria: v.record(v.string(), v.picklist(checkVerdicts)),
  /** By measurement id, in the same text format as manual input. */
  measurements: v.record(v.string(), v.string()),
  findings: v.array(findingSchema),
  servers: v.array(v.string()),
  faults: v.object({ injected: v.number(), real: v.number() }),
  structures: v.array(structureUseSchema),
  /** Seconds of autosaved progress that the creator declared may be lost. */
  lossWindow: v.optional(v.number()),
  /** Hash of the trace file, which is stored like an attachment. */
  trace: v.optional(fileHashSchema),
  rehearsal: v.optional(rehearsalNoteSchema),
  /** The `rulesVersion` that produced it. Absent in evidence stored before 0.3.0. */
  rulesVersion: v.optional(v.number()),
  /** An acceptance that affects the verdict changed, and the evidence could not be re-evaluated from a trace. */
  acceptanceChanged: v.optional(v.literal(true)),
})

export type TimelineEvent = v.InferOutput<typeof timelineEventSchema>
export type Finding = v.InferOutput<typeof findingSchema>
export type StructureUse = v.InferOutput<typeof structureUseSchema>
export type RehearsalNote = v.InferOutput<typeof rehearsalNoteSchema>
export type Evidence = v.InferOutput<typeof evidenceSchema>

/** Outdated evidence cannot pass a case. It can still fail one. */
export function isOutdated(evidence: Evidence): boolean {
  return (evidence.rulesVersion ?? 0) < rulesVersion || evidence.acceptanceChanged === true
}

/** The verdict that counts, which for outdated evidence is either a failure or inconclusive. */
export function getEffectiveVerdict(evidence: Evidence, verdict = evidence.verdict): CheckVerdict {
  return verdict !== 'fail' && isOutdated(evidence) ? 'inconclusive' : verdict
}
