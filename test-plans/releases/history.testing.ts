import { evaluateCases } from '../verdicts/run'
import { computeDigest } from './digest'
import { compressOutline, createOutline, expandOutline } from './outline'
import { createComparedRun } from './runs.testing'

/** Each argument is `[cases, run fields]`; they start a second apart. */
export function createDigestedRuns(...runs) {
  return runs.map(([cases, fields], index) => {
    const document = createComparedRun(cases, { id: `run${index}`, startedAt: 1000 * (index + 1), ...fields })
    const roundTripJson = (value) => JSON.parse(JSON.stringify(value))
    const outline = expandOutline(roundTripJson(compressOutline(createOutline(document.plan))))
    return { run: document.run, outline, digest: roundTripJson(computeDigest(document.plan, evaluateCases(document))) }
  })
}
