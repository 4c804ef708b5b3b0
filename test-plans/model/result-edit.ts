import * as v from 'valibot'
import { evidenceSchema } from './evidence'
import { attachmentSchema, caseResultSchema, createResult, exemptionSchema, statusSchema, type CaseResult } from './run'

const resultEditSchema = v.variant('kind', [
  v.object({ kind: v.literal('mark'), status: statusSchema }),
  v.object({
    kind: v.literal('step'),
    index: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100_000)),
    status: statusSchema,
  }),
  v.object({ kind: v.literal('measure'), id: v.string(), value: v.string() }),
  v.object({ kind: v.literal('notes'), text: v.string() }),
  v.object({ kind: v.literal('bugUrl'), text: v.string() }),
  v.object({ kind: v.literal('addSeconds'), seconds: v.pipe(v.number(), v.finite()) }),
  v.object({ kind: v.literal('setAside'), setAside: v.optional(exemptionSchema) }),
  v.object({ kind: v.literal('countdown'), countdown: caseResultSchema.entries.countdown }),
  v.object({ kind: v.literal('attach'), attachment: attachmentSchema }),
  v.object({ kind: v.literal('detach'), hash: v.string() }),
  v.object({ kind: v.literal('addEvidence'), evidence: evidenceSchema }),
  /** Replaces evidence with its re-evaluation. This is not a retest, so a carried-over result stays carried over. */
  v.object({ kind: v.literal('reviseEvidence'), evidence: evidenceSchema }),
  v.object({ kind: v.literal('removeEvidence'), id: v.string() }),
  /**
   * `replaces` lists the evidence ids that the case is expected to have. Other evidence was added later and is kept.
   */
  v.object({ kind: v.literal('restore'), result: caseResultSchema, replaces: v.array(v.string()) }),
])

export const caseEditSchema = v.object({ caseId: v.string(), edit: resultEditSchema })

export type ResultEdit = v.InferOutput<typeof resultEditSchema>
export type CaseEdit = v.InferOutput<typeof caseEditSchema>

/** A retest resets a carried-over result, so that no part of the old result counts for the new build. */
function isRetest(result: CaseResult, edit: ResultEdit): boolean {
  if (!result.carriedFrom) return false
  // A waiver on a carried copy would count as carried itself, and so would waive no failure of the release.
  if (edit.kind === 'setAside') return edit.setAside !== undefined && !result.carriedFrom.variables
  return ['mark', 'step', 'measure', 'addEvidence'].includes(edit.kind)
}

function getChangedFields(result: CaseResult, edit: Exclude<ResultEdit, { kind: 'restore' }>): Partial<CaseResult> {
  switch (edit.kind) {
    case 'mark':
      return { mark: edit.status }
    case 'step': {
      const length = Math.max(result.steps.length, edit.index + 1)
      return {
        steps: Array.from({ length }, (_, index) => result.steps[index] ?? 'untested').with(edit.index, edit.status),
      }
    }
    case 'measure':
      return { measurements: { ...result.measurements, [edit.id]: edit.value } }
    case 'notes':
      return { notes: edit.text }
    case 'bugUrl':
      return { bugUrl: edit.text }
    case 'addSeconds':
      return { seconds: Math.max(0, result.seconds + edit.seconds) }
    case 'setAside':
      return { setAside: edit.setAside }
    case 'countdown':
      return { countdown: edit.countdown }
    case 'attach':
      return {
        attachments: [...result.attachments.filter(({ hash }) => hash !== edit.attachment.hash), edit.attachment],
      }
    case 'detach':
      return { attachments: result.attachments.filter(({ hash }) => hash !== edit.hash) }
    case 'addEvidence':
      return { evidence: [...result.evidence.filter(({ id }) => id !== edit.evidence.id), edit.evidence] }
    case 'reviseEvidence':
      return {
        evidence: result.evidence.map((evidence) => (evidence.id === edit.evidence.id ? edit.evidence : evidence)),
      }
    case 'removeEvidence':
      return { evidence: result.evidence.filter(({ id }) => id !== edit.id) }
  }
}

export function applyResultEdit(result: CaseResult, edit: ResultEdit): CaseResult {
  const { caseId, notes, bugUrl, attachments } = result
  if (edit.kind === 'restore') {
    const laterEvidence = result.evidence.filter(({ id }) => !edit.replaces.includes(id))
    const restored = { ...edit.result, caseId, notes, bugUrl, attachments }
    return laterEvidence.reduce(
      (current, evidence) => applyResultEdit(current, { kind: 'addEvidence', evidence }),
      restored,
    )
  }
  const base = isRetest(result, edit) ? createResult(caseId, { notes, bugUrl, attachments }) : result
  return { ...base, ...getChangedFields(base, edit) }
}

/** Returns the edit that reverts `edit`. `result` is the state before `edit`. */
export function computeInverseEdit(result: CaseResult, edit: ResultEdit): ResultEdit {
  const createRestoreEdit = (): ResultEdit => {
    const replaces = applyResultEdit(result, edit).evidence.map(({ id }) => id)
    return { kind: 'restore', result, replaces }
  }
  if (isRetest(result, edit)) return createRestoreEdit()
  switch (edit.kind) {
    case 'mark':
      return { ...edit, status: result.mark }
    case 'step':
      return { ...edit, status: result.steps[edit.index] ?? 'untested' }
    case 'measure':
      return { ...edit, value: new Map(Object.entries(result.measurements)).get(edit.id) ?? '' }
    case 'notes':
    case 'bugUrl':
      return { ...edit, text: result[edit.kind] }
    case 'setAside':
      return { ...edit, setAside: result.setAside }
    case 'attach':
    case 'detach': {
      const { hash } = edit.kind === 'attach' ? edit.attachment : edit
      const attachment = result.attachments.find((candidate) => candidate.hash === hash)
      return attachment ? { kind: 'attach', attachment } : { kind: 'detach', hash }
    }
    case 'removeEvidence': {
      const evidence = result.evidence.find(({ id }) => id === edit.id)
      return evidence ? { kind: 'addEvidence', evidence } : edit
    }
    default:
      return createRestoreEdit()
  }
}

/** Whether testing of the case has begun. Time and notes alone do not count. */
export function isCaseStarted(result: CaseResult): boolean {
  return (
    [result.mark, ...result.steps].some((status) => status !== 'untested') ||
    result.evidence.length > 0 ||
    Object.values(result.measurements).some(Boolean)
  )
}
