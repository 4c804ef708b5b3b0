import { rehearsalGameId } from '../host/instrument-project'
import { SimulationHost, type SimulationProblem, type SimulatorRuntime } from '../host/simulation-host'
import type { ProjectNode } from '../project/tree'
import type { BootRecord } from './boot-records'
import type { Substitutes } from './boot-report'
import { getSubstitutes } from './substitutes'
import type { Workload } from './workload'

export interface BootConfig {
  game: ProjectNode
  /** The instance path of StoreproofStubs. */
  stubsPath: string[] | undefined
}

export interface BootTrial {
  seed: number
  userId: number
  useClientActions: boolean
}

export interface BootTrialResult extends Substitutes {
  /** If there is a `problem`, the records that were written before it. */
  records: BootRecord[]
  problem?: SimulationProblem
}

/** In virtual time. Slices are short, since a whole game does far more in each frame than a drill. */
const sliceSeconds = 1
const maxSessionSeconds = 900

/** Runs workloads/Boot.luau. */
export class BootExecutor implements Workload<BootTrial, BootTrialResult> {
  private readonly host: SimulationHost

  constructor(
    runtime: SimulatorRuntime,
    { game, stubsPath }: BootConfig,
    /** Called often while the game's code keeps yielding. */
    private readonly onProgress: () => void = () => {},
  ) {
    const experience = { gameId: rehearsalGameId, placeId: rehearsalGameId, http: false }
    const cluster = { workload: 'boot' as const, entryModulePaths: { stubs: stubsPath }, roster: ['A'] }
    this.host = new SimulationHost(runtime, game, experience, cluster)
  }

  run(trial: BootTrial): BootTrialResult {
    let problem: SimulationProblem | undefined
    try {
      if (!this.simulateSession(trial)) problem = { kind: 'neverFinished', name: '' }
    } catch (error) {
      problem = this.host.simulationOutput.problems[0] ?? { kind: 'vmStopped', name: (error as Error).message }
    }
    const output = this.host.simulationOutput
    return { records: output.records.map((json) => JSON.parse(json) as BootRecord), problem, ...getSubstitutes(output) }
  }

  /** Returns true if the server shut down within `maxSessionSeconds`. */
  private simulateSession({ seed, userId, useClientActions }: BootTrial): boolean {
    this.host.begin({ seed, faults: [], order: { userId, useClientActions } })
    for (let time = sliceSeconds; time <= maxSessionSeconds; time += sliceSeconds) {
      this.onProgress()
      const [, isFinished] = this.host.runCommand('advance', time)
      if (isFinished) return true
    }
    return false
  }
}
