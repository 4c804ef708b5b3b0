import type { Language } from '../../common/language'
import { getCriterionName, sourceNames, statusNames } from '../../model/messages'
import { getPlanCriteria } from '../../model/plan'
import type { RunDocument } from '../../model/run'
import { evaluateRun } from '../../verdicts/run'
import type { CsvCell } from '../csv'
import { columnNames, formatBoolean } from '../plans/column-messages'
import { describeMeasurement, formatReasons } from './exported'
import { messages } from './messages'

const header = [
  columnNames.id,
  columnNames.title,
  columnNames.section,
  messages.statusColumn,
  messages.sourceColumn,
  columnNames.criteria,
  columnNames.required,
  messages.measurementsColumn,
  messages.notesColumn,
  messages.bugColumn,
  messages.secondsColumn,
  messages.releaseColumn,
  messages.buildColumn,
]

/** Returns a header and one row per case. */
export function writeRunRows(document: RunDocument, language: Language): CsvCell[][] {
  const { run, plan } = document
  const criterionNames = new Map(
    getPlanCriteria(plan).map((criterion) => [criterion.id, getCriterionName(criterion)[language]]),
  )
  const rows = evaluateRun(document).cases.map((evaluation) => {
    const { testCase, result, outcome, source, measurements } = evaluation
    return [
      testCase.id,
      testCase.title,
      testCase.section,
      statusNames[outcome][language],
      outcome === 'untested' ? '' : sourceNames[source][language],
      testCase.criteria.map((id) => criterionNames.get(id) ?? id).join(', '),
      formatBoolean(testCase.required)[language],
      measurements
        .filter(({ state }) => state !== 'empty')
        .map(describeMeasurement)
        .join('\n'),
      formatReasons(evaluation, language),
      result.bugUrl,
      result.seconds,
      run.release,
      result.carriedFrom?.build ?? run.build,
    ]
  })
  return [header.map((name) => name[language]), ...rows]
}
