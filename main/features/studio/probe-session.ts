import * as v from 'valibot'
import { UserError } from '../../../test-plans/common/user-error'
import { getCaseDrills } from '../../../test-plans/model/drill-cases'
import { Dispatcher, probeRequestSchema, type ProbeReply } from '../../../test-plans/probe/protocol'
import { getCurrentWorkspace } from '../../workspace/current'
import { broadcastStudioEvent } from './events'
import { isClosed, loadEvidenceTarget } from './evidence-target'
import { startListener, type Listener } from './listener'
import { messages } from './messages'
import { getProbeAccess } from './probe-setup'
import type { Connection, ListenerState, PlannedDrill } from './state'
import type { TraceIngestor } from './trace-ingestor'

/** How long a rejected client is reported. A rejected probe retries every five seconds. */
const rejectedClientTimeoutMs = 12_000

/** One run's connection to the probes in Studio: dispatches the run's drills in order, and ingests their lines. */
export class ProbeSession {
  private readonly dispatcher = new Dispatcher()
  private readonly workspace = getCurrentWorkspace()
  private readonly requestedCaseIds = new Map<string, string>()
  private listener?: Listener
  private queuedDrills: PlannedDrill[] = []
  private running?: PlannedDrill & { id: string }
  private collection?: { hasStarted: boolean; hasLines: boolean }
  private rejectedClient?: { connection: Connection; rejectedAt: number }

  private constructor(
    readonly runId: string,
    readonly gameId: string,
    private readonly ingestor: TraceIngestor,
  ) {}

  static async open(runId: string, ingestor: TraceIngestor): Promise<ProbeSession> {
    const { record } = await loadEvidenceTarget(getCurrentWorkspace(), runId)
    const { port, token } = await getProbeAccess(getCurrentWorkspace(), record.gameId)
    const session = new ProbeSession(runId, record.gameId, ingestor)
    session.listener = await startListener({
      port,
      token,
      handleRequest: (body) => session.handleRequest(body),
      onWrongToken: () => session.recordRejectedClient('otherProbe'),
    })
    return session
  }

  async close(): Promise<void> {
    await this.listener?.close()
  }

  /** A restore replaces the workspace, and possibly the token and port that the listener was opened with. */
  get isStale(): boolean {
    return this.workspace !== getCurrentWorkspace()
  }

  /** Whether servers are executing a drill of this session. */
  get isDrilling(): boolean {
    return this.running !== undefined && this.dispatcher.getStatus().drill?.stage !== 'awaitingAuditor'
  }

  getState(): ListenerState {
    const { servers, drill } = this.dispatcher.getStatus()
    const misconfiguredServer = servers.find(({ state }) => state === 'noAdapter' || state === 'badAdapter')
    const rejectedClient =
      performance.now() - (this.rejectedClient?.rejectedAt ?? -Infinity) < rejectedClientTimeoutMs
        ? this.rejectedClient
        : undefined
    const serverConnection = misconfiguredServer ? (misconfiguredServer.state as Connection) : 'connected'
    const phase =
      drill?.stage === 'running'
        ? Object.values(drill.phases).findLast((serverPhase) => serverPhase !== 'done')
        : drill?.stage
    return {
      runId: this.runId,
      connection: servers.length > 0 ? serverConnection : (rejectedClient?.connection ?? 'waiting'),
      servers: servers.length,
      problem: misconfiguredServer?.problem,
      drills: this.running ? [this.running, ...this.queuedDrills] : this.queuedDrills,
      phase: this.running && phase,
      isCollecting: this.collection !== undefined,
    }
  }

  /** Queues the drills of `caseId`, or of every case without an exemption. They start when a server is ready. */
  async queueDrills(caseId?: string): Promise<void> {
    const { cases } = await loadEvidenceTarget(getCurrentWorkspace(), this.runId)
    const testCases = cases.map(({ testCase }) => testCase)
    const drills = cases
      .filter(({ testCase, exemption }) => (caseId === undefined ? !exemption : testCase.id === caseId))
      .flatMap(({ testCase }) => getCaseDrills(testCases, testCase).map((drill) => ({ drill, caseId: testCase.id })))
    if (drills.length === 0) throw new UserError(messages.noDrills)
    const queuedCaseIds = new Set(this.getState().drills.map((queued) => queued.caseId))
    this.queuedDrills = [...this.queuedDrills, ...drills.filter((queued) => !queuedCaseIds.has(queued.caseId))]
    await this.advanceQueue()
  }

  async collectTraces(): Promise<void> {
    this.collection ??= { hasStarted: false, hasLines: false }
    await this.advanceQueue()
  }

  async cancel(): Promise<void> {
    this.queuedDrills = []
    this.collection = undefined
    await this.endDrill()
  }

  /** Starts the next drill or collection once a server is ready and none is busy. */
  async advanceQueue(): Promise<void> {
    const { drill, collecting, servers } = this.dispatcher.getStatus()
    if (this.running && (drill?.stage === 'over' || drill?.stage === 'lost')) await this.endDrill()
    if (this.collection?.hasStarted && !collecting) await this.endCollection()
    const isIdle = servers.some(({ state }) => state === 'ready') && !servers.some(({ state }) => state === 'busy')
    if (this.running || collecting || !isIdle) return

    const [next, ...remaining] = this.queuedDrills
    if (this.collection) {
      this.dispatcher.collect()
      this.collection.hasStarted = true
    } else if (next) {
      const { record, game, bounds } = await loadEvidenceTarget(getCurrentWorkspace(), this.runId)
      if (isClosed(record, game)) return this.cancel()
      this.running = { ...next, id: this.dispatcher.start(next.drill, bounds) }
      this.queuedDrills = remaining
      this.requestedCaseIds.set(this.running.id, next.caseId)
    }
  }

  private async endDrill(): Promise<void> {
    const endedDrill = this.running
    this.running = undefined
    this.dispatcher.cancel()
    await this.ingestor.flush(({ id }) => id === endedDrill?.id)
  }

  private async endCollection(): Promise<void> {
    if (!this.collection?.hasLines) broadcastStudioEvent('studioNotice', messages.nothingCollected)
    this.collection = undefined
    await this.ingestor.flush(({ origin }) => origin === 'collected')
  }

  private recordRejectedClient(connection: Connection): void {
    this.rejectedClient = { connection, rejectedAt: performance.now() }
  }

  private async handleRequest(body: unknown): Promise<ProbeReply> {
    const { success, output: request } = v.safeParse(probeRequestSchema, body)
    if (!success) {
      this.recordRejectedClient('otherProbe')
      throw new UserError(messages.invalidProbeRequest)
    }
    // Lines are ingested first, so that a drill is never marked as over before its last lines are stored.
    const source = { runId: this.runId, requestedCaseIds: this.requestedCaseIds }
    if (request.lines)
      await this.ingestor.ingest({ ...source, origin: request.collected ? 'collected' : 'live' }, request.lines)
    if (request.lines && request.collected && this.collection) this.collection.hasLines = true

    // The probe's allowlist was correct when it was saved, but that experience may have gone live since.
    const isTestExperience = String(request.gameId) === (await getCurrentWorkspace().getTestExperienceId(this.gameId))
    if (isTestExperience) return this.dispatcher.handleRequest(request)
    this.recordRejectedClient('wrongExperience')
    return { cancel: true }
  }
}
