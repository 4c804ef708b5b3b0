import * as v from 'valibot'
import { UserError } from '../common/user-error'
import type { DrillSettings } from '../model/drill-settings'
import type { DrillId } from '../model/plan'
import { messages } from './messages'

export const probePath = '/probe'

const phases = ['starting', 'ready', 'faulting', 'awaitingClose', 'settling', 'closing', 'stopped', 'done'] as const
export type DrillPhase = (typeof phases)[number]

const shortString = v.pipe(v.string(), v.maxLength(400))

/** The app reads only `phase` and `last` (the last sequence number), and relays the other fields unchanged. */
const peerStateSchema = v.looseObject({ phase: v.picklist(phases), last: v.number() })

/** What the probe posts. docs/trace-format.md describes the exchange. */
export const probeRequestSchema = v.object({
  version: v.literal(1),
  server: shortString,
  gameId: v.number(),
  placeVersion: v.number(),
  state: v.picklist(['noAdapter', 'badAdapter', 'ready', 'busy']),
  problem: v.optional(shortString),
  lines: v.string(),
  /** The lines come from published servers, through the test DataStore. */
  collected: v.optional(v.boolean()),
  drill: v.optional(shortString),
  role: v.optional(shortString),
  signal: v.optional(peerStateSchema),
})

export type ProbeRequest = v.InferOutput<typeof probeRequestSchema>
type PeerState = v.InferOutput<typeof peerStateSchema>

export interface DrillRequest {
  id: string
  drill: DrillId
  server: string
  roster: string[]
  settings: DrillSettings
}

export interface ProbeReply {
  order?: DrillRequest
  signals?: Record<string, PeerState>
  cancel?: true
  collect?: true
}

export type ServerStatus = Pick<ProbeRequest, 'server' | 'gameId' | 'placeVersion' | 'state' | 'problem'>

export interface DrillStatus {
  id: string
  drill: DrillId
  /**
   * '`awaitingClose`: the user must press Stop. `awaitingAuditor`: the user must press Play again. `lost`: a server timed out before its `end` event.': the user is to press Stop. `awaitingAuditor`: the user is to press Play again.
   * `lost`: a server went silent before its end mark.
   */
  stage: 'running' | 'awaitingClose' | 'awaitingAuditor' | 'over' | 'lost'
  /** By role; undefined until that server has begun. */
  phases: Record<string, DrillPhase | undefined>
}

export interface DispatchStatus {
  servers: ServerStatus[]
  drill: DrillStatus | undefined
  collecting: boolean
}

interface RoleAssignment {
  role: string
  server: string | undefined
  signal?: PeerState
}

interface Dispatch extends Pick<DrillRequest, 'id' | 'drill' | 'settings'> {
  assignments: RoleAssignment[]
}

const roles = ['A', 'B', 'C', 'D']
const connectionTimeoutMs = 6000
/** A paused playtest sends no requests either, so a drill times out later than a connection. */
const drillTimeoutMs = 45_000

const isShuttingDown = ({ signal }: RoleAssignment): boolean =>
  signal?.phase === 'closing' || signal?.phase === 'stopped'

/** The app's side of the protocol, without HTTP: assigns drills to servers, and relays their states to each other. */
export class Dispatcher {
  readonly #now: () => number
  readonly #servers = new Map<string, { getStatus: ServerStatus; seenAt: number }>()
  #dispatch: Dispatch | undefined
  #collector: { server: string; asked: boolean } | undefined

  constructor(now: () => number = Date.now) {
    this.#now = now
  }

  /** Starts a drill on every ready server, and returns its id. Contention is inconclusive on one server. */
  start(drill: DrillId, settings: DrillSettings = {}): string {
    const assignments: RoleAssignment[] = this.#ready()
      .slice(0, roles.length)
      .map((server, index) => ({ role: roles[index]!, server }))
    // The next server to start audits the one that closes.
    if (drill === 'exitDuringRetry' && assignments.length === 1)
      assignments.push({ role: roles[1]!, server: undefined })
    const id = `${drill}.r${crypto.randomUUID().slice(0, 8)}`
    this.#dispatch = { id, drill, settings, assignments }
    return id
  }

  cancel(): void {
    this.#dispatch = undefined
  }

