import { SaxesParser } from 'saxes'
import { readNumber } from '../../model/parse-values'
import type { Status } from '../../model/run'
import { checkCount, checkNesting, createLineError } from '../limits'
import { qualifyDuplicateTests, type TestFileEntry } from './file-paths'
import {
  createSuiteFailure,
  joinNotes,
  parseStatus,
  throwUnknownStatus,
  type ImportedResults,
  type ImportedTest,
} from './imported'
import { messages } from './messages'

type Attributes = Record<string, string | undefined>

interface Suite {
  name: string
  section: string
  filePath: string | undefined
  declaredFailures: number
  failuresBefore: number
}

const runPropertyNames = ['release', 'build', 'environment', 'codeHash'] as const
const statusPrecedence: Status[] = ['failed', 'blocked', 'untested', 'skipped', 'passed']
const mergeStatuses = (a: Status, b: Status): Status =>
  statusPrecedence.indexOf(a) < statusPrecedence.indexOf(b) ? a : b
const joinSection = (section: string, name: string): string =>
  section && name ? `${section} > ${name}` : section || name

/** JUnit timestamps have no time zone, and most tools write UTC. */
function parseTimestamp(timestamp: string): number {
  return Date.parse(/T[\d:.]+$/.test(timestamp) ? `${timestamp}Z` : timestamp)
}

function parseSeconds(time = ''): number {
  return Number(time) || (readNumber(time) ?? Number(time.replace(',', '.')))
}

function toImportedTest(attributes: Attributes, suite: Suite | undefined): ImportedTest {
  const { id, name = '', classname = '', time } = attributes
  const section = suite?.section ?? ''
  return {
    // A numeric `id` is the test's index, which does not identify a case.
    id: id && /\D/.test(id) ? id : undefined,
    section: classname === suite?.name || classname === name ? section : joinSection(section, classname),
    name: name || classname,
    status: 'passed',
    seconds: parseSeconds(time),
    notes: '',
  }
}

function readProperty(test: ImportedTest, name: string, value: string): void {
  if (/^((test|case|testcase)[_-]?)?id$/i.test(name)) test.id = value
  else if (name === 'required') test.optional = value === 'false'
  else if (name === 'tag') {
    test.tags ??= []
    test.tags.push(value)
  } else if (name === 'criterion' && value) {
    test.criteria ??= []
    test.criteria.push(value)
  } else if (name.startsWith('measurement.')) {
    test.measurements ??= {}
    test.measurements[name.slice('measurement.'.length)] = value
  }
}

class JunitReader {
  readonly results: ImportedResults = { tests: [] }
  readonly testFiles: TestFileEntry[] = []
  private readonly suites: Suite[] = []
  private failureCount = 0
  private test: ImportedTest | undefined
  private unknownStatus: string | undefined
  private notes: (string | undefined)[] = []
  private output: string[] = []
  /** The text content of the innermost open element. */
  text = ''

  open(tag: string, attributes: Attributes): void {
    this.text = ''
    if (tag === 'testcase') {
      if (this.test) this.addTest(this.test)
      this.test = toImportedTest(attributes, this.suites.at(-1))
      const filePath = attributes.file || this.suites.at(-1)?.filePath
      if (filePath) this.testFiles.push([this.test, filePath])
      this.readStatus(this.test, attributes.status)
      this.readStatus(this.test, attributes.result)
    } else if (tag === 'testsuite' || tag === 'testsuites') {
      const { name = '', failures, errors, timestamp } = attributes
      const isRoot = this.suites.length === 0
      if (isRoot) this.results.title = name
      if (timestamp) this.results.startedAt ||= parseTimestamp(timestamp)
      this.suites.push({
        name,
        section: isRoot && tag === 'testsuites' ? '' : joinSection(this.suites.at(-1)?.section ?? '', name),
        filePath: attributes.file || this.suites.at(-1)?.filePath,
        declaredFailures: (Number(failures) || 0) + (Number(errors) || 0),
        failuresBefore: this.failureCount,
      })
    }
  }

