// Every fixed twin of a known bug must pass its criterion.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { listDrillsForCriterion, installGame, knownBugs } from '../fixtures/bugs/known-bugs'
import { runCli } from '../support/cli'

/** `seeds` is a count or a range. Returns whether every twin named in `names`, or every twin, passed. */
export function soakTwins(seeds: string, names: string[]): boolean {
  let hasFailure = false
  const games = knownBugs.filter(({ name }) => names.length === 0 || names.includes(name))
  if (games.length < Math.max(1, names.length))
    throw new Error(`Choose from: ${knownBugs.map(({ name }) => name).join(', ')}.`)
  const temporaryDirectory = mkdtempSync(path.join(tmpdir(), 'storeproof-soak-'))

  for (const { name, criterion } of games) {
    const started = performance.now()
    const drills = listDrillsForCriterion(criterion).flatMap((drill) => ['--drill', drill])
    const { stdout, stderr } = runCli([
      'rehearse',
      installGame(temporaryDirectory, name, 'fixed'),
      '--seeds',
      seeds,
      ...drills,
      '--json',
    ])
    const result = JSON.parse(stdout)
    if (result.error) throw new Error(stderr)
    const { verdict } = result.criteria[criterion]
    const seconds = Math.round((performance.now() - started) / 1000)
    console.log(
      `${verdict.padEnd(13)}${name}: ${criterion}, ${result.seedsTried} seeds × ${result.drills.length} drills, ${seconds} s`,
    )
    if (verdict === 'pass') continue
    hasFailure = true
    for (const { drill, findings, rehearsal } of result.drills) {
      for (const { severity, sentence } of findings) {
        if (severity !== 'warning') console.log(`  ${drill}, seed ${rehearsal.seed}: ${sentence.en}`)
      }
    }
  }

  if (hasFailure) console.log(`The games are kept in ${temporaryDirectory}, to replay a seed.`)
  else rmSync(temporaryDirectory, { recursive: true })
  return !hasFailure
}
