import { getCaseDefinition, type Case, type Plan, type PlanHead } from '../model/plan'
import { createShapeInterner } from '../model/split-plan'
import { findPlaceholderNames } from '../verdicts/variables'

/** The fields that are often equal across the cases of a plan. */
interface CaseShape extends Pick<Case, 'required' | 'criteria'> {
  /** Every placeholder name in the case's definition. */
  placeholders: string[]
  /** Those of `placeholders` that occur in the expectations of its measurements. */
  expectationPlaceholders: string[]
  measurements: { id: string; label: string; unit: string }[]
}

export interface CaseOutline extends CaseShape, Pick<Case, 'id' | 'title'> {
  /** A fingerprint of `getCaseDefinition`. */
  definition: string
}

/** The part of a plan revision that comparisons and release history need. Runs of one revision share it. */
export interface PlanOutline extends PlanHead {
  cases: CaseOutline[]
}

/** The stored form of an outline, which is a third of the size. */
export interface PackedOutline extends PlanHead {
  shapes: CaseShape[]
  cases: [id: string, title: string, definition: string, shape: number][]
}

type Fingerprint = (definition: string) => string

/** `getDefinition` may return a constant where no two definitions are compared. */
export function getCaseOutlines(
  cases: readonly Case[],
  fingerprint: Fingerprint = String,
  getDefinition = getCaseDefinition,
): CaseOutline[] {
  return cases.map((testCase): CaseOutline => {
    const { id, title, required, criteria, notApplicable } = testCase
    const definition = getDefinition(testCase)
    return {
      id,
      title,
      definition: fingerprint(definition + Boolean(notApplicable.trim())),
      required,
      criteria,
      placeholders: findPlaceholderNames(definition),
      expectationPlaceholders: testCase.measurements.flatMap(({ expect }) => findPlaceholderNames(expect)),
      measurements: testCase.measurements.map(({ id, label, unit }) => ({ id, label: label || id, unit })),
    }
  })
}

export function createOutline(plan: Plan, fingerprint?: Fingerprint): PlanOutline {
  return { ...plan, cases: getCaseOutlines(plan.cases, fingerprint) }
}

export function compressOutline(outline: PlanOutline): PackedOutline {
  const { shapes, intern } = createShapeInterner<CaseShape>()
  const cases: PackedOutline['cases'] = outline.cases.map(({ id, title, definition, ...shape }) => [
    id,
    title,
    definition,
    intern(shape),
  ])
  return { ...outline, shapes, cases }
}

export function expandOutline({ shapes, cases, ...head }: PackedOutline): PlanOutline {
  const expandCase = ([id, title, definition, shape]: PackedOutline['cases'][number]): CaseOutline => {
    const { required, criteria, placeholders, expectationPlaceholders, measurements } = shapes[shape] as CaseShape
    return { id, title, definition, required, criteria, placeholders, expectationPlaceholders, measurements }
  }
  return { ...head, cases: cases.map(expandCase) }
}
