// The simulator for tests. It reads its Luau from disk, so it needs no bundler.
import { readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { SimulationHost, type SimulatorRuntime } from '../../main/simulator/host/simulation-host'
import { FileReader } from '../../main/simulator/project/rojo/file-reader'
import {
  createDirectoryNode,
  createNode,
  ensurePath,
  parseScriptFileName,
  type ProjectNode,
} from '../../main/simulator/project/tree'
import { compileLuau } from '../../main/simulator/vm/compile-luau'

const repository = fileURLToPath(new URL('../..', import.meta.url))

const placeId = 5678
let runtime: SimulatorRuntime | undefined

export function loadSimulatorRuntime(): SimulatorRuntime {
  const read = (file: string) => readFileSync(path.join(repository, file), 'utf8')
  const directory = 'main/simulator'
  const files = readdirSync(path.join(repository, directory), { recursive: true, encoding: 'utf8' })
  runtime ??= {
    luau: compileLuau(read('node_modules/luau-web/src/lib/Luau.Web.JSPI.js')),
    sources: Object.fromEntries(files.filter((f) => f.endsWith('.luau')).map((f) => [f, read(`${directory}/${f}`)])),
  }
  return runtime
}

/** A file or directory (from the repository's root, by Rojo's rules), one script, or scripts by file name. */
export type Mount = string | { source: string; className?: string } | Map<string, string>

export interface SimulationOptions {
  /** By instance path. Mounting on a service, or on an earlier mount, adds children to it. */
  mounts?: Record<string, Mount>
  gameId?: number
  seed?: number
  /** Sends HttpService's requests for real, to this machine only. */
  http?: boolean
}

async function createMountNode(mount: Mount): Promise<ProjectNode> {
  if (mount instanceof Map) {
    const scripts = [...mount].map(([file, source]) => ({ ...parseScriptFileName(file)!, source }))
    return createDirectoryNode('', scripts)
  }
  if (typeof mount !== 'string') return { ...createNode('', mount.className ?? 'ModuleScript'), source: mount.source }
  return (await new FileReader(repository).read(path.resolve(repository, mount)))!
}

async function createDataModel(mounts: Record<string, Mount>): Promise<ProjectNode> {
  const game = createNode('Game', 'DataModel')
  for (const [instancePath, mount] of Object.entries(mounts)) {
    const target = ensurePath(game, instancePath.split('.'))
    const node = await createMountNode(mount)
    const children = [
      ...target.children.filter((old) => !node.children.some((c) => c.name === old.name)),
      ...node.children,
    ]
    Object.assign(target, node.className === 'Folder' ? {} : node, { name: target.name, children })
  }
  return game
}

async function send(json: string): Promise<string | undefined> {
  const { Url, Method = 'GET', Headers, Body } = JSON.parse(json)
  if (!['127.0.0.1', 'localhost'].includes(new URL(Url).hostname)) throw new Error(`A test may not reach ${Url}`)
  try {
    const response = await fetch(Url, { method: Method, headers: Headers, body: Body, redirect: 'manual' })
    return JSON.stringify({
      Success: response.ok,
      StatusCode: response.status,
      StatusMessage: response.statusText,
      Headers: Object.fromEntries(response.headers),
      Body: await response.text(),
    })
  } catch {
    return undefined
  }
}

export async function openSimulation({ mounts = {}, gameId = 1234, seed = 1, http = false }: SimulationOptions = {}) {
  const host = new SimulationHost(loadSimulatorRuntime(), await createDataModel(mounts), { gameId, placeId, http })
  host.begin({ seed })
  let now = 0

  async function advance(seconds: number) {
    const until = now + seconds
    do {
      for (const { id, json } of host.simulationOutput.requests.splice(0))
        host.runCommand('respond', id, await send(json))
      now = host.runCommand('advance', until)[0]
    } while (now < until && host.simulationOutput.requests.length > 0)
  }

  return {
    /** `runScripts` starts every Script under ServerScriptService, as Roblox does. */
    startServer: (name: string, { isStudio = false, runScripts = false } = {}) =>
      void host.runCommand('startServer', name, isStudio, runScripts),
    /** Like the command bar: runs until it first yields, and goes on as time advances. */
    run: (server: string, source: string) => host.run(server, source),
    advance,
    /** Throws, with the last of the output, if `done` does not hold within `seconds` of virtual time. */
    async advanceUntil(condition: () => unknown, seconds = 600, step = 1) {
      const deadline = now + seconds
      while (!(await condition())) {
        const { problems, output } = host.simulationOutput
        if (now >= deadline || problems.length > 0) {
          throw new Error(
            `Condition not met within ${seconds} s (virtual time ${now} s): ${JSON.stringify([problems, output.slice(-10)], null, 1)}`,
          )
        }
        await advance(step)
      }
    },
    now: () => now,
    lines: () => host.simulationOutput.output,
    output: (server?: string) =>
      host.simulationOutput.output.filter((line) => !server || line.server === server).map((line) => line.text),
    problems: () => host.simulationOutput.problems,
    substitutes: () => host.simulationOutput.substitutes,
    uncaught: () => host.simulationOutput.uncaught,
    join: (server: string, userId: number) => void host.runCommand('join', server, userId),
    leave: (server: string, userId: number) => void host.runCommand('leave', server, userId),
    shutDown: (server: string) => void host.runCommand('shutDown', server),
    crash: (server: string) => void host.runCommand('crash', server),
  }
}

export interface DrillOptions {
  drill: string
  seed?: number
  roster?: string[]
  settings?: object
  /** Exactly these faults of the simulator's own. Leave it out for the seed's. */
  faults?: string[]
}

/** Runs one drill at a time through `Storeproof.rehearse`. The probe and StoreproofAdapter go in ServerScriptService. */
export async function openDrills({ mounts = {}, gameId = 1234 }: SimulationOptions) {
  const game = await createDataModel(mounts)
  const hosts = new Map<string, SimulationHost>()
  const entryModulePaths = {
    probe: ['ServerScriptService', 'Storeproof'],
    adapter: ['ServerScriptService', 'StoreproofAdapter'],
  }
  return ({ drill, seed = 1, roster = ['A', 'B'], settings = {}, faults }: DrillOptions) => {
    const order = { id: `${drill}.${seed}`, drill, roster, settings }
    const host =
      hosts.get(roster.join()) ??
      new SimulationHost(loadSimulatorRuntime(), game, { gameId, placeId, http: false }, { entryModulePaths, roster })
    host.begin({ seed, faults, order })
    const [seconds, finished] = host.runCommand('advance', 4 * 3600)
    const { trace, problems, uncaught } = host.simulationOutput
    if (!hosts.has(roster.join())) host.keepLoadedScripts()
    hosts.set(roster.join(), host)
    return { trace: trace.join(''), problems, uncaught, seconds, finished }
  }
}
