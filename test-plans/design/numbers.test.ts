import { expect, test } from 'vitest'
import { formatDuration, readNumberField, validateNumberField } from './numbers'
import { computeAttemptTimes } from './retries'
import { createDesignSheet } from './sheet'

test.each([
  ['ttl', ' 1,200 ', 1200],
  ['ttl', '５분', 300],
  ['ttl', '2 Days', 172_800],
  ['ttl', '1.5h', 5400],
  ['valueSize', '1.5 kb', 1536],
  ['writesPerPlayer', '.5', 0.5],
] as const)('%s entered as "%s" is %d', (field, input, expected) => {
  expect(readNumberField({ [field]: input }, field)).toBe(expected)
})

test.each([
  ['ttl', '-1', 'less than 1'],
  ['ttl', '1,5', 'Enter a number'],
  ['ttl', '500 ms', 'Enter a number'],
  ['ttl', '5 KB', 'Enter a number'],
  ['ttl', 'Infinity', 'Enter a number'],
  ['shards', '2.5', 'whole number'],
  ['maxAttempts', '0', 'less than 1'],
  ['maxAttempts', '1001', 'more than 1,000'],
] as const)('%s entered as "%s" has a validation message and reads as undefined', (field, input, expectedMessage) => {
  expect(validateNumberField(field, input)?.en).toContain(expectedMessage)
  expect(readNumberField({ [field]: input }, field)).toBeUndefined()
})

test('a duration is formatted in the largest unit that represents it exactly', () => {
  expect([7.5, 60, 120, 3_888_000, 3_888_001].map((seconds) => formatDuration(seconds).en)).toEqual([
    '7.5 s',
    '60 s',
    '2 min',
    '45 days',
    '3,888,001 s',
  ])
})

test('delays grow up to longestDelay, and no delay follows the last attempt', () => {
  expect(computeAttemptTimes(createDesignSheet({ maxAttempts: '7' }))).toEqual([0, 0.5, 1.5, 3.5, 7.5, 15.5, 23.5])
  expect(computeAttemptTimes(createDesignSheet({ maxAttempts: '1' }))).toEqual([0])
  expect(computeAttemptTimes(createDesignSheet({ maxAttempts: '' }))).toBeUndefined()
})
