import * as v from 'valibot'
import { parseWithSchema } from '../validate'
import { getUniqueSuffixes } from './file-paths'
import {
  createSuiteFailure,
  joinNotes,
  parseStatus,
  throwUnknownStatus,
  type ImportedResults,
  type ImportedTest,
} from './imported'

// Luau encodes an empty table as {} or [] alike.
const createListSchema = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(
    v.nullish(v.unknown(), []),
    v.transform((value) => (typeof value === 'object' && Object.keys(value ?? {}).length === 0 ? [] : value)),
    v.array(item),
  )
const optionalString = v.nullish(v.string(), '')
const optionalNumber = v.nullish(v.number(), 0)

const testSchema = v.object({
  ancestorTitles: createListSchema(v.string()),
  title: optionalString,
  fullName: optionalString,
  status: v.string(),
  duration: optionalNumber,
  failureMessages: createListSchema(v.string()),
  invocations: optionalNumber,
})

// `jest --json` writes name and assertionResults; Jest Roblox keeps Jest's inner testFilePath and testResults.
const fileSchema = v.object({
  name: optionalString,
  testFilePath: optionalString,
  status: optionalString,
  message: optionalString,
  failureMessage: optionalString,
  testExecError: v.nullish(v.unknown()),
  numFailingTests: optionalNumber,
  assertionResults: createListSchema(testSchema),
  testResults: createListSchema(testSchema),
})

const reportSchema = v.object({
  startTime: optionalNumber,
  success: v.nullish(v.boolean()),
  wasInterrupted: v.nullish(v.boolean()),
  testResults: createListSchema(fileSchema),
})

const maxEarlierTries = 100
const hasFailure = (tests: ImportedTest[]): boolean => tests.some(({ status }) => status === 'failed')

type TestFile = v.InferOutput<typeof fileSchema>

const getFilePath = ({ name, testFilePath }: TestFile): string => name || testFilePath

/** Rojo names an `init` script after its directory, so the directory is always part of that file's name. */
const getMinSuffixLength = (segments: readonly string[]): number => (segments.at(-1)?.startsWith('init.') ? 2 : 1)

function toImportedTests(file: TestFile, fileName: string): ImportedTest[] {
  const tests = [...file.assertionResults, ...file.testResults].map((test): ImportedTest => {
    const retries = Math.min(test.invocations - 1, maxEarlierTries)
    const name = test.title || test.fullName
    return {
      section: [fileName, ...test.ancestorTitles].filter(Boolean).join(' > '),
      name,
      status: parseStatus(test.status) ?? throwUnknownStatus(test.status, name),
      seconds: test.duration / 1000,
      notes: joinNotes(test.failureMessages),
      earlierTries: Array.from({ length: retries }, () => 'failed'),
    }
  })
  const message = file.failureMessage || file.message
  const status = file.status && (parseStatus(file.status) ?? throwUnknownStatus(file.status, fileName))
  const failed = status === 'failed' || file.testExecError || file.failureMessage || file.numFailingTests > 0
  if (!failed || (hasFailure(tests) && !file.testExecError)) return tests
  const { message: errorMessage = '' } = Object(file.testExecError) as { message?: unknown }
  return [...tests, createSuiteFailure(fileName, joinNotes([message || String(errorMessage)]))]
}

export function readJest(value: unknown): ImportedResults {
  const report = parseWithSchema(reportSchema, value)
  const fileNames = getUniqueSuffixes(report.testResults.map(getFilePath), getMinSuffixLength)
  const tests = report.testResults.flatMap((file) => toImportedTests(file, fileNames.get(getFilePath(file)) ?? ''))
  if (report.wasInterrupted) tests.push({ ...createSuiteFailure('', 'wasInterrupted = true'), status: 'blocked' })
  else if (report.success === false && !hasFailure(tests)) tests.push(createSuiteFailure('', 'success = false'))
  return { startedAt: report.startTime, tests }
}
