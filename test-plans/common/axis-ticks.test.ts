import { expect, test } from 'vitest'
import { computeTickStep } from './axis-ticks'

test.each([
  [0.3, 0.5],
  [1, 1],
  [1.1, 2],
  [20, 20],
  [21, 50],
  [501, 1000],
])('computeTickStep rounds %d up to %d', (minStep, expected) => {
  expect(computeTickStep(minStep)).toBe(expected)
})
