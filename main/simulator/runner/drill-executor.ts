import { checkDrill, type Acceptance } from '../../../test-plans/checkers/check-drill'
import type { DrillSettings } from '../../../test-plans/model/drill-settings'
import type { Evidence } from '../../../test-plans/model/evidence'
import { drillIds, type DrillId } from '../../../test-plans/model/plan'
import { readDrills } from '../../../test-plans/trace/reader'
import { rehearsalGameId, type InstrumentedProject } from '../host/instrument-project'
import {
  SimulationHost,
  type SimulationOutput,
  type SimulationProblem,
  type SimulatorRuntime,
} from '../host/simulation-host'
import type { Substitutes } from './boot-report'
import { getSubstitutes } from './substitutes'
import type { Workload } from './workload'

/** Constant throughout a rehearsal. Together with a Trial, it determines every event. */
export interface ExecutorConfig {
  instrumentedProject: InstrumentedProject
  servers: number
  settings: DrillSettings
  accepted: readonly Acceptance[]
}

export interface Trial {
  drill: DrillId
  seed: number
  /** Injects exactly these faults, instead of those that `seed` selects. */
  faults?: string[]
  /** Only the jobs with these numbers. */
  only?: number[]
}

export interface TrialResult extends Substitutes {
  evidence: Evidence
  trace: string
  /** The seeded faults that were triggered. */
  faults: string[]
  calls: number
  /** True if the jobs' effects are saved; false if they are only reported, as a match is. */
  stored: boolean
  uncaught: SimulationOutput['uncaught'][number] | undefined
}

export class SimulationAbortedError extends Error {
  constructor(readonly problem: SimulationProblem) {
    super(problem.kind)
  }
}

/** In virtual time. */
const sliceSeconds = 120
const maxDrillSeconds = 4 * 3600
const maxTraceBatches = 300

/** Runs drills, one at a time, in one VM. */
export class DrillExecutor implements Workload<Trial, TrialResult> {
  private readonly host: SimulationHost
  private readonly roster: string[]
  private isWarm = false

  constructor(
    runtime: SimulatorRuntime,
    readonly config: ExecutorConfig,
    /** Called often while the game's code keeps yielding. */
    private readonly onProgress: () => void = () => {},
  ) {
    const { game, entryModulePaths } = config.instrumentedProject
    this.roster = [...'ABCDEFGH'].slice(0, config.servers)
    const experience = { gameId: rehearsalGameId, placeId: rehearsalGameId, http: false }
    this.host = new SimulationHost(runtime, game, experience, { entryModulePaths, roster: this.roster })
  }

  /** Throws SimulationAbortedError if the game could not be simulated. */
  run(trial: Trial): TrialResult {
    if (!this.isWarm) this.warmUp()
    this.simulateTrial(trial)
    const { trace: batches, uncaught } = this.host.simulationOutput
    const trace = batches.join('')
    const [drill] = readDrills(trace)
    if (!drill) throw new SimulationAbortedError({ kind: 'neverFinished', name: '' })
    const { settings: bounds, accepted } = this.config
    const [calls, faults] = this.host.runCommand('getCallSummary') as [number, string]
    return {
      evidence: checkDrill(drill, { origin: 'rehearsal', bounds, accepted }),
      trace,
      faults: faults ? faults.split('\n') : [],
      calls,
      stored: drill.begin?.stored ?? true,
      ...getSubstitutes(this.host.simulationOutput),
      uncaught: uncaught[0],
    }
  }

  /** Always runs the same trials, so that every worker starts every seed from an identical snapshot. */
  private warmUp(): void {
    try {
      for (const drill of drillIds) {
        this.simulateTrial({ drill, seed: 0, faults: [], only: [1, 2] })
        if (drill === drillIds[0]) this.host.keepLoadedScripts()
      }
    } catch {
      // A real trial that hits the same problem reports it.
    }
    this.runOrAbort(() => this.host.keepLoadedScripts())
    this.isWarm = true
  }

  private runOrAbort<Result>(action: () => Result): Result {
    try {
      return action()
    } catch (error) {
      throw new SimulationAbortedError(
        this.host.simulationOutput.problems[0] ?? { kind: 'vmStopped', name: (error as Error).message },
      )
    }
  }

  private simulateTrial({ drill, seed, faults, only }: Trial): void {
    const { host, config, roster } = this
    const order = { id: `${drill}.${seed}`, drill, roster, settings: config.settings, only }
    this.runOrAbort(() => host.begin({ seed, faults, order }))
    for (
      let time = sliceSeconds;
      time <= maxDrillSeconds && host.simulationOutput.trace.length < maxTraceBatches;
      time += sliceSeconds
    ) {
      this.onProgress()
      const [, finished] = this.runOrAbort(() => host.runCommand('advance', time))
      if (finished) return
    }
    throw new SimulationAbortedError({ kind: 'neverFinished', name: '' })
  }
}
