import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { edgeCaseText, createRunDocumentArbitrary } from '../formats/arbitraries.testing'
import { evaluateCases } from '../verdicts/run'
import { casesPerPart, isSkeleton, joinPlan, splitPlan } from './split-plan'

test('joining a split plan restores its JSON, and its skeleton evaluates to the same results', async () => {
  await fc.assert(
    fc.property(createRunDocumentArbitrary(edgeCaseText), (document) => {
      const { cases } = document.plan
      fc.pre(cases.length > 0)
      const copies = Array.from({ length: casesPerPart }, (_, index) => ({
        ...cases[index % cases.length],
        id: `copy ${index}`,
      }))
      const plan = { ...document.plan, cases: [...cases, ...copies] }
      const { split, texts } = JSON.parse(JSON.stringify(splitPlan(plan)))
      expect(isSkeleton(split)).toBe(true)
      expect(JSON.stringify(joinPlan(split, texts))).toBe(JSON.stringify(plan))
      const evaluatePlan = (plan) =>
        evaluateCases({ ...document, plan }).map(({ testCase, ...evaluation }) => evaluation)
      expect(evaluatePlan(joinPlan(split))).toEqual(evaluatePlan(JSON.parse(JSON.stringify(plan))))
    }),
    { numRuns: 30 },
  )
})
