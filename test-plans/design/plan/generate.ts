import type { Language } from '../../common/language'
import { builtinPlanIds, createBuiltinPlan } from '../../content/builtin-plans'
import { prepareSnippet } from '../../markdown/snippet'
import { fillPlaceholders } from '../../model/placeholders'
import { coreCriteria, createCase, type Case, type Plan, type Variable } from '../../model/plan'
import { getDataLabel, getDataNumber } from '../fields'
import { storeNames } from '../messages'
import { readNumberField } from '../numbers'
import {
  getMemoryKind,
  getStore,
  hasDataStore,
  lacksPermanentSource,
  listStructures,
  type Structure,
  type StructureKind,
} from '../recommend'
import { getInvisibilityTimeout } from '../retries'
import type { DataKind, DesignSheet } from '../sheet'
import { findDrillTarget, findDrillTargetCache } from './drill-target'
import { notApplicableReasons, planMessages } from './messages'

/** The ids of the built-in cases that test a structure of this `kind`. */
function listTemplateIds(kind: StructureKind, data: DataKind): string[] {
  switch (kind) {
    case 'queue':
      return hasDataStore(data)
        ? ['contention', 'skipped-remove', 'duplicate-job', 'short-queue']
        : ['two-consumers', 'redelivered-request', 'duplicate-request', 'short-queue', 'read-error', 'expired-request']
    case 'hashMap':
      return ['cache-expiry', 'cache-error', ...(hasDataStore(data) ? ['source-first'] : [])]
    case 'sortedMap':
      return ['top-range', 'score-contention', 'board-expiry', 'board-errors']
    case 'dataStore':
      return [
        ...(getStore(data) === 'queue' ? [] : ['source-contention', 'duplicate-change']),
        ...['commit-then-error', 'throttling', 'exit-during-retry'],
      ]
  }
}

/** The values of `data`, keyed by the built-in plans' variable names. Missing values remain run variables. */
function getVariableValues(data: DataKind): Map<string, string> {
  const values = {
    storeName: data.dataStoreName.trim(),
    [`${getMemoryKind(data)}Name`]: data.memoryStoreName.trim(),
    ttl: getDataNumber(data, 'ttl'),
    invisibilityTimeout: getInvisibilityTimeout(data),
    rangeCount: getDataNumber(data, 'readCount'),
  }
  return new Map(Object.entries(values).flatMap(([name, value]) => (value ? [[name, String(value)] as const] : [])))
}

const numbers = new Set(['ttl', 'invisibilityTimeout', 'rangeCount'])
const fenceOrProsePattern = /(```luau\n)([^]*?)(```)|[^`]+/g

function fillTemplate(template: Case, values: Map<string, string>, language: Language): Case {
  const fillText = (text: string): string =>
    text.replace(fenceOrProsePattern, (match, opening?: string, code = '', closing = '') =>
      opening
        ? opening + prepareSnippet(code, { values, numericNames: numbers, language }) + closing
        : fillPlaceholders(match, values),
    )
  return {
    ...template,
    preconditions: fillText(template.preconditions),
    steps: template.steps.map((step) => ({
      action: fillText(step.action),
      expected: fillText(step.expected),
      wait: fillText(step.wait),
    })),
    measurements: template.measurements.map((measurement) => ({
      ...measurement,
      expect: fillText(measurement.expect),
    })),
  }
}

const joinParagraphs = (...texts: (string | false)[]): string => texts.filter(Boolean).join('\n\n')

/** Without this case, a design that stores currency only in MemoryStore would generate a plan that can pass. */
function createPermanentSourceCase(data: DataKind, language: Language): Case {
  const { title, steps } = planMessages.permanentSourceCase
  return createCase({
    id: `permanent-source-${data.id}`,
    title: `${title[language]} (${getDataLabel(data)[language]})`,
    section: getDataLabel(data)[language],
    criteria: ['durability'],
    steps: steps.map(([action, expected]) => ({ action: action[language], expected: expected[language], wait: '' })),
  })
}

/** Selects the built-in cases that apply to `sheet`, and substitutes the sheet's names and numbers. */
export function generatePlan(sheet: DesignSheet, language: Language): Plan {
  const builtinPlans = builtinPlanIds.map((id) => createBuiltinPlan(id, language))
  const templates = new Map(builtinPlans.flatMap(({ cases }) => cases).map((testCase) => [testCase.id, testCase]))
  function getTemplate(id: string): Case {
    const testCase = templates.get(id)
    if (!testCase) throw new Error(`No built-in case has the id "${id}"`)
    return testCase
  }

  const drillTarget = findDrillTarget(sheet)
  const cache = findDrillTargetCache(sheet)
  function createDataCase(id: string, data: DataKind, { field }: Structure): Case {
    const testCase = fillTemplate(getTemplate(id), getVariableValues(data), language)
    const label = getDataLabel(data)[language]
    const isSharded = field === 'memoryStoreName' && (getDataNumber(data, 'shards') ?? 1) > 1
    // Evidence must never pass a case about a structure that the drill did not access.
    const isDrillTarget = data === (testCase.drill === 'ttlLoss' ? cache : drillTarget)
    return {
      ...testCase,
      id: `${id}-${data.id}`,
      title: `${testCase.title} (${label})`,
      section: label,
      drill: isDrillTarget ? testCase.drill : '',
      preconditions: joinParagraphs(testCase.preconditions, isSharded && planMessages.sharded[language]),
    }
  }

  const dataCases = sheet.data.flatMap((data) => [
    ...(lacksPermanentSource(data) ? [createPermanentSourceCase(data, language)] : []),
    ...listStructures(data).flatMap((structure) =>
      listTemplateIds(structure.kind, data).map((id) => createDataCase(id, data, structure)),
    ),
  ])
  const names = sheet.data
    .flatMap(listStructures)
    .flatMap(({ kind, name }) => (name ? [`- ${storeNames[kind][language]} \`${name}\``] : []))
  const isolation = getTemplate('isolation')
  const nameList = names.length > 0 && joinParagraphs(planMessages.names[language], [...new Set(names)].join('\n'))
  const cases = [
    { ...isolation, preconditions: joinParagraphs(isolation.preconditions, nameList) },
    ...dataCases,
    getTemplate('log-hygiene'),
  ]

  return {
    title: planMessages.title[language],
    description: planMessages.description[language],
    variables: listVariables(cases, builtinPlans, sheet),
    criteria: coreCriteria
      .filter((id) => !cases.some(({ criteria }) => criteria.includes(id)))
      .map((id) => ({ id, title: '', notApplicable: notApplicableReasons[id][language] })),
    cases,
  }
}

/**
 * The variables that `cases` reference. `maxAttempts` is always included, because the drills read their bound from it.
 */
function listVariables(cases: Case[], builtinPlans: Plan[], sheet: DesignSheet): Variable[] {
  const text = JSON.stringify(cases)
  const builtinVariables = builtinPlans.flatMap(({ variables }) => variables)
  const maxAttempts = readNumberField(sheet, 'maxAttempts')
  return builtinVariables
    .filter((variable) => variable === builtinVariables.find(({ name }) => name === variable.name))
    .filter(({ name }) => name === 'maxAttempts' || text.includes(`{${name}}`))
    .map((variable) =>
      variable.name === 'maxAttempts' && maxAttempts ? { ...variable, default: String(maxAttempts) } : variable,
    )
}
