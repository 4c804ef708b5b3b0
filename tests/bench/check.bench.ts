import { spawnSync } from 'node:child_process'
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { openGame } from '../../test-plans/checkers/drills.testing'
import { drillIds } from '../../test-plans/model/plan'
import { cliPath } from '../support/cli'
import { computeMedian, type BenchmarkResult } from './result'

const eventCount = 1_000_000

// The floor: a process that reads the same file, parses each line and keeps nothing.
const parseOnlyScript = `
  for (const line of require('node:fs').readFileSync(process.argv[1], 'utf8').split('\\n')) if (line) JSON.parse(line)`
const reportMemory = `process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)))`

/** Real traces of both reward games, repeated under new drill ids. */
async function writeManyDrills(file: string) {
  const traces = []
  for (const game of ['rewards-safe', 'rewards-naive']) {
    const measureProcess = await openGame(game)
    for (const drill of drillIds) traces.push(measureProcess(drill, { faults: undefined }).trace)
  }
  for (let written = 0, copy = 0; written < eventCount; copy++) {
    const trace = traces[copy % traces.length]
    appendFileSync(file, trace.replaceAll('.1","s"', `.r${copy}","s"`))
    written += trace.split('\n').length - 1
  }
}

/** One real drill, in which the first server's calls are repeated until there are enough. */
async function writeOneDrill(file: string) {
  const lines = (await openGame('rewards-safe'))('duplicateJob')
    .trace.trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  const serverEvents = lines.filter(({ s }) => s === 'A')
  const calls = serverEvents.filter(({ e }) => e === 'call')
  const calmIndex = serverEvents.findIndex(({ e }) => e === 'calm')
  const write = (events: object[]) => appendFileSync(file, events.map((item) => `${JSON.stringify(item)}\n`).join(''))
  let n = 0
  const addSequenceNumbers = (events: object[]) => events.map((item) => ({ ...item, n: ++n }))
  write([...lines.filter(({ s }) => s !== 'A'), ...addSequenceNumbers(serverEvents.slice(0, calmIndex))])
  while (n < eventCount) write(addSequenceNumbers(calls))
  write(addSequenceNumbers(serverEvents.slice(calmIndex)))
}

export default async function (): Promise<BenchmarkResult[]> {
  const directory = mkdtempSync(path.join(tmpdir(), 'storeproof-check-'))
  const hook = path.join(directory, 'memory.cjs')
  writeFileSync(hook, reportMemory)

  function measureProcess(args: string[], expectedCode: number) {
    const start = performance.now()
    const child = spawnSync(process.execPath, ['-r', hook, ...args], { stdio: ['ignore', 'ignore', 'inherit', 'pipe'] })
    if (child.status !== expectedCode) throw new Error(`${args.join(' ')} ended with ${child.status}`)
    return { ms: performance.now() - start, megabytes: Number(child.output[3]) / 1024 }
  }

  const results: BenchmarkResult[] = []
  for (const [shape, write, code] of [
    ['in many drills', writeManyDrills, 1],
    ['in one drill', writeOneDrill, 3],
  ] as const) {
    const file = path.join(directory, `${code}.jsonl`)
    await write(file)
    const rounds = [1, 2, 3].map(() => [
      measureProcess([cliPath, 'check', file], code),
      measureProcess(['-e', parseOnlyScript, file], 0),
    ])
    const name = `check, 1,000,000 events ${shape}`
    const baseline = { name: 'only JSON.parse', value: computeMedian(rounds.map(([, floor]) => floor.ms)) }
    const peak = Math.max(...rounds.map(([storeproof]) => storeproof.megabytes))
    results.push(
      {
        name,
        value: computeMedian(rounds.map(([storeproof]) => storeproof.ms)),
        unit: 'ms',
        baseline,
        goal: { atMost: 2 },
      },
      { name: `${name}, peak memory`, value: peak, unit: 'MB', goal: { atMost: 500 } },
    )
  }
  rmSync(directory, { recursive: true })
  return results
}
