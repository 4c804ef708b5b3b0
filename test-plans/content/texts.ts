import type { Case, Plan } from '../model/plan'

type TextTransform = (text: string) => string

function mapCaseTexts(testCase: Case, transform: TextTransform): Case {
  return {
    ...testCase,
    title: transform(testCase.title),
    section: transform(testCase.section),
    preconditions: transform(testCase.preconditions),
    steps: testCase.steps.map((step) => ({
      ...step,
      action: transform(step.action),
      expected: transform(step.expected),
    })),
    measurements: testCase.measurements.map((measurement) => ({
      ...measurement,
      label: transform(measurement.label),
      unit: transform(measurement.unit),
    })),
  }
}

/** Applies `transform` to every localized text. Ids, expectations and values are the same in every language. */
export function mapTexts(plan: Plan, transform: TextTransform): Plan {
  return {
    ...plan,
    title: transform(plan.title),
    description: transform(plan.description),
    variables: plan.variables.map((variable) => ({ ...variable, label: transform(variable.label) })),
    cases: plan.cases.map((testCase) => mapCaseTexts(testCase, transform)),
  }
}

export function collectTexts(plan: Plan): string[] {
  const texts: string[] = []
  mapTexts(plan, (text) => {
    texts.push(text)
    return text
  })
  return texts
}
