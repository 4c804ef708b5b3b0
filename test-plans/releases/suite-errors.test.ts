import { describe, expect, test } from 'vitest'
import { getUniqueSuffixes } from '../formats/results/file-paths'
import { createImportedRun } from '../formats/results/imported'
import { readCtrf } from '../formats/results/read-ctrf'
import { readJest } from '../formats/results/read-jest'
import { readJunit } from '../formats/results/read-junit'
import { compareRuns } from './compare-runs'

type TestFile = [path: string, tests: Record<string, string>, hasSuiteError?: boolean]

const getBaseName = (path: string) => path.split('/').at(-1)
const readers = {
  Jest: (files: TestFile[]) =>
    readJest({
      testResults: files.map(([name, tests, hasSuiteError]) => ({
        name,
        status: hasSuiteError ? 'failed' : '',
        assertionResults: Object.entries(tests).map(([title, status]) => ({ title, status })),
      })),
    }),
  JUnit: (files: TestFile[]) =>
    readJunit(
      `<testsuites>${files.map(
        ([path, tests, hasSuiteError]) =>
          `<testsuite name="${getBaseName(path)}" file="${path}">${hasSuiteError ? '<error/>' : ''}${Object.entries(
            tests,
          ).map(([name, status]) => `<testcase name="${name}" status="${status}"/>`)}</testsuite>`,
      )}</testsuites>`,
    ),
  CTRF: (files: TestFile[]) =>
    readCtrf({
      results: {
        summary: { failed: files.filter(([, , hasSuiteError]) => hasSuiteError).length },
        tests: files.flatMap(([filePath, tests]) =>
          Object.entries(tests).map(([name, status]) => ({ name, status, filePath, suite: getBaseName(filePath) })),
        ),
      },
    }),
}

const createDocument = (results) => createImportedRun(results, { runId: 'run', name: 'file' })
const compareResults = (read, before: TestFile[], after: TestFile[]) =>
  compareRuns(createDocument(read(before)), createDocument(read(after)))

const queue: TestFile = ['/game/queue.spec', { pays: 'passed' }]
const wallet: TestFile = ['/game/wallet.spec', { saves: 'passed' }]

describe.each(Object.entries(readers))('%s', (_, read) => {
  test.each<[string, boolean, TestFile[], TestFile[]]>([
    ['a suite fails to load', true, [queue, wallet], [queue, [wallet[0], {}, true]]],
    ['a new suite fails to load', true, [queue], [queue, [wallet[0], {}, true]]],
    ['a new case fails', true, [queue], [queue, [wallet[0], { saves: 'failed' }]]],
    [
      'a pass vanishes behind an existing suite error',
      true,
      [queue, [wallet[0], wallet[1], true]],
      [queue, [wallet[0], {}, true]],
    ],
    ['a suite still fails to load', false, [queue, [wallet[0], {}, true]], [queue, [wallet[0], {}, true]]],
    ['a passing test is deleted', false, [queue, wallet], [queue]],
    ['a new case passes', false, [queue], [queue, wallet]],
  ])('%s: hasRegression is %s', (_, expected, before, after) => {
    expect(compareResults(read, before, after).hasRegression).toBe(expected)
  })

  test.each(['init.spec', 'data.spec'])('files named %s are matched by directory, not by order', (name) => {
    const { cases, hasRegression } = compareResults(
      read,
      [
        [`/ci/1/wallet/${name}`, { saves: 'passed' }],
        [`/ci/1/queue/${name}`, { saves: 'failed' }],
      ],
      [
        [`/home/queue/${name}`, { saves: 'passed' }],
        [`/home/wallet/${name}`, { saves: 'failed' }],
      ],
    )
    expect(cases.map(({ id, kind }) => `${id.split('/')[0]} ${kind}`)).toEqual(['wallet regressed', 'queue fixed'])
    expect(hasRegression).toBe(true)
  })
})

test('a test deleted from one file is not a regression while another file still fails to load', () => {
  const broken: TestFile = ['/game/broken.spec', {}, true]
  expect(compareResults(readers.Jest, [queue, wallet, broken], [queue, broken]).hasRegression).toBe(false)
})

test('an interrupted Jest run regresses the passes that it did not reach', () => {
  const before = createDocument(readers.Jest([queue]))
  const { cases, hasRegression } = compareRuns(before, createDocument(readJest({ wasInterrupted: true })))
  expect([cases[0], hasRegression]).toMatchObject([{ title: 'pays', kind: 'regressed', suiteError: true }, true])
})

test('getUniqueSuffixes keeps only the directories that distinguish the files', () => {
  const suffixes = getUniqueSuffixes(['/x/a/tests/t', 'C:\\x\\b\\tests\\t', '/x/u', 't', ''])
  expect([...suffixes.values()].sort()).toEqual(['', 'a/tests/t', 'b/tests/t', 't', 'u'])
})