  /** Requests the traces that published servers saved in the test DataStore. */
  collect(): void {
    this.#collector = { server: this.#ready()[0]!, asked: false }
  }

  handleRequest(request: ProbeRequest): ProbeReply {
    const { server, gameId, placeVersion, state, problem } = request
    this.#servers.set(server, { getStatus: { server, gameId, placeVersion, state, problem }, seenAt: this.#now() })
    for (const known of this.#servers.keys()) if (this.#isSilent(known, drillTimeoutMs)) this.#servers.delete(known)

    const dispatch = this.#dispatch
    if (request.drill !== undefined && request.drill === dispatch?.id) return this.#relay(dispatch, request)
    if (request.drill !== undefined && state === 'busy') return { cancel: true }
    if (state !== 'ready') return {}
    if (this.#collector?.server === server) {
      if (this.#collector.asked) this.#collector = undefined
      else this.#collector.asked = true
      if (this.#collector) return { collect: true }
    }
    return dispatch ? this.#orderFor(dispatch, server) : {}
  }

  getStatus(): DispatchStatus {
    const servers = [...this.#servers.values()].filter(
      ({ getStatus }) => !this.#isSilent(getStatus.server, connectionTimeoutMs),
    )
    return {
      servers: servers.map(({ getStatus }) => getStatus),
      drill: this.#dispatch && this.#getDrillStatus(this.#dispatch),
      collecting: this.#collector !== undefined && !this.#isSilent(this.#collector.server, drillTimeoutMs),
    }
  }

  #isSilent(server: string, ms: number): boolean {
    return this.#now() - (this.#servers.get(server)?.seenAt ?? -Infinity) > ms
  }

  /** Throws instead of returning an empty list. */
  #ready(): string[] {
    const { servers, drill, collecting } = this.getStatus()
    if (collecting || (drill && drill.stage !== 'over' && drill.stage !== 'lost')) {
      throw new UserError(messages.probeBusy)
    }
    const ready = servers.filter(({ state }) => state === 'ready')
    if (ready.length === 0) {
      throw new UserError(messages.noServerReady)
    }
    return ready.map(({ server }) => server)
  }

  #signals({ assignments }: Dispatch): Record<string, PeerState> {
    return Object.fromEntries(assignments.flatMap(({ role, signal }) => (signal ? [[role, signal]] : [])))
  }

  #relay(dispatch: Dispatch, { server, signal }: ProbeRequest): ProbeReply {
    const assignment = dispatch.assignments.find((candidate) => candidate.server === server)
    // A closing server posts from several threads, so states may arrive out of order.
    if (assignment && signal && signal.last >= (assignment.signal?.last ?? 0)) assignment.signal = signal
    return { signals: this.#signals(dispatch) }
  }

  /** The request is repeated until the server publishes a state, in case a reply is lost. */
  #orderFor(dispatch: Dispatch, server: string): ProbeReply {
    const { id, drill, settings, assignments } = dispatch
    const vacant = assignments.some(isShuttingDown)
      ? assignments.find((candidate) => candidate.server === undefined)
      : undefined
    const assignment = assignments.find((candidate) => candidate.server === server) ?? vacant
    if (!assignment || assignment.signal) return {}
    assignment.server = server
    const order = { id, drill, settings, server: assignment.role, roster: assignments.map(({ role }) => role) }
    return { order, signals: this.#signals(dispatch) }
  }

  #getDrillStatus({ id, drill, assignments }: Dispatch): DrillStatus {
    const working = assignments.filter(
      (assignment) =>
        assignment.server !== undefined && assignment.signal?.phase !== 'done' && !isShuttingDown(assignment),
    )
    const stage = (): DrillStatus['stage'] => {
      if (working.some(({ server = '' }) => this.#isSilent(server, drillTimeoutMs))) return 'lost'
      if (working.some(({ signal }) => signal?.phase === 'awaitingClose')) return 'awaitingClose'
      if (working.length > 0) return 'running'
      if (assignments.some(({ signal }) => signal?.phase === 'done')) return 'over'
      return assignments.some(({ server }) => server === undefined) ? 'awaitingAuditor' : 'lost'
    }
    return {
      id,
      drill,
      stage: stage(),
      phases: Object.fromEntries(assignments.map(({ role, signal }) => [role, signal?.phase])),
    }
  }
}
