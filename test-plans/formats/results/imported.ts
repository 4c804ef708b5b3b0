import { UserError } from '../../common/user-error'
import { createIdAllocator } from '../../model/ids'
import { createCase, createPlan, type Case } from '../../model/plan'
import { createResult, createRun, type CaseResult, type RunDocument, type Status } from '../../model/run'
import { suiteErrorTitle } from '../../model/suite-error'
import { checkCount } from '../limits'
import { addCustomCriteria } from '../plans/custom-criteria'
import { quoteValue } from '../validate'
import { messages } from './messages'

/** One test of a results file, independent of the format. */
export interface ImportedTest {
  /** The case id, if the file specifies one. */
  id?: string
  /** Its suites, as `A > B`. */
  section: string
  name: string
  status: Status
  seconds: number
  notes: string
  tags?: string[]
  criteria?: string[]
  optional?: boolean
  measurements?: Record<string, string>
  earlierTries?: Status[]
}

export interface ImportedResults {
  title?: string
  release?: string
  build?: string
  /** Present in Storeproof's export of a rehearsal. */
  codeHash?: string
  startedAt?: number
  /** `rehearsal` in Storeproof's export of a rehearsal, which must not be imported as a real result. */
  environment?: string
  tests: ImportedTest[]
}

const statusAliases: [Status, string[]][] = [
  ['passed', ['passed', 'pass', 'success', 'successful', 'ok', 'run', 'completed']],
  ['failed', ['failed', 'fail', 'failure', 'error', 'errored', 'broken', 'timedout', 'timeout', 'crashed']],
  ['skipped', ['skipped', 'skip', 'disabled', 'ignored', 'pending', 'todo', 'notrun', 'suppressed']],
  ['blocked', ['blocked']],
  ['untested', ['untested', 'other', 'unknown', 'undefined', 'incomplete', 'inconclusive', 'notexecuted', 'focused']],
]
const statusByAlias = new Map(
  statusAliases.flatMap(([status, aliases]) => aliases.map((statusText) => [statusText, status] as const)),
)

export function parseStatus(statusText: string): Status | undefined {
  return statusByAlias.get(statusText.toLowerCase().replace(/[\s_-]/g, ''))
}

/** An unknown `statusText` may be a misspelled failure, so it is an error instead of getting a default. */
export function throwUnknownStatus(statusText: string, testName: string): never {
  throw new UserError(messages.unknownStatus(quoteValue(testName), quoteValue(statusText)))
}

// eslint-disable-next-line no-control-regex
const ansiColorPattern = /\u001B\[[\d;]*m/g

/** Joins a failure's message and stack trace, omitting any part that the next part contains. */
export function joinNotes(parts: readonly (string | undefined)[]): string {
  const texts = parts.map((part) => part?.replace(ansiColorPattern, '').trim() ?? '').filter(Boolean)
  return texts.filter((text, index) => !texts[index + 1]?.includes(text)).join('\n')
}

/** Creates a synthetic test for a failure outside any test, such as a test file that did not load. */
export function createSuiteFailure(section: string, notes: string): ImportedTest {
  return { section, name: suiteErrorTitle, status: 'failed', seconds: 0, notes }
}

/** Returns `timestamp` (Unix milliseconds) if it is between 1970 and the year 9999. */
function validateTimestamp(timestamp: number | undefined): number | undefined {
  return timestamp !== undefined && timestamp > 0 && timestamp < Date.UTC(9999, 0) ? timestamp : undefined
}

function toCase(test: ImportedTest, id: string): Case {
  const { name, section, tags = [], criteria = [], optional } = test
  return createCase({ id, title: name, section, tags, criteria, required: !optional })
}

function toCaseResult(test: ImportedTest, id: string): CaseResult {
  const { status, seconds, notes, measurements = {}, earlierTries } = test
  const result = createResult(id, {
    mark: status,
    seconds: seconds > 0 && seconds < Infinity ? seconds : 0,
    notes,
    measurements,
  })
  if (earlierTries?.length) result.earlierTries = earlierTries
  return result
}

/** Run properties that do not come from the parsed results. */
interface ResultsFileInfo {
  runId: string
  name: string
}

/** A test without an id is identified by its suites and name, which are stable across results files. */
export function createImportedRun(imported: ImportedResults, file: ResultsFileInfo): RunDocument {
  const { tests, title, release = '', build = '' } = imported
  if (tests.length === 0) throw new UserError(messages.noTests)
  checkCount('cases', tests.length)
  const allocateId = createIdAllocator()
  const cases: Case[] = []
  const results: CaseResult[] = []
  for (const test of tests) {
    checkCount('suiteNameLength', test.section.length)
    const id = allocateId(test.id || (test.section ? `${test.section} > ${test.name}` : test.name) || '#')
    cases.push(toCase(test, id))
    results.push(toCaseResult(test, id))
  }
  const environment = imported.environment === 'rehearsal' ? 'rehearsal' : 'imported'
  const codeHash = environment === 'rehearsal' && imported.codeHash
  // 0 means that the file records no time. A copy or a checkout changes its modification time, so that is not used.
  const startedAt = validateTimestamp(imported.startedAt) ?? 0
  return {
    game: { id: '', name: '', liveExperienceId: '', testExperienceId: '' },
    run: createRun({
      id: file.runId,
      environment,
      release,
      build,
      startedAt,
      finishedAt: startedAt,
      ...(codeHash && { codeHash }),
    }),
    plan: addCustomCriteria(createPlan({ title: title || file.name, cases })),
    results,
  }
}
