import { posix } from 'node:path'
import { robloxLimits } from '../../../test-plans/roblox/limits'
import type { ProjectNode } from '../project/tree'
import { createVm, type Chunk, type Primitive, type Restore, type Vm, type VmValue } from '../vm/vm'
import { ProjectIndex } from './project-index'
import type {
  HostRequests,
  OutputLine,
  SimulationCommands,
  SimulationProblem,
  SourceLocation,
  Substitute,
} from './protocol'
import { addLoopMonitoring, escapeNulCharacters, wrapScript } from './script-source'

export type { OutputLine, SimulationProblem, SourceLocation, Substitute }

/** The code that a SimulationHost runs, and its limits. `sources` is a parameter because not every caller is bundled. */
export interface SimulatorRuntime {
  luau: WebAssembly.Module
  /** The Luau files of main/simulator, by their path from that directory or from one of its subdirectories. */
  sources: Record<string, string>
  /** Defaults to `maxHeapBytes`. */
  heapLimitBytes?: number
  /** If set, the game's loops are monitored, and one that runs for twice this time is an `endlessLoop` problem. */
  loopTimeoutMs?: number
  /** Called often, unless a script runs without yielding. */
  onProgress?: () => void
}

/** Everything that a run reported to the host. */
export interface SimulationOutput {
  problems: SimulationProblem[]
  /** Errors that no pcall caught. */
  uncaught: (SourceLocation & { text: string })[]
  output: OutputLine[]
  /** Batches of whole lines. */
  trace: string[]
  stubs: Set<string>
  substitutes: Substitute[]
  /** The workload's own JSON records. */
  records: string[]
  requests: { id: number; json: string }[]
}

export interface Experience {
  gameId: number
  placeId: number
  http: boolean
}

/** The workload, and the modules and servers that take part in each of its runs. */
export interface ClusterConfig {
  /** Defaults to 'drill'. */
  workload?: 'drill' | 'boot'
  /** The instance paths of the modules that each server requires. A drill needs `probe` and `adapter`. */
  entryModulePaths: { probe?: string[]; adapter?: string[]; stubs?: string[] }
  roster: string[]
}

export interface RunSettings {
  seed: number
  /** Injects exactly these faults, instead of those that `seed` selects. */
  faults?: readonly string[]
  /** The argument of the workload's `start`, such as the probe's DrillRequest. Requires a ClusterConfig. */
  order?: object
}

const maxRecordedErrors = 20
const maxWorkloadOutputLines = 10_000

/** Loads the simulator's own modules. Each receives `require`, `host` and `setTableFlag` as locals. */
const loaderSource = `
local host, setTableFlag = ...
local loaded, isLoading = {}, {}
local function load(from, path)
	local name = host("resolveModule", from, path)
	if loaded[name] == nil then
		if isLoading[name] then error(from .. " requires " .. name .. " in a cycle", 0) end
		isLoading[name] = true
		local chunk = host("source", name)
		if type(chunk) == "string" then error(chunk, 0) end
		loaded[name] = chunk(function(target) return load(name, target) end, host, setTableFlag) or true
	end
	return loaded[name]
end
return load("", "./workloads/Commands")`

const modulePrologue = '--!optimize 2\nlocal require, host, setTableFlag = ...; '

function createEmptyOutput(): SimulationOutput {
  const lists = { problems: [], uncaught: [], output: [], trace: [], substitutes: [], records: [], requests: [] }
  return { ...lists, stubs: new Set() }
}

function measureGraphemes(text: string): number[] {
  return Array.from(new Intl.Segmenter('en').segment(text), ({ segment }) => Buffer.byteLength(segment))
}

/** Several simulated Roblox servers running one project. */
export class SimulationHost {
  simulationOutput = createEmptyOutput()
  private readonly vm: Vm
  private readonly sources: Map<string, string>
  private readonly project: ProjectIndex
  /** The ids of the nodes whose children, and whose code, Luau has requested since `restoreCached` was taken. */
  private readonly listedIds = new Set<number>()
  private readonly compiledIds = new Set<number>()
  /** Indexed by loop id. */
  private readonly monitoredLoops: SourceLocation[] = []
  private lastProgressTime = 0
  /** The state with the simulator and the cached scripts loaded, before the workload is assembled. */
  private restoreCached: Restore
  private restoreInitial: Restore

  constructor(
    private readonly runtime: SimulatorRuntime,
    game: ProjectNode,
    experience: Experience,
    private readonly cluster?: ClusterConfig,
  ) {
    this.sources = new Map(
      Object.entries(runtime.sources).map(([path, source]) => [
        path.replaceAll('\\', '/').replace(/^\.\.\/|\.luau$/g, ''),
        source,
      ]),
    )
    this.project = new ProjectIndex(game)
    const handlers = this.createRequestHandlers() as unknown as Record<string, (...args: Primitive[]) => VmValue>
    this.vm = createVm(
      runtime.luau,
      {
        call: ([request, ...args]) => handlers[request as string]!(...args),
        onPrint: (text) => this.handlePrint(text),
        onHeapFull: () => this.abortSimulation({ kind: 'heapFull', name: '' }),
      },
      runtime.heapLimitBytes,
    )
    this.vm.load(loaderSource)
    this.runCommand('configure', JSON.stringify(robloxLimits), JSON.stringify(experience))
    this.restoreCached = this.vm.snapshot()
    this.restoreInitial = this.assembleAndSnapshot()
  }

  /** Resets all state, and starts a run at virtual time 0. */
  begin(settings: RunSettings): void {
    this.restoreInitial({ postponeCollection: true })
    this.simulationOutput = createEmptyOutput()
    this.runCommand('begin', JSON.stringify(settings))
  }

