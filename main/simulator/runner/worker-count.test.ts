import { expect, test } from 'vitest'
import { computeWorkerCount } from './worker-count'

test.each([
  [8, 32, 8],
  [8, 3.5, 3],
  [8, 0.2, 1],
])('%d cores and %d GB give %d workers', (coreCount, gigabytes, expected) => {
  expect(computeWorkerCount(coreCount, gigabytes * 2 ** 30)).toBe(expected)
})
