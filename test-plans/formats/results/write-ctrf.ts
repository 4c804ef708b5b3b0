import type { Language } from '../../common/language'
import type { RunDocument, Status } from '../../model/run'
import { getDocumentVerdict } from '../../releases/document-verdict'
import type { ReleaseStatus } from '../../releases/release-status'
import type { CaseEvaluation } from '../../verdicts/case'
import { evaluateRun } from '../../verdicts/run'
import { formatReasons, getExportedStatus, isRehearsed, listMeasuredValues } from './exported'

const ctrfStatuses = {
  passed: 'passed',
  failed: 'failed',
  skipped: 'skipped',
  untested: 'pending',
  blocked: 'other',
} as const satisfies Record<Status, string>

function toCtrfTest(evaluation: CaseEvaluation, language: Language) {
  const { testCase, result, outcome, source } = evaluation
  const { criteria, required, section, tags } = testCase
  const tries = result.earlierTries ?? []
  return {
    testId: testCase.id,
    name: testCase.title || testCase.id,
    status: ctrfStatuses[getExportedStatus(evaluation)],
    rawStatus: outcome,
    duration: Math.round(result.seconds * 1000),
    suite: section ? section.split(' > ') : undefined,
    message: formatReasons(evaluation, language) || undefined,
    tags: tags.length > 0 ? tags : undefined,
    ...(tries.length > 0 && {
      retries: tries.length,
      retryAttempts: tries.map((status, index) => ({ attempt: index + 1, status: ctrfStatuses[status] })),
      flaky: outcome === 'passed' && tries.includes('failed'),
    }),
    extra: {
      storeproof: { source, criteria, required, measurements: Object.fromEntries(listMeasuredValues(evaluation)) },
    },
  }
}

export function writeCtrf(document: RunDocument, language: Language, releaseStatus?: ReleaseStatus): string {
  const { game, run, plan } = document
  const runEvaluation = evaluateRun(document)
  const { cases } = runEvaluation
  const { criteria, readiness } = getDocumentVerdict(document, runEvaluation, { releaseStatus })
  const tests = cases.map((evaluation) => toCtrfTest(evaluation, language))
  const counts = { passed: 0, failed: 0, skipped: 0, pending: 0, other: 0 }
  for (const { status } of tests) counts[status]++
  const verdicts = Object.fromEntries(criteria.map(({ criterion, verdict }) => [criterion.id, verdict]))
  const results = {
    tool: { name: 'Storeproof' },
    summary: {
      tests: tests.length,
      ...counts,
      start: Math.round(run.startedAt),
      stop: Math.round(run.finishedAt ?? run.startedAt),
    },
    environment: {
      reportName: plan.title,
      appName: game.name,
      appVersion: run.release,
      buildName: run.build,
      testEnvironment: isRehearsed(cases) ? 'rehearsal' : run.environment,
    },
    tests,
    extra: { storeproof: { readiness, criteria: verdicts, codeHash: run.codeHash } },
  }
  return `${JSON.stringify({ reportFormat: 'CTRF', specVersion: '1.0.0', runId: run.id, results }, null, 2)}\n`
}