  /** Adds the scripts loaded so far to the initial snapshot, so that later runs do not compile them. */
  keepLoadedScripts(): void {
    if (this.listedIds.size + this.compiledIds.size === 0) return
    this.restoreCached()
    for (const id of [...this.listedIds]) this.runCommand('cacheChildren', id)
    for (const id of [...this.compiledIds]) this.runCommand('cacheScript', id)
    this.listedIds.clear()
    this.compiledIds.clear()
    this.restoreCached = this.vm.snapshot()
    this.restoreInitial = this.assembleAndSnapshot()
  }

  runCommand<Name extends keyof SimulationCommands>(
    name: Name,
    ...args: Parameters<SimulationCommands[Name]>
  ): ReturnType<SimulationCommands[Name]> {
    this.recordProgress()
    return this.vm.call(name, ...args) as ReturnType<SimulationCommands[Name]>
  }

  /** Runs Luau on a server, as the command bar does. */
  run(server: string, source: string): void {
    const id = this.project.addDetachedNode({ name: 'CommandBar', className: 'Script', children: [], source })
    this.runCommand('run', server, id)
  }

  private assembleAndSnapshot(): Restore {
    if (!this.cluster) return this.restoreCached
    this.runCommand('assemble', JSON.stringify(this.cluster))
    return this.vm.snapshot()
  }

  private recordProgress(): void {
    if (this.runtime.loopTimeoutMs) this.lastProgressTime = performance.now()
    this.runtime.onProgress?.()
  }

  /** The VM prints only trace batches, and an empty line for `Host.reportProgress`. */
  private handlePrint(text: string): void {
    if (text.startsWith('{"sp":')) this.simulationOutput.trace.push(text)
    else if (text === '\n') this.recordProgress()
  }

  private abortSimulation(problem: SimulationProblem): void {
    if (this.simulationOutput.problems.length < maxRecordedErrors) this.simulationOutput.problems.push(problem)
    // The rest of the workload's run would be invalid. A host exception cannot be caught by pcall.
    if (this.cluster) throw new Error(problem.name)
  }

  private createRequestHandlers(): HostRequests {
    const { project } = this
    return {
      resolveModule: (from, path) => posix.join(posix.dirname(from), path),
      source: (moduleName) => this.getSimulatorModule(moduleName),
      children: (id) => {
        this.listedIds.add(id)
        return JSON.stringify(project.describeChildren(id))
      },
      path: (id) => JSON.stringify(project.getPath(id)),
      taggedPaths: (tag) => JSON.stringify(project.findTaggedPaths(tag)),
      scriptPaths: () => JSON.stringify(project.findScriptPaths()),
      compile: (id) => {
        this.compiledIds.add(id)
        this.recordProgress()
        return this.getWrappedScript(id)
      },
      check: (id) => this.getScript(id),
      syntaxError: (id, message) => this.reportSyntaxError(id, message),
      normalize: (text, form) => text.normalize(form),
      graphemes: (text) => JSON.stringify(measureGraphemes(text)),
      loopTimeoutCount: () =>
        Math.floor((performance.now() - this.lastProgressTime) / (this.runtime.loopTimeoutMs ?? Infinity)),
      endlessLoop: (loopId) => {
        this.abortSimulation({ kind: 'endlessLoop', name: '', ...this.monitoredLoops[loopId] })
        throw new Error('A loop exceeded loopTimeoutMs')
      },
      problem: (kind, name, script, line) => this.abortSimulation({ kind, name, script, line }),
      uncaught: (text, script, line) => {
        const { uncaught } = this.simulationOutput
        if (uncaught.length < maxRecordedErrors) uncaught.push({ text, script, line })
      },
      output: (server, at, level, text) => {
        const { output } = this.simulationOutput
        if (!this.cluster || output.length < maxWorkloadOutputLines) output.push({ server, at, level, text })
      },
      stub: (name) => void this.simulationOutput.stubs.add(name),
      substitute: (kind, name) => void this.simulationOutput.substitutes.push({ kind, name }),
      record: (json) => void this.simulationOutput.records.push(json),
      http: (id, json) => void this.simulationOutput.requests.push({ id, json }),
    }
  }

  private getSimulatorModule(moduleName: string): Chunk {
    const source = this.sources.get(moduleName)
    if (source === undefined) throw new Error(`The simulator has no module ${moduleName}`)
    return { name: `Simulation.${moduleName}`, source: modulePrologue + source.replace(/^--!strict\r?\n/, '') }
  }

  private getScript(id: number): Chunk {
    return { name: this.project.getFullName(id), source: escapeNulCharacters(this.project.getNode(id).source ?? '') }
  }

  private getWrappedScript(id: number): Chunk {
    const { name, source } = this.getScript(id)
    const { isInternal = false } = this.project.getNode(id)
    const registerLoop = (line: number): number => this.monitoredLoops.push({ script: name, line }) - 1
    const isMonitored = this.runtime.loopTimeoutMs !== undefined && !isInternal
    return { name, source: wrapScript(isMonitored ? addLoopMonitoring(source, registerLoop) : source, isInternal) }
  }

  /** `message` starts with the script's name and line, unless the script exceeded one of the compiler's limits. */
  private reportSyntaxError(id: number, message: string): string {
    const script = this.project.getFullName(id)
    const [, line, name = message] = /^:(\d+): (.*)/s.exec(message.slice(script.length)) ?? []
    // As in Roblox, a boot continues without the script. A drill's verdict would be about incomplete code.
    if (this.cluster?.workload !== 'boot')
      this.abortSimulation({ kind: 'syntaxError', name, script, line: line ? Number(line) : undefined })
    return line ? message : `${script}: ${message}`
  }
}
