import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { computeQuota } from '../roblox/limits'
import { computeDemand, computeUsages, describeUsage, findQuotaThreshold } from './quotas'
import {
  createCoinsData,
  createTestSheet,
  createMatchesData,
  createPreviewsData,
  createScoresData,
} from './sheets.testing'

function summarizeUsages(data, players: number) {
  const usages = computeUsages(createTestSheet(data))
  return Object.fromEntries(
    usages.map((usage) => [usage.resource, [describeUsage(usage, players).en, usage.thresholdPlayerCount]]),
  )
}

// The comment beside each expected value shows its calculation. `playersPerServer` is 20.
test('a queue costs three units per item, and 30 per minute for each waiting server', () => {
  expect(summarizeUsages(createMatchesData(), 1000)).toEqual({
    units: ['2,100 of 121,000', undefined], // 1000 × 0.2 × 3 + 50 × 30, of 1000 + 120 × 1000
    memory: ['195.31 KB of 1.23 MB', undefined], // 1000 × 200 B, of 64 KB + 1.2 KB × 1000
  })
  expect(summarizeUsages(createMatchesData(), 1)).toEqual({
    units: ['30.6 of 1,120', undefined],
    memory: ['200 B of 65.2 KB', undefined],
  })
})

test('a range read costs a unit for each item', () => {
  // Each player uses 4 + 6 × 20 = 124 units and adds 120 to the quota, so the base of 1,000 covers 250 players.
  expect(summarizeUsages(createScoresData({ readsPerServer: '', readsPerPlayer: '6' }), 100).units).toEqual([
    '12,400 of 13,000',
    251,
  ])
  // 4 + 12 × 100, of 1,120: over the quota in Studio, although a full server would be within it.
  expect(summarizeUsages(createScoresData({ readsPerServer: '12', readCount: '100' }), 1).units).toEqual([
    '1,204 of 1,120',
    1,
  ])
})

test('the memory quota is exceeded when each player needs more than 1.2 KB', () => {
  // 64 KB ÷ (2 − 1.2) = 80 players fit exactly.
  expect(summarizeUsages(createScoresData({ valueSize: '1 KB', itemsPerPlayer: '2' }), 80).memory).toEqual([
    '160 KB of 160 KB',
    81,
  ])
})

test('a HashMap update costs two units, and one key is one item', () => {
  const data = createScoresData({ nextRead: 'byKey', usesUpdate: 'yes', hasOneKey: 'yes' })
  expect(summarizeUsages(data, 100)).toEqual({
    units: ['830 of 13,000', undefined], // 100 × 4 × 2 + 5 × 6
    memory: ['100 B of 184 KB', undefined],
  })
})

test('a cache limits source reads to one per TTL', () => {
  expect(summarizeUsages(createPreviewsData({ ttl: '30' }), 100)).toMatchObject({
    units: ['550 of 13,000', undefined], // 100 × (0.5 writes + 3 reads + 2 refills)
    reads: ['250 of 4,300', undefined], // 100 × (0.5 updates + 2 misses), of 300 + 40 × 100
    writes: ['50 of 2,300', undefined], // of 300 + 20 × 100
  })
})

test('all data kinds share one quota', () => {
  // 15 + 10 writes against 20 a player: 300 ÷ 5 = 60 players fit.
  const both = [createCoinsData({ writesPerPlayer: '15' }), createPreviewsData({ writesPerPlayer: '10' })]
  expect(summarizeUsages(both, 60).writes).toEqual(['1,500 of 1,500', 61])
})

test('findQuotaThreshold matches a linear search over player counts', async () => {
  const createIntegerArbitrary = (max: number) => fc.integer({ min: 0, max })
  const demandArbitrary = fc.record({
    fixed: createIntegerArbitrary(200),
    perPlayer: createIntegerArbitrary(40),
    perServer: createIntegerArbitrary(400),
  })
  await fc.assert(
    fc.property(demandArbitrary, fc.integer({ min: 1, max: 20 }), (demand, serverSize) => {
      const quota = { base: 300, perUser: 20 }
      const counts = Array.from({ length: 7000 }, (_, index) => index + 1)
      const expected = counts.find(
        (players) => computeDemand(demand, players, serverSize) > computeQuota(quota, players),
      )
      expect(findQuotaThreshold(demand, quota, serverSize)).toBe(expected)
    }),
    { numRuns: 500 },
  )
})
