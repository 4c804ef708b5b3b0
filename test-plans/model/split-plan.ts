// Step text is most of a large plan's size, and neither lists nor verdicts need it, so it is stored separately.
import type { Case, Plan, PlanHead } from './plan'

export const casesPerPart = 200

export type CaseText = Pick<Case, 'preconditions' | 'steps'>

/** A plan without its cases' text. Cases that differ only in id, title and section share an entry of `shapes`. */
export interface PlanSkeleton extends PlanHead {
  shapes: Case[]
  rows: [id: string, title: string, section: string, shape: number][]
}

/** A plan with at most `casesPerPart` cases is not split. */
export type SplitPlan = Plan | PlanSkeleton

export const isSkeleton = (split: SplitPlan): split is PlanSkeleton => 'rows' in split

const blankStep = { action: '', expected: '', wait: '' }

/** `intern` returns the index of a shape in `shapes`, and appends the shape unless an equal one exists. */
export function createShapeInterner<Shape>(): { shapes: Shape[]; intern: (shape: Shape) => number } {
  const shapes: Shape[] = []
  const indexesByJson = new Map<string, number>()
  function intern(shape: Shape): number {
    const json = JSON.stringify(shape)
    if (!indexesByJson.has(json)) {
      indexesByJson.set(json, shapes.length)
      shapes.push(shape)
    }
    return indexesByJson.get(json)!
  }
  return { shapes, intern }
}

export function splitPlan(plan: Plan): { split: SplitPlan; texts: CaseText[] } {
  const { cases, ...head } = plan
  if (cases.length <= casesPerPart) return { split: plan, texts: [] }
  const { shapes, intern } = createShapeInterner<Case>()
  const rows = cases.map((testCase): PlanSkeleton['rows'][number] => {
    const { id, title, section, steps } = testCase
    const shape = { ...testCase, id: '', title: '', section: '', preconditions: '', steps: steps.map(() => blankStep) }
    return [id, title, section, intern(shape)]
  })
  return {
    split: { ...head, shapes, rows },
    texts: cases.map(({ preconditions, steps }) => ({ preconditions, steps })),
  }
}

/** Without `texts`, the cases of a skeleton have blank steps, which does not affect their evaluation. */
export function joinPlan(split: SplitPlan, texts: readonly CaseText[] = []): Plan {
  if (!isSkeleton(split)) return split
  const { shapes, rows, ...head } = split
  const cases = rows.map(([id, title, section, shape], caseIndex) => ({
    ...shapes[shape]!,
    id,
    title,
    section,
    ...texts[caseIndex],
  }))
  return { ...head, cases }
}
