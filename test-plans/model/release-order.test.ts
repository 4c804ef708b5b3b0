import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { compareReleases } from './release-order'

test.each([
  [['1.2', '1.9', '1.10-beta', '1.10-rc.2', '1.10-rc.10', 'v1.10', '1.10-hotfix', '1.10.1', '2']],
  [['Update 9', 'Update 10', '업데이트 2', '업데이트 11']],
  [['2026-01-09', '2026-01-10', '2026-02-01']],
])('sorts %j', (names) => {
  expect(names.toReversed().toSorted(compareReleases)).toEqual(names)
})

test('is a total order', async () => {
  const name = fc.string({ unit: fc.constantFrom('0', '1', '10', '.', 'v', '-', 'rc', 'a', ' ', '판'), maxLength: 6 })
  await fc.assert(
    fc.property(fc.uniqueArray(name), (names) => {
      const sorted = names.toSorted(compareReleases)
      sorted.forEach((earlier, index) => {
        for (const later of sorted.slice(index + 1)) {
          expect(compareReleases(earlier, later)).toBeLessThan(0)
          expect(compareReleases(later, earlier)).toBeGreaterThan(0)
        }
      })
    }),
  )
})
