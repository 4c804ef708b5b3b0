import { describe, expect, test } from 'vitest'
import { createCase, createPlan } from '../../model/plan'
import { evaluateRun } from '../../verdicts/run'
import { createImportedRun } from './imported'
import { matchToPlan } from './match'
import { readCtrf } from './read-ctrf'
import { readJest } from './read-jest'
import { readJunit } from './read-junit'

const toDocument = (imported) => createImportedRun(imported, { runId: 'run', name: 'file' })
const listMarks = (imported) => toDocument(imported).results.map(({ caseId, mark }) => `${caseId}: ${mark}`)
const readSuite = (inner, attributes = '') => readJunit(`<testsuite name="S" ${attributes}>${inner}</testsuite>`)

describe('JUnit', () => {
  test.each([
    ['<testcase name="a"/>', 'passed'],
    ['<testcase name="a"><failure>boom</failure></testcase>', 'failed'],
    ['<testcase name="a"><failure/></testcase>', 'failed'],
    ['<testcase name="a"><error/><skipped/></testcase>', 'failed'],
    ['<testcase name="a" status="passed"><Failure/></testcase>', 'failed'],
    ['<testcase name="a" status="FAILED"/>', 'failed'],
    ['<testcase name="a" status="disabled"/>', 'skipped'],
    ['<testcase name="a" status="run" result="skipped"/>', 'skipped'],
    ['<testcase name="a" status="untested"/>', 'untested'],
    ['<testcase name="a" status="panicked"><failure/></testcase>', 'failed'],
    ['<testcase name="a" status="postponed"><skipped/></testcase>', 'skipped'],
    ['<testcase name="a"><flakyFailure/></testcase>', 'passed'],
    [
      '<testcase name="a"><failure/><properties><property name="status" value="passed"/></properties></testcase>',
      'failed',
    ],
  ])('%s is %s', (xml, mark) => expect(listMarks(readSuite(xml))).toEqual([`S > a: ${mark}`]))

  test('counts suites inside suites, and tests that share a name', () => {
    const xml =
      '<testsuite name="T"><testcase name="a"/></testsuite><testcase name="a#2"/><testcase name="a"/><testcase name="a"><error/></testcase>'
    expect(listMarks(readSuite(xml))).toEqual([
      'S > T > a: passed',
      'S > a#2: passed',
      'S > a: passed',
      'S > a#3: failed',
    ])
  })

  test('a failure outside any test is kept', () => {
    const failed = ['S > a: passed', 'S > (suite): failed']
    expect(listMarks(readSuite('<testcase name="a"/><error message="no module"/>'))).toEqual(failed)
    expect(listMarks(readSuite('<testcase name="a"/>', 'errors="1"'))).toEqual(failed)
  })

  test('keeps the message, the stack and the output of a failure, without ANSI colors', () => {
    const xml =
      '<testcase name="a" time="1,5"><failure message="got 2"><![CDATA[\u001B[31mWorker:10\u001B[0m]]></failure><system-out>log</system-out></testcase>'
    expect(readSuite(xml, 'timestamp="2026-01-01T09:00:00"')).toMatchObject({
      startedAt: Date.UTC(2026, 0, 1, 9),
      tests: [{ seconds: 1.5, notes: 'got 2\nWorker:10\nlog' }],
    })
  })

  test.each([
    ['<testsuite>\n<testcase name="a"/>\n<testca', 'line 3: the XML is cut short'],
    ['<html></html>', 'not JUnit XML: it starts with <html>'],
    ['<!DOCTYPE x [<!ENTITY e "x">]><testsuite name="&e;"/>', 'undefined entity'],
    ['<testsuite>'.repeat(101), 'nested more than 100'],
    [`<testsuite name="${'x'.repeat(2001)}"><testcase/></testsuite>`, 'limit of 2,000 characters'],
    ['<testsuites/>', 'it holds no tests'],
  ])('rejects an invalid file (%#)', (xml, message) => expect(() => toDocument(readJunit(xml))).toThrow(message))
})

