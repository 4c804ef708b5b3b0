import type { Message } from '../../common/language'
import type { DrillSettings } from '../../model/drill-settings'
import { robloxLimits } from '../../roblox/limits'
import type { CallEvent } from '../../trace/events'
import { describeCall, describeLibraryOrigin, joinSentences, toSeconds } from '../../trace/messages'
import { appendToGroup, type TraceIndex } from '../trace-index'
import { messages } from './messages'
import { pickFirstPerLibrary, type RawFinding } from './raw-finding'

/** A failed call and its retries. Each call carries its attempt number, so missing lines do not change the count. */
export type RetryChain = CallEvent[]

/** One or two frames: the interval between attempts of a loop without a delay. */
const noDelayMs = 50
/** The probe keeps a fault active for this long after the last attempt. */
const faultTimeoutMs = 35_000
/** The time of the last `alive` event of a server that runs until BindToClose's deadline. */
const lastHeartbeatMs = (robloxLimits.bindToClose.seconds - 1.1) * 1000

export function buildRetryChains(traceIndex: TraceIndex): RetryChain[] {
  const chains: RetryChain[] = []
  const openChains = new Map<string, RetryChain[]>()
  for (const call of traceIndex.abnormalCalls) {
    const { attempt = 1 } = call
    if (!call.error && attempt === 1) continue
    const target = `${call.s} ${call.op} ${call.kind} ${call.store} ${call.key ?? call.job}`
    const continued = openChains.get(`${target} ${attempt}`)?.pop()
    const chain = continued ?? []
    chain.push(call)
    if (!continued) chains.push(chain)
    if (call.error) appendToGroup(openChains, `${target} ${attempt + 1}`, chain)
  }
  return chains
}

export function getLastAttempt(chain: RetryChain): CallEvent {
  return chain.at(-1)!
}

export function computeRetryDelays(chain: RetryChain): number[] {
  return chain.map(({ wait }) => wait).filter((wait) => wait !== undefined)
}

function exceedsBound(chain: RetryChain, { retryDeadline, maxAttempts = Infinity }: DrillSettings): boolean {
  const { attempt = 1, age = 0 } = getLastAttempt(chain)
  return retryDeadline ? age > retryDeadline * 1000 : attempt > maxAttempts
}

function createChainFinding(
  chain: RetryChain,
  fields: Pick<RawFinding, 'rule' | 'severity' | 'sentence' | 'fix'>,
): RawFinding {
  const { library } = getLastAttempt(chain)
  const wrappedLibrary = library ? undefined : chain[0]!.library
  const retriedByGame = !!wrappedLibrary && messages.retriedByGame(wrappedLibrary)
  const witness = chain.length > 7 ? [...chain.slice(0, 3), ...chain.slice(-3)] : chain
  return {
    ...fields,
    criterion: 'boundedRetries',
    sentence: joinSentences(fields.sentence, describeLibraryOrigin(library), retriedByGame),
    library,
    witness,
  }
}

function createBoundExceededFinding(chain: RetryChain, { retryDeadline, maxAttempts }: DrillSettings): RawFinding {
  const last = getLastAttempt(chain)
  const callName = describeCall(last)
  const age = toSeconds(last.age ?? 0)
  const sentence = retryDeadline
    ? messages.retryDeadlineExceeded(last.s, callName, age, retryDeadline)
    : messages.maxAttemptsExceeded(last.s, callName, last.attempt, maxAttempts)
  const fix = last.library ? messages.libraryRetriesFix : messages.gameRetriesFix
  return createChainFinding(chain, { rule: 'retries-beyond-bound', severity: 'fail', sentence, fix })
}

interface RetryAntipattern {
  rule: string
  /** `waits` is empty if the chain is too short to classify. */
  matches: (chain: RetryChain, waits: number[]) => boolean
  description: Message
  fix: Message
}

const antipatterns: RetryAntipattern[] = [
  {
    rule: 'retry-without-delay',
    matches: (_, waits) => waits.length > 0 && waits.every((wait) => wait < noDelayMs),
    description: messages.withoutDelay,
    fix: messages.backoffFix,
  },
  {
    rule: 'retry-flat-delay',
    matches: (_, waits) =>
      waits.length > 0 && waits.every((wait) => wait >= noDelayMs && Math.abs(wait - waits[0]!) < noDelayMs),
    description: messages.withFlatDelay,
    fix: messages.backoffFix,
  },
  {
    rule: 'retry-configuration-error',
    matches: (chain) => chain.slice(0, -1).some(({ error }) => error === 'configuration'),
    description: messages.afterConfigurationError,
    fix: messages.configurationErrorFix,
  },
]

