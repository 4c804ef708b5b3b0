import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { cpus } from 'node:os'
import type { BenchmarkResult } from './result'

const requestedSuites = process.argv.slice(2)
const suites = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.bench.ts'))
  .map((file) => file.replace('.bench.ts', ''))
  .filter((suite) => requestedSuites.length === 0 || requestedSuites.includes(suite))
if (suites.length === 0) throw new Error(`No benchmark is named ${requestedSuites.join(', ')}.`)

const formatValue = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 })

function meetsGoal({ value, baseline, goal }: BenchmarkResult) {
  const measured = baseline ? value / baseline.value : value
  return !goal || ('atMost' in goal ? measured <= goal.atMost : measured >= goal.atLeast)
}

function formatResult(result: BenchmarkResult) {
  const { name, value, unit, baseline, goal } = result
  const ratio =
    baseline && `${(value / baseline.value).toFixed(2)}× ${baseline.name} (${formatValue(baseline.value)} ${unit})`
  const bound =
    goal && `goal ${'atMost' in goal ? `≤ ${goal.atMost}` : `≥ ${goal.atLeast}`}${baseline ? '×' : ` ${unit}`}`
  const mark = !goal ? '' : meetsGoal(result) ? 'met' : 'SHORT'
  return `${mark.padEnd(6)}${name}: ${[`${formatValue(value)} ${unit}`, ratio, bound].filter(Boolean).join('; ')}`
}

async function runSuite(suite: string) {
  console.log(`\n${suite}`)
  const results: BenchmarkResult[] = await (await import(`./${suite}.bench.ts`)).default()
  for (const result of results) console.log(formatResult(result))
  return results.every(meetsGoal)
}

// Each suite has its own process, because one suite's heap would slow the processes that the next one spawns.
const runSuiteInSubprocess = (suite: string) =>
  spawnSync(process.execPath, [...process.execArgv, process.argv[1], suite], { stdio: 'inherit' }).status === 0

if (suites.length > 1) console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}`)
const met = suites.length > 1 ? suites.map(runSuiteInSubprocess) : [await runSuite(suites[0])]
process.exitCode = met.every(Boolean) ? 0 : 1