describe('Jest', () => {
  const tests = [
    { ancestorTitles: ['Queue'], title: 'pays', status: 'passed', failureMessages: {} },
    { ancestorTitles: [], title: 'retries', status: 'failed', failureMessages: ['boom'] },
    { ancestorTitles: [], title: 'later', status: 'todo' },
  ]
  test.each([
    { testFilePath: 'ReplicatedStorage/q.spec', testResults: tests },
    { name: 'C:\\work\\q.spec', assertionResults: tests, status: 'failed' },
  ])('reads both layouts, with the same ids on any machine', (file) => {
    expect(listMarks(readJest({ testResults: [file] }))).toEqual([
      'q.spec > Queue > pays: passed',
      'q.spec > retries: failed',
      'q.spec > later: skipped',
    ])
  })

  test('a file that failed with no tests in it is a failure, and so is a failed run', () => {
    const { tests: read } = readJest({
      testResults: [{ testFilePath: 'a', testResults: [], failureMessage: 'no module' }],
    })
    expect(read).toMatchObject([{ status: 'failed', notes: 'no module' }])
    expect(listMarks(readJest({ testResults: [{ status: 'FAILED', testResults: [tests[0]] }] }))).toContain(
      '(suite): failed',
    )
    expect(listMarks(readJest({ success: false, testResults: [{ testResults: [tests[0]] }] }))).toContain(
      '(suite): failed',
    )
  })
})

describe('CTRF', () => {
  const read = (...tests) => readCtrf({ results: { tests } }).tests
  test.each([
    ['pending', '', 'untested'],
    ['Pending', '', 'untested'],
    ['other', 'quarantined', 'untested'],
    ['other', 'blocked', 'blocked'],
    ['other', 'timedOut', 'failed'],
    ['other', 'passed', 'untested'],
    ['failed', 'passed', 'failed'],
  ])('%s with the raw status %j is %s', (status, rawStatus, mark) => {
    expect(read({ name: 'a', status, rawStatus })[0].status).toBe(mark)
  })

  test('shows retries, whether or not the last attempt is listed', () => {
    const failed = { status: 'failed' }
    for (const retryAttempts of [
      [failed, failed],
      [failed, failed, { status: 'passed' }],
    ]) {
      expect(read({ name: 'a', status: 'passed', retries: 2, retryAttempts })[0].earlierTries).toEqual([
        'failed',
        'failed',
      ])
    }
  })

  test('a test without a status is rejected', () => {
    expect(() => read({ name: 'a' })).toThrow('results.tests[0].status is missing')
  })
})

test.each([
  ['a JUnit status', () => readSuite('<testcase name="a" status="faild"/>')],
  ['a JUnit result', () => readSuite('<testcase name="a" status="run" result="faild"/>')],
  ['a JUnit property', () => readSuite('<testcase name="a"><property name="status" value="faild"/></testcase>')],
  ['a Jest test', () => readJest({ testResults: [{ testResults: [{ title: 'a', status: 'faild' }] }] })],
  ['a Jest file', () => readJest({ testResults: [{ name: 'a', status: 'faild' }] })],
  ['CTRF', () => readCtrf({ results: { tests: [{ name: 'a', status: 'faild' }] } })],
])('a misspelled status in %s is rejected, because it may be a failure', (_, read) => {
  expect(read).toThrow('"a" has the unknown status "faild"')
})

describe('matching a plan', () => {
  const plan = createPlan({
    cases: ['dup', 'ttl', 'C7', '3'].map((id) => createCase({ id, title: id, criteria: ['idempotency'] })),
  })
  const listOutcomes = (document) =>
    evaluateRun(document).cases.map(({ testCase, outcome }) => `${testCase.id}: ${outcome}`)

  test('matches by id, keeps unmatched tests and leaves unmatched cases untested', () => {
    const xml =
      '<testcase name="x"><properties><property name="test_id" value="C7"/></properties></testcase><testcase name="[dup] pays"/><testcase id="3" name="retries[3]"/>'
    const { document, matched, added } = matchToPlan(toDocument(readSuite(xml)), plan)
    expect(listOutcomes(document)).toEqual([
      'dup: passed',
      'ttl: untested',
      'C7: passed',
      '3: untested',
      'S > retries[3]: passed',
    ])
    expect([matched, added]).toEqual([2, 1])
  })

  test('a failure is kept when the plan’s case lacks the missed measurement', () => {
    const imported = toDocument(readSuite('<testcase name="dup"/>'))
    imported.plan.cases[0].measurements = [
      { id: 'n', label: '', type: 'number', unit: '', expect: '1', required: true },
    ]
    imported.results[0].measurements = { n: '2' }
    expect(listOutcomes(matchToPlan(imported, plan).document)).toContain('dup: failed')
  })

  test('a second test of a case also fails the case’s criteria', () => {
    const { document } = matchToPlan(
      toDocument(readSuite('<testcase name="a @dup"/><testcase name="b @dup"><failure/></testcase>')),
      plan,
    )
    expect(evaluateRun(document).criteria.find(({ criterion }) => criterion.id === 'idempotency').verdict).toBe('fail')
  })
})
