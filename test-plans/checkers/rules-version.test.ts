import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { brotliDecompressSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { rulesVersion } from '../model/evidence'
import { drillIds } from '../model/plan'
import { readDrills } from '../trace/reader'
import { checkDrill } from './check-drill'

/** By `rulesVersion`. Never edit an entry: increment `rulesVersion` and add one, so stored evidence is re-evaluated. */
const outputHashes = { 1: '594349de31d31fdb' }

// A JSON array of recorded traces: every drill of the example games, and of the bugs in tests/fixtures/bugs.
// They are frozen, so that a change to the probe or the simulator does not change the hash.
const fixture = readFileSync(new URL('../../tests/fixtures/checker-traces.json.br', import.meta.url))
const traces: string[] = JSON.parse(brotliDecompressSync(fixture).toString())

/** Each trace as recorded, under strict bounds, with a missing line, and cut in half. */
function checkVariants(trace: string) {
  const lines = trace.split('\n')
  const middle = lines.length >> 1
  const check = (selected: string[], bounds = {}) =>
    checkDrill(readDrills(selected.join('\n'))[0], { origin: 'log', bounds })
  return [
    check(lines),
    check(lines, { maxAttempts: 2, maxStaleAge: 0 }),
    check(lines.toSpliced(middle, 1)),
    check(lines.slice(0, middle)),
  ]
}

test('the checkers give the results that are pinned for this rulesVersion', () => {
  const evidence = traces.flatMap(checkVariants)
  expect(new Set(evidence.map(({ drill }) => drill))).toEqual(new Set(drillIds))
  // Wording and witnesses are left out: they decide no verdict.
  const results = evidence.map(({ verdict, criteria, measurements, findings }) => [
    verdict,
    criteria,
    measurements,
    findings.map(({ rule, severity, criterion, library }) => [rule, severity, criterion, library]),
  ])
  const hash = createHash('sha256').update(JSON.stringify(results)).digest('hex').slice(0, 16)
  expect(hash, 'Checker output changed: increment rulesVersion and pin the new hash').toBe(outputHashes[rulesVersion])
})
