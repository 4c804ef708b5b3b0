import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createEvidence } from '../verdicts/run.testing'
import { getSafeTestExperienceId, validateGame } from './game'
import { createCase, createPlan } from './plan'
import { diffPlans } from './plan-diff'
import { applyPlanEdits } from './plan-edit'
import { applyResultEdit, computeInverseEdit } from './result-edit'
import { createResult } from './run'

const step = { action: 'Wait 30 s', expected: '', wait: '' }
const plan = createPlan({
  title: 'Plan',
  cases: ['a', 'b', 'c', 'd'].map((id) => createCase({ id, title: id, steps: [step] })),
})
const caseId = fc.constantFrom('a', 'b', 'c')
const editArbitrary = fc.oneof(
  fc.record({ kind: fc.constant('setHead'), fields: fc.record({ title: fc.string() }) }),
  fc.record({
    kind: fc.constant('setCase'),
    caseId,
    fields: fc.record({ title: fc.string(), required: fc.boolean() }, { requiredKeys: [] }),
  }),
  fc.record({
    kind: fc.constant('setStep'),
    caseId,
    index: fc.constant(0),
    fields: fc.record({ expected: fc.string() }),
  }),
  fc.record({ kind: fc.constant('moveCase'), caseId, index: fc.nat(8) }),
  fc.record({
    kind: fc.constant('insertCase'),
    index: fc.nat(3),
    testCase: fc.uuid().map((id) => createCase({ id, title: '' })),
  }),
)

test('undoing any sequence of plan edits restores the plan', async () => {
  await fc.assert(
    fc.property(fc.array(editArbitrary, { maxLength: 6 }), (edits) => {
      const applied = applyPlanEdits(plan, [...edits, { kind: 'removeCase', caseId: 'd' }])
      expect(applyPlanEdits(applied.plan, applied.undo).plan).toEqual(plan)
    }),
  )
})

test('an edit to a removed case, or an insertion with a duplicate id, is rejected', () => {
  expect(() => applyPlanEdits(plan, [{ kind: 'setCase', caseId: 'gone', fields: {} }])).toThrow('removed')
  expect(() => applyPlanEdits(plan, [{ kind: 'insertCase', index: 0, testCase: plan.cases[1] }])).toThrow(
    'Another case has the id b',
  )
})

test('differences name each changed field, and distinguish a move from a change', () => {
  const { plan: after } = applyPlanEdits(plan, [
    { kind: 'setStep', caseId: 'b', index: 0, fields: { action: 'Wait 60 s' } },
    { kind: 'moveCase', caseId: 'd', index: 0 },
    { kind: 'removeCase', caseId: 'c' },
    { kind: 'insertCase', index: 9, testCase: createCase({ id: 'e', title: 'e' }) },
  ])
  const differences = diffPlans(plan, after)
  expect(differences.map(({ caseId, kind }) => `${caseId} ${kind}`)).toEqual([
    'd moved',
    'b changed',
    'e added',
    'c removed',
  ])
  expect(differences[1].fields).toMatchObject([{ label: { en: 'Step 1' }, before: 'Wait 30 s', after: 'Wait 60 s' }])
  expect(diffPlans(plan, structuredClone(plan))).toEqual([])
})

test('retesting a carried-over case resets its result, and undo restores the old one', () => {
  const carried = createResult('a', {
    steps: ['passed', 'passed'],
    measurements: { times: '1' },
    notes: 'kept',
    carriedFrom: { runId: 'r', build: 'v1' },
  })
  const edit = { kind: 'step', index: 0, status: 'passed' }
  const retested = applyResultEdit(carried, edit)
  expect(retested).toEqual(createResult('a', { steps: ['passed'], notes: 'kept' }))
  expect(applyResultEdit(retested, computeInverseEdit(carried, edit))).toEqual(carried)
})

test('a waiver on a carried-over case is a new result, not part of the copy', () => {
  const carried = createResult('a', { mark: 'passed', carriedFrom: { runId: 'r', build: 'v1' } })
  const setAside = { kind: 'waived', reason: 'Known issue' } as const
  expect(applyResultEdit(carried, { kind: 'setAside', setAside })).toEqual(createResult('a', { setAside }))
})

test('undoing a retest keeps later evidence and attachments, and a failing drill replaces the carried pass', () => {
  const carried = createResult('a', { steps: ['passed'], carriedFrom: { runId: 'r', build: 'v1' } })
  const edit = { kind: 'step', index: 0, status: 'passed' }
  const laterFields = {
    evidence: [createEvidence('fail')],
    attachments: [{ hash: 'a', name: 'a.png', type: 'image/png', size: 1 }],
  }
  const later = { ...applyResultEdit(carried, edit), ...laterFields }
  expect(applyResultEdit(later, computeInverseEdit(carried, edit))).toEqual(createResult('a', laterFields))
})

test('undoing a duplicate attachment keeps the original', () => {
  const attachment = { hash: 'a'.repeat(64), name: 'first.png', type: 'image/png', size: 1 }
  const result = createResult('a', { attachments: [attachment] })
  const edit = { kind: 'attach', attachment: { ...attachment, name: 'again.png' } }
  expect(applyResultEdit(applyResultEdit(result, edit), computeInverseEdit(result, edit))).toEqual(result)
})

test('a live experience is never a test experience, of this game or another', () => {
  const game = { id: 'g', name: 'Game', liveExperienceId: '111', testExperienceId: '222' }
  const other = { ...game, id: 'o', liveExperienceId: '222', testExperienceId: '' }
  expect(getSafeTestExperienceId(game, [])).toBe('222')
  expect(getSafeTestExperienceId(game, [other])).toBeUndefined()
  for (const testExperienceId of ['111', '0111', '0', '111.0', '1 or true']) {
    expect(validateGame({ ...game, testExperienceId }, [])).toHaveProperty('testExperienceId')
  }
})
