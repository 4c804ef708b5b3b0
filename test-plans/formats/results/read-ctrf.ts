import * as v from 'valibot'
import type { Status } from '../../model/run'
import { parseWithSchema } from '../validate'
import { qualifyDuplicateTests, type TestFileEntry } from './file-paths'
import {
  createSuiteFailure,
  joinNotes,
  parseStatus,
  throwUnknownStatus,
  type ImportedResults,
  type ImportedTest,
} from './imported'

const optionalString = v.nullish(v.string(), '')
const optionalNumber = v.nullish(v.number(), 0)
const optionalStrings = v.nullish(v.array(v.string()), [])

/** The fields that Storeproof's export adds. Other tools store arbitrary data in `extra`. */
const extraSchema = v.object({
  storeproof: v.object({
    criteria: v.array(v.pipe(v.string(), v.nonEmpty())),
    required: v.boolean(),
    measurements: v.record(v.string(), v.string()),
  }),
})

const testSchema = v.object({
  id: optionalString,
  testId: optionalString,
  name: v.string(),
  status: v.string(),
  rawStatus: optionalString,
  filePath: v.fallback(optionalString, ''),
  duration: optionalNumber,
  // A single string before version 1 of the format.
  suite: v.nullish(v.union([v.array(v.string()), v.string()]), []),
  message: optionalString,
  trace: optionalString,
  tags: optionalStrings,
  retries: optionalNumber,
  flaky: v.nullish(v.boolean()),
  retryAttempts: v.nullish(v.array(v.object({ status: v.string(), message: optionalString })), []),
  extra: v.fallback(v.optional(extraSchema), undefined),
})

const reportSchema = v.object({
  results: v.object({
    tool: v.nullish(v.object({ name: optionalString })),
    summary: v.nullish(v.object({ start: optionalNumber, failed: optionalNumber })),
    environment: v.nullish(
      v.object({
        reportName: optionalString,
        appVersion: optionalString,
        commit: optionalString,
        buildName: optionalString,
        testEnvironment: optionalString,
      }),
    ),
    tests: v.array(testSchema),
    extra: v.fallback(
      v.nullish(v.object({ storeproof: v.nullish(v.object({ codeHash: optionalString })) })),
      undefined,
    ),
  }),
})

type CtrfTest = v.InferOutput<typeof testSchema>

function getStatus({ name, status, rawStatus }: CtrfTest): Status {
  if (status.trim().toLowerCase() === 'pending') return 'untested'
  const parsedStatus = parseStatus(status) ?? throwUnknownStatus(status, name)
  if (parsedStatus !== 'untested') return parsedStatus
  // `rawStatus` is tool-specific, so an unknown value is not an error.
  const parsedRawStatus = parseStatus(rawStatus)
  return !parsedRawStatus || parsedRawStatus === 'passed' ? 'untested' : parsedRawStatus
}

/** Some tools list the last attempt among the retries, and some give only a count. */
function getEarlierTries(test: CtrfTest): Status[] {
  const entries = test.retryAttempts.map(({ status }) => parseStatus(status) ?? 'untested')
  if (entries.length === 0) return test.retries > 0 || test.flaky ? ['failed'] : []
  const includesLast = entries.length > test.retries && test.retryAttempts.at(-1)?.status === test.status
  return includesLast ? entries.slice(0, -1) : entries
}

function toImportedTest(test: CtrfTest): ImportedTest {
  const storeproofFields = test.extra?.storeproof
  return {
    id: test.testId || (/^[\da-f-]{36}$/i.test(test.id) ? undefined : test.id),
    section: [test.suite].flat().join(' > '),
    name: test.name,
    status: getStatus(test),
    seconds: test.duration / 1000,
    notes: joinNotes([...test.retryAttempts.map(({ message }) => message), test.message, test.trace]),
    tags: test.tags,
    criteria: storeproofFields?.criteria,
    optional: storeproofFields?.required === false,
    measurements: storeproofFields?.measurements,
    earlierTries: getEarlierTries(test),
  }
}

export function readCtrf(value: unknown): ImportedResults {
  const { tool, summary, environment, extra, tests: entries } = parseWithSchema(reportSchema, value).results
  const testFiles: TestFileEntry[] = []
  const tests = entries.map((entry) => {
    const test = toImportedTest(entry)
    if (entry.filePath) testFiles.push([test, entry.filePath])
    return test
  })
  qualifyDuplicateTests(testFiles)
  if (summary?.failed && !tests.some(({ status }) => status === 'failed')) {
    tests.push(createSuiteFailure('', `summary.failed = ${summary.failed}`))
  }
  return {
    title: environment?.reportName || tool?.name,
    release: environment?.appVersion,
    build: environment?.commit || environment?.buildName,
    environment: environment?.testEnvironment,
    codeHash: extra?.storeproof?.codeHash,
    startedAt: summary?.start,
    tests,
  }
}
