import type { Language } from '../../common/language'
import type { Case, Plan } from '../../model/plan'
import { joinList, writeWait } from './cells'
import { columnFields, columnNames, formatBoolean, type ColumnField } from './column-messages'
import { serializePlan } from './plan-file'

type Row = Partial<Record<ColumnField, string>>

function createCaseRows(testCase: Case, language: Language): Row[] {
  const { id, title, section, preconditions, notApplicable, drill, steps, measurements } = testCase
  const rows = Array.from({ length: Math.max(1, steps.length, measurements.length) }, (_, index): Row => {
    const step = steps[index]
    const measurement = measurements[index]
    return {
      // On every row, so that a case's rows stay together when the sheet is sorted or filtered by id.
      id,
      ...(step && { stepNumber: String(index + 1), ...step, wait: writeWait(step.wait) }),
      ...(measurement && {
        measurementId: measurement.id,
        measurementLabel: measurement.label,
        measurementType: measurement.type,
        measurementUnit: measurement.unit,
        measurementExpect: measurement.expect,
        measurementRequired: formatBoolean(measurement.required)[language],
      }),
    }
  })
  const lists = { criteria: joinList(testCase.criteria), tags: joinList(testCase.tags) }
  const required = formatBoolean(testCase.required)[language]
  return rows.with(0, { ...rows[0], title, section, preconditions, notApplicable, drill, required, ...lists })
}

/** Returns a header and one row per step. The first data row also has the plan's title and settings. */
export function writePlanRows(plan: Plan, language: Language): string[][] {
  const { title, cases, ...settings } = serializePlan({ ...plan, cases: [] })
  const [first, ...rest] = plan.cases.flatMap((testCase) => createCaseRows(testCase, language))
  const rows: Row[] = [{ ...first, planTitle: plan.title, planSettings: JSON.stringify(settings) }, ...rest]
  return [
    columnFields.map((field) => columnNames[field][language]),
    ...rows.map((row) => columnFields.map((field) => row[field] ?? '')),
  ]
}
