import type { Message } from '../../common/language'
import type { TraceEventOfType } from '../../trace/events'
import { describeMoreJobs, joinSentences } from '../../trace/messages'
import { listStoppedServers, type TraceIndex } from '../trace-index'
import { messages } from './messages'
import type { RawFinding } from './raw-finding'

type CalibrationProblem = NonNullable<TraceEventOfType<'calibration'>['problem']>

const calibrationProblems: Record<CalibrationProblem, [sentence: Message, fix: Message]> = {
  bypassed: [messages.calibrationBypassed, messages.useProbeServices],
  nothingSaved: [messages.calibrationNothingSaved, messages.calibrationNothingSavedFix],
  wrongAmount: [messages.calibrationWrongAmount, messages.calibrationWrongAmountFix],
  unreadable: [messages.calibrationUnreadable, messages.calibrationUnreadableFix],
  nothingHappened: [messages.calibrationNoEffect, messages.calibrationNoEffectFix],
}

/** An error in these parts prevents the drill from observing the game. An error in any other is the game's behavior. */
const fatalParts = new Set(['probe', 'source', 'effect', 'read'])

function createInconclusiveFinding(
  rule: string,
  sentence: Message,
  fix: Message,
  witness: RawFinding['witness'],
): RawFinding {
  return { rule, severity: 'inconclusive', sentence, fix, witness }
}

function describeError({ part, text }: TraceEventOfType<'threw'>): Message {
  if (part === 'probe') return messages.probeThrew(text)
  if (part === 'read') return messages.sourceReadThrew(text)
  return messages.adapterThrew(part, text)
}

function checkAudit(traceIndex: TraceIndex): RawFinding[] {
  const stored = traceIndex.drill.begin?.stored
  const submitted = traceIndex.jobs.filter((job) => job.submits.length > 0)
  if (traceIndex.getEvents('settled').length === 0 || (stored && submitted.some((job) => !job.audit))) {
    const sentence = messages.noAudit
    const fix = messages.noAuditFix
    return [createInconclusiveFinding('no-audit', sentence, fix, [])]
  }

  const stray = traceIndex.getEvents('audit').find((audit) => audit.stray)
  if (stray) {
    const sentence = messages.strayAmount(stray.player)
    const fix = messages.strayAmountFix
    return [createInconclusiveFinding('stray-amount', sentence, fix, [stray])]
  }

  // A stopped server may have had a write in flight.
  const anyStopped = listStoppedServers(traceIndex).size > 0
  const untraced = traceIndex.jobs.filter(
    (job) => job.audit?.times && job.writes.length === 0 && (!anyStopped || job.submits.length === 0),
  )
  const [first] = untraced
  if (!first) return []
  const sentence = messages.untracedEffect(first.number)
  const fix = joinSentences(messages.useProbeServices, messages.closeOtherServers)
  const witness = [first.submits[0], first.audit?.event]
  return [
    createInconclusiveFinding(
      'untraced-effect',
      joinSentences(sentence, describeMoreJobs(untraced.length - 1)),
      fix,
      witness,
    ),
  ]
}

/** Finds the defects of the drill itself, any of which prevents every criterion from passing. */
export function checkSoundness(traceIndex: TraceIndex): RawFinding[] {
  const threw = traceIndex.getEvents('threw')
  const [calibration] = traceIndex.getEvents('calibration')
  if (calibration?.problem) {
    const [sentence, fix] = calibrationProblems[calibration.problem]
    const cause = threw[0] && describeError(threw[0])
    return [
      createInconclusiveFinding('calibration-failed', joinSentences(sentence, cause), fix, [threw[0], calibration]),
    ]
  }
  const fatalError = threw.find(({ part }) => fatalParts.has(part))
  if (fatalError)
    return [createInconclusiveFinding('drill-stopped', describeError(fatalError), messages.runAgain, [fatalError])]
  if (traceIndex.gaps.length > 0) {
    const fix = messages.traceIncompleteFix
    return traceIndex.gaps.map(({ sentence, edges }) =>
      createInconclusiveFinding('trace-incomplete', sentence, fix, edges),
    )
  }
  if (!calibration) {
    const sentence = messages.endedBeforeCalibration
    return [createInconclusiveFinding('drill-stopped', sentence, messages.runAgain, [])]
  }
  return traceIndex.getEvents('notApplicable').length > 0 ? [] : checkAudit(traceIndex)
}

/** Reports an error that the game's code threw in an adapter function. That alone is not a failure. */
export function checkGameErrors(traceIndex: TraceIndex): RawFinding[] {
  const threw = traceIndex.getEvents('threw').find(({ part }) => !fatalParts.has(part))
  if (!threw) return []
  const fix = messages.gameThrewFix
  return [{ rule: 'game-threw', severity: 'warning', sentence: describeError(threw), fix, witness: [threw] }]
}
