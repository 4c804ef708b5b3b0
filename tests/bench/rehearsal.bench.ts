import { spawn } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { cliPath } from '../support/cli'
import { buildBaseline } from './baseline-build'
import type { BenchmarkResult } from './result'

const baselineCommit = '66be20c'
const reportPeak = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))'

/** Times the script `command`, from starting Node to its exit. Every build rehearses this checkout's example. */
async function measureRehearsal(command: string, seeds: number) {
  const args = ['rehearse', 'test-plans/examples/rewards-safe', '--seeds', String(seeds), '--json']
  const start = performance.now()
  const child = spawn(process.execPath, ['--import', reportPeak, command, ...args])
  const [json, peaks, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')])
  if (code !== 0) throw new Error(`rewards-safe did not pass: ${json}${peaks}`)
  const { drills, serviceCalls } = JSON.parse(json)
  return {
    seconds: (performance.now() - start) / 1000,
    drills: drills.length * seeds,
    serviceCalls,
    megabytes: Number(peaks.trim().split('\n').at(-1)) / 1024,
  }
}

export default async (): Promise<BenchmarkResult[]> => {
  const baselineCommand = path.join(buildBaseline(baselineCommit), 'out/main/cli.cjs')
  const few = await measureRehearsal(cliPath, 100)
  const baseline = await measureRehearsal(baselineCommand, 1000)
  const many = await measureRehearsal(cliPath, 1000)
  return [
    {
      name: 'Rehearse rewards-safe (2 servers, 20 jobs a drill, checks included)',
      value: many.drills / many.seconds,
      unit: 'drills/s',
      baseline: { name: baselineCommit, value: baseline.drills / baseline.seconds },
      goal: { atLeast: 2 },
    },
    { name: 'Service calls in that rehearsal', value: many.serviceCalls / many.seconds, unit: 'calls/s' },
    { name: '1,000 seeds of every drill', value: many.seconds, unit: 's', goal: { atMost: 20 } },
    {
      name: 'Peak memory over 1,000 seeds',
      value: many.megabytes,
      unit: 'MB',
      baseline: { name: '100 seeds', value: few.megabytes },
      goal: { atMost: 1.25 },
    },
  ]
}
