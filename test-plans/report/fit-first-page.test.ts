import { expect, test } from 'vitest'
import { createComparedRun } from '../releases/runs.testing'
import { evaluateRun } from '../verdicts/run'
import { countTitleLines, fitFirstPage } from './fit-first-page'

const createFailedCases = (title) =>
  evaluateRun(
    createComparedRun(
      Object.fromEntries(Array.from({ length: 60 }, (_, index) => [`n${index}`, { mark: 'failed', case: { title } }])),
    ),
  ).cases
const computeLayout = (title, fields = {}) =>
  fitFirstPage(
    {
      title,
      criteria: [],
      others: createFailedCases(title),
      failureCount: 0,
      exemptions: [],
      changeCount: undefined,
      remarkCount: 0,
      ...fields,
    },
    'A4',
  )
const longTitle = 'A read error is retried, within a bound (Match requests)'

test('a long title gets more lines, and a Hangul character counts as two', () => {
  const titles = ['', 'Throttling', 'a'.repeat(20), '가'.repeat(20), 'a'.repeat(500)]
  expect(titles.map((title) => countTitleLines(createFailedCases(title)[0]))).toEqual([1, 1, 1, 2, 3])
})

test('wrapped titles reduce the number of visible list items', () => {
  expect(computeLayout('Short')).toMatchObject({ wraps: true, titleLines: 1, others: 36 })
  expect(computeLayout(longTitle)).toMatchObject({ wraps: true, titleLines: 2, others: 11 })
})

test('titles are limited to one line if wrapping would overflow the page', () => {
  expect(computeLayout(longTitle, { remarkCount: 66 })).toMatchObject({ wraps: false, titleLines: 1 })
})
