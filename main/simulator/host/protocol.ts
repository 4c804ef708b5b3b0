// Everything that crosses between TypeScript and Luau. runtime/Host.luau and workloads/Commands.luau are the other side.
import type { Chunk } from '../vm/vm'

export interface SourceLocation {
  /** The script's full name, such as `ServerScriptService.Rewards`. */
  script?: string
  line?: number
}

/** A condition that invalidates a simulation run. */
export interface SimulationProblem extends SourceLocation {
  kind:
    | 'notSimulated'
    | 'missingCode'
    | 'invalidStubs'
    | 'syntaxError'
    | 'endlessLoop'
    | 'heapFull'
    | 'couldNotStart'
    | 'neverFinished'
    | 'vmStopped'
  name: string
}

export interface OutputLine {
  server: string
  at: number
  level: 'print' | 'warn' | 'error'
  text: string
}

/** A default value or a placeholder instance that the simulation supplied. */
export interface Substitute {
  kind: 'default' | 'placeholder'
  name: string
}

/** What Luau can request from the host. Structured results are JSON. */
export interface HostRequests {
  /** Returns the name of the simulator module that `path` refers to from the module `from`. */
  resolveModule(from: string, path: string): string
  source(moduleName: string): Chunk
  children(nodeId: number): string
  path(nodeId: number): string
  taggedPaths(tag: string): string
  scriptPaths(): string
  /** The script, wrapped in a function. */
  compile(nodeId: number): Chunk
  /** The script as written, so that a syntax error reads as it does in Studio. */
  check(nodeId: number): Chunk
  /** Returns the error that running the script raises. */
  syntaxError(nodeId: number, message: string): string
  normalize(text: string, form: 'NFC' | 'NFD'): string
  /** Returns the byte length of each grapheme cluster. */
  graphemes(text: string): string
  /** Returns how many times `loopTimeoutMs` has elapsed since the last progress. */
  loopTimeoutCount(): number
  endlessLoop(loopId: number): void
  problem(kind: SimulationProblem['kind'], name: string, script?: string, line?: number): void
  uncaught(text: string, script?: string, line?: number): void
  output(server: string, at: number, level: OutputLine['level'], text: string): void
  stub(name: string): void
  substitute(kind: Substitute['kind'], name: string): void
  record(json: string): void
  http(id: number, json: string): void
}

/** What the host can ask Luau to do, and the values that it returns. */
export interface SimulationCommands {
  configure(limitsJson: string, experienceJson: string): []
  assemble(clusterJson: string): []
  cacheChildren(nodeId: number): []
  cacheScript(nodeId: number): []
  begin(settingsJson: string): []
  startServer(server: string, isStudio: boolean, runScripts: boolean): []
  run(server: string, nodeId: number): []
  advance(untilTime: number): [reachedTime: number, isFinished: boolean]
  getCallSummary(): [callCount: number, faultLines: string]
  join(server: string, userId: number): []
  leave(server: string, userId: number): []
  shutDown(server: string): []
  crash(server: string): []
  respond(requestId: number, responseJson: string | undefined): []
}
