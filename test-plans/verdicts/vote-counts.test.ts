import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { evaluateVoteCounts } from './criteria'
import { evaluateCases } from './run'
import { casePairsArbitrary, createRunDocument } from './run.testing'
import { countVotes, updateVoteCounts } from './vote-counts'

test('incremental updates give the same verdict as a full recount, from any initial cases', async () => {
  const environment = fc.constantFrom('studio', 'rehearsal')
  const reachedStates = new Set()
  const property = fc.property(
    casePairsArbitrary,
    casePairsArbitrary,
    environment,
    environment,
    (first, second, before, after) => {
      const earlier = createRunDocument(first, { run: { environment: before } })
      const cases = evaluateCases(earlier)
      const voteCounts = countVotes(cases)
      const changed = evaluateCases(createRunDocument(second, { run: { environment: after } })).slice(0, cases.length)
      changed.forEach((evaluation, caseIndex) => {
        updateVoteCounts(voteCounts, cases[caseIndex], evaluation)
        cases[caseIndex] = evaluation
        const verdict = evaluateVoteCounts(earlier.plan, voteCounts)
        expect(verdict).toEqual(evaluateVoteCounts(earlier.plan, countVotes(cases)))
        reachedStates.add(verdict.readiness)
      })
    },
  )
  await fc.assert(property, { numRuns: 1000 })
  expect(reachedStates).toEqual(new Set(['ready', 'readyWithWaivers', 'notReady', 'incomplete']))
})
