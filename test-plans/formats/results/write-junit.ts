import type { Language } from '../../common/language'
import { statusNames } from '../../model/messages'
import type { RunDocument } from '../../model/run'
import { getDocumentVerdict } from '../../releases/document-verdict'
import type { ReleaseStatus } from '../../releases/release-status'
import type { CaseEvaluation } from '../../verdicts/case'
import { evaluateRun } from '../../verdicts/run'
import { formatReasons, getExportedStatus, isRehearsed, listMeasuredValues } from './exported'

type Property = readonly [name: string, value: string]

const invalidXmlCharacters = /[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu
const escapeXml = (text: string, special: RegExp): string =>
  text.replace(invalidXmlCharacters, '\uFFFD').replace(special, (character) => `&#${character.charCodeAt(0)};`)
const escapeText = (text: string): string => escapeXml(text, /[<>&\r]/g)

function renderElement(
  tag: string,
  attributes: Record<string, string | number>,
  children: string | string[] = '',
): string[] {
  const pairs = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${escapeXml(String(value), /[<>&"\t\n\r]/g)}"`,
  )
  const opening = `<${tag}${pairs.join('')}`
  if (children.length === 0) return [`${opening}/>`]
  if (typeof children === 'string') return [`${opening}>${escapeText(children)}</${tag}>`]
  return [`${opening}>`, ...children.map((line) => `  ${line}`), `</${tag}>`]
}

const renderProperties = (pairs: readonly Property[]): string[] =>
  renderElement(
    'properties',
    {},
    pairs.flatMap(([name, value]) => renderElement('property', { name, value })),
  )

function renderOutcome(evaluation: CaseEvaluation, language: Language): string[] {
  const status = getExportedStatus(evaluation)
  const reasons = formatReasons(evaluation, language)
  if (status === 'passed') return reasons ? renderElement('system-out', {}, reasons) : []
  const name = statusNames[evaluation.outcome][language]
  if (status === 'failed') return renderElement('failure', { message: reasons.split('\n')[0] || name }, reasons)
  // JUnit has no untested or blocked status. The `status` property distinguishes them from skipped.
  return renderElement('skipped', { message: name }, reasons)
}

function renderTestCase(evaluation: CaseEvaluation, classname: string, language: Language): string[] {
  const { testCase, result, source } = evaluation
  const status = getExportedStatus(evaluation)
  const failedTries = result.earlierTries?.filter((tryStatus) => tryStatus === 'failed') ?? []
  return renderElement(
    'testcase',
    { name: testCase.title || testCase.id, classname, time: result.seconds.toFixed(3) },
    [
      ...renderProperties([
        ['id', testCase.id],
        ['status', status],
        ['source', source],
        ['required', String(testCase.required)],
        ...testCase.criteria.map((id): Property => ['criterion', id]),
        ...testCase.tags.map((tag): Property => ['tag', tag]),
        ...listMeasuredValues(evaluation).map(([id, value]): Property => [`measurement.${id}`, value]),
      ]),
      ...renderOutcome(evaluation, language),
      ...failedTries.flatMap(() => renderElement(status === 'failed' ? 'rerunFailure' : 'flakyFailure', {})),
    ],
  )
}

function computeTotals(cases: readonly CaseEvaluation[]): Record<string, string | number> {
  const statuses = cases.map(getExportedStatus)
  const failures = statuses.filter((status) => status === 'failed').length
  const skipped = statuses.filter((status) => status !== 'passed').length - failures
  const time = cases.reduce((sum, { result }) => sum + result.seconds, 0).toFixed(3)
  return { tests: cases.length, failures, errors: 0, skipped, time }
}

export function writeJunit(document: RunDocument, language: Language, releaseStatus?: ReleaseStatus): string {
  const { run, plan } = document
  const runEvaluation = evaluateRun(document)
  const { cases } = runEvaluation
  const { readiness } = getDocumentVerdict(document, runEvaluation, { releaseStatus })
  const sections: CaseEvaluation[][] = []
  for (const evaluation of cases) {
    const lastSection = sections.at(-1)
    if (lastSection?.[0]?.testCase.section === evaluation.testCase.section) lastSection.push(evaluation)
    else sections.push([evaluation])
  }
  const timestamp = new Date(run.startedAt).toISOString().replace(/\.\d+Z$/, '')
  const runProperties = renderProperties([
    ['release', run.release],
    ['build', run.build],
    ...(run.codeHash ? [['codeHash', run.codeHash] satisfies Property] : []),
    ['environment', isRehearsed(cases) ? 'rehearsal' : run.environment],
    ['readiness', readiness],
  ])
  const suites = sections.flatMap((section) => {
    const name = section[0]?.testCase.section || plan.title
    const tests = section.flatMap((evaluation) => renderTestCase(evaluation, name, language))
    return renderElement('testsuite', { name, ...computeTotals(section), timestamp }, [...runProperties, ...tests])
  })
  const root = renderElement('testsuites', { name: plan.title, ...computeTotals(cases) }, suites)
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root.join('\n')}\n`
}
