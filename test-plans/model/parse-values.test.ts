import { expect, test } from 'vitest'
import { readSeconds } from './parse-values'

test.each([
  ['30', 30],
  ['30s', 30],
  [' 1.5 Seconds ', 1.5],
  ['３０초', 30],
  ['1,5', undefined],
  ['-1', undefined],
  ['30ms', undefined],
  ['2 min', undefined],
  ['s', undefined],
])('the wait "%s" is %s seconds', (input, seconds) => {
  expect(readSeconds(input)).toBe(seconds)
})