  close(tag: string, attributes: Attributes): void {
    const { test, text } = this
    if (tag === 'testsuite' || tag === 'testsuites') this.closeSuite()
    else if (test) this.closeInTest(test, tag, attributes)
    else if (tag === 'failure' || tag === 'error') {
      this.addTest(createSuiteFailure(this.suites.at(-1)?.section ?? '', joinNotes([attributes.message, text])))
    } else if (tag === 'property') {
      const propertyName = runPropertyNames.find((name) => name === attributes.name)
      if (propertyName) this.results[propertyName] ??= attributes.value
    }
  }

  private closeInTest(test: ImportedTest, tag: string, attributes: Attributes): void {
    switch (tag) {
      case 'testcase':
        return this.addTest(test)
      case 'failure':
      case 'error':
      case 'skipped':
        test.status = mergeStatuses(test.status, tag === 'skipped' ? 'skipped' : 'failed')
        this.notes.push(attributes.message, this.text)
        return
      case 'rerunfailure':
      case 'rerunerror':
      case 'flakyfailure':
      case 'flakyerror':
        if (tag.startsWith('rerun')) test.status = 'failed'
        test.earlierTries ??= []
        test.earlierTries.push('failed')
        this.notes.push(attributes.message)
        return
      case 'system-out':
      case 'system-err':
        this.output.push(this.text)
        return
      case 'property': {
        const { name = '', value = this.text.trim() } = attributes
        return name === 'status' ? this.readStatus(test, value) : readProperty(test, name, value)
      }
    }
  }

  private readStatus(test: ImportedTest, statusText: string | undefined): void {
    if (!statusText) return
    const status = parseStatus(statusText)
    if (status) test.status = mergeStatuses(test.status, status)
    else this.unknownStatus = statusText
  }

  private closeSuite(): void {
    const suite = this.suites.pop()
    if (!suite?.declaredFailures || this.failureCount > suite.failuresBefore) return
    this.addTest(createSuiteFailure(suite.section, `failures + errors = ${suite.declaredFailures}`))
  }

  private addTest(test: ImportedTest): void {
    // A tool-specific status, such as "panicked", is accepted if a <failure> or <skipped> element determines the
    // result.
    if (this.unknownStatus && test.status === 'passed') throwUnknownStatus(this.unknownStatus, test.name)
    this.unknownStatus = undefined
    if (test.status === 'failed') this.failureCount++
    if (this.notes.length + this.output.length > 0) {
      test.notes = joinNotes(test.status === 'failed' ? [...this.notes, ...this.output] : this.notes)
      this.notes = []
      this.output = []
    }
    this.test = undefined
    this.results.tests.push(test)
    checkCount('cases', this.results.tests.length)
  }
}

// XML forbids control characters, but test runners still copy colored terminal output into it.
const ignoredErrorPattern = /disallowed character\.|malformed character entity/
const truncationErrorPattern = /unclosed tag|unexpected end/

const commonTags = new Set(['testcase', 'testsuite', 'failure', 'skipped'])
const getLocalName = (name: string): string =>
  commonTags.has(name) ? name : name.slice(name.indexOf(':') + 1).toLowerCase()

export function readJunit(xml: string): ImportedResults {
  const reader = new JunitReader()
  const parser = new SaxesParser()
  let depth = 0
  parser.on('error', ({ message }) => {
    if (ignoredErrorPattern.test(message)) return
    const cause = message.replace(/^\d+:\d+: |\.$/g, '')
    throw createLineError(
      parser.line,
      truncationErrorPattern.test(cause) ? messages.truncatedXml(cause) : messages.invalidXml(cause),
    )
  })
  parser.on('opentag', ({ name, attributes }) => {
    const tag = getLocalName(name)
    if (depth === 0 && tag !== 'testsuites' && tag !== 'testsuite') {
      throw createLineError(parser.line, messages.notJunit(name))
    }
    depth++
    checkNesting(depth, parser.line)
    reader.open(tag, attributes)
  })
  parser.on('closetag', ({ name, attributes }) => {
    depth--
    reader.close(getLocalName(name), attributes)
  })
  const appendText = (text: string): void => {
    reader.text += text
  }
  parser.on('text', appendText)
  parser.on('cdata', appendText)
  parser.write(xml.trimStart()).close()
  qualifyDuplicateTests(reader.testFiles)
  return reader.results
}
