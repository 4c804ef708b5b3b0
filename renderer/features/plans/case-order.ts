import type { Case } from '../../../test-plans/model/plan'
import type { PlanEdit } from '../../../test-plans/model/plan-edit'

export const setSection = ({ id }: Case, section: string): PlanEdit => ({
  kind: 'setCase',
  caseId: id,
  fields: { section },
})

/** Moves the case at `fromIndex` to `toIndex`, and into the section of the case that was there. */
export function moveCaseTo(cases: readonly Case[], fromIndex: number, toIndex: number): PlanEdit[] {
  const testCase = cases[fromIndex]
  const target = cases[toIndex]
  if (!testCase || !target || fromIndex === toIndex) return []
  return [{ kind: 'moveCase', caseId: testCase.id, index: toIndex }, setSection(testCase, target.section)]
}

/** Moves a case by one row. At a section boundary, only its section changes and its index stays the same. */
export function moveCaseByOne(cases: readonly Case[], fromIndex: number, direction: 1 | -1): PlanEdit[] {
  const testCase = cases[fromIndex]
  const neighbor = cases[fromIndex + direction]
  if (testCase && neighbor && neighbor.section !== testCase.section) return [setSection(testCase, neighbor.section)]
  return moveCaseTo(cases, fromIndex, fromIndex + direction)
}

export function listSectionCases(cases: readonly Case[], startIndex: number): Case[] {
  const endIndex = cases.findIndex(
    ({ section }, caseIndex) => caseIndex > startIndex && section !== cases[startIndex]?.section,
  )
  return cases.slice(startIndex, endIndex < 0 ? undefined : endIndex)
}