function checkAntipatterns(chains: readonly RetryChain[]): RawFinding[] {
  // Two jittered delays can be equal by chance, so two suffice only if no chain has three.
  const minDelayCount = chains.some((chain) => chain.length > 3) ? 3 : 2
  return antipatterns.flatMap(({ rule, matches, description, fix }) => {
    const matchingChains = chains.filter((chain) =>
      matches(chain, chain.length > minDelayCount ? computeRetryDelays(chain) : []),
    )
    return pickFirstPerLibrary(matchingChains, (chain) => getLastAttempt(chain).library).map((chain) => {
      const callName = describeCall(getLastAttempt(chain))
      const sentence = messages.retryAntipattern(callName, description)
      return createChainFinding(chain, { rule, severity: 'warning', sentence, fix })
    })
  })
}

/** Only an injected fault is known to have cleared in time, and only a complete trace matches that no other occurred. */
function checkRetriesAtClose(traceIndex: TraceIndex, chains: readonly RetryChain[]): RawFinding[] {
  const closing = traceIndex
    .getEvents('closing')
    .find(({ s }) => traceIndex.getEvents('fault').some((event) => event.s === s && event.fault === 'stall'))
  if (!closing || traceIndex.gaps.some(({ server }) => server === closing.s)) return []
  const lastHeartbeat = traceIndex.getEvents('alive').findLast(({ s }) => s === closing.s)
  const failedWhileClosing = (call: CallEvent): boolean => call.s === closing.s && call.n > closing.n && !!call.error
  const waiting = chains.find((chain) => failedWhileClosing(getLastAttempt(chain)))
  const hasRealFailure = traceIndex.abnormalCalls.some((call) => failedWhileClosing(call) && !call.injected)
  if (!waiting || hasRealFailure || !lastHeartbeat?.retrying || lastHeartbeat.ms - closing.ms < lastHeartbeatMs)
    return []
  const callName = describeCall(getLastAttempt(waiting))
  const finding = createChainFinding(waiting, {
    rule: 'retry-outlasts-close',
    severity: 'fail',
    sentence: messages.retryOutlastsClose(callName, closing.s),
    fix: messages.retryOutlastsCloseFix,
  })
  return [{ ...finding, witness: [closing, ...finding.witness, lastHeartbeat] }]
}

/** Reports that the fault ended before the game either stopped retrying or exceeded the current bound. */
function checkBoundReached(traceIndex: TraceIndex, chains: readonly RetryChain[]): RawFinding[] {
  if (traceIndex.drill.kind !== 'throttling') return []
  const interruptedChain = chains.find((chain) => {
    const last = getLastAttempt(chain)
    const wasSlow =
      !last.error && (last.wait ?? 0) > faultTimeoutMs && chain[0]?.injected && (last.player ?? Infinity) <= 3
    return !exceedsBound(chain, traceIndex.bounds) && (wasSlow || exceedsBound(chain, traceIndex.drill.begin ?? {}))
  })
  const outlasted = traceIndex.getEvents('fault').find(({ fault }) => fault === 'outlasted')
  if (!interruptedChain && !outlasted) return []
  const sentence = messages.retryBoundNotReached
  const fix = joinSentences(messages.runAgain, messages.usePlanBound)
  const witness = [interruptedChain && getLastAttempt(interruptedChain), outlasted]
  return [{ rule: 'bound-not-reached', severity: 'inconclusive', criterion: 'boundedRetries', sentence, fix, witness }]
}

export function checkRetries(traceIndex: TraceIndex, chains: readonly RetryChain[]): RawFinding[] {
  // Without the `begin` event, it is unknown whether the drill declared `retryDeadline` instead of `maxAttempts`.
  const exceedingChains = traceIndex.drill.begin ? chains.filter((chain) => exceedsBound(chain, traceIndex.bounds)) : []
  return [
    ...pickFirstPerLibrary(exceedingChains, (chain) => getLastAttempt(chain).library).map((chain) =>
      createBoundExceededFinding(chain, traceIndex.bounds),
    ),
    ...checkRetriesAtClose(traceIndex, chains),
    ...checkBoundReached(traceIndex, chains),
    ...checkAntipatterns(chains.filter((chain) => chain.length > 1)),
  ]
}
