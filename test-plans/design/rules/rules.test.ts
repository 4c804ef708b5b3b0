import { computeAdvice } from '.'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createDataKind, storeKinds } from '../sheet'
import {
  createCoinsData,
  createRewardsData,
  createTestSheet,
  createMatchesData,
  createPreviewsData,
  createScoresData,
} from '../sheets.testing'

const listRuleIds = (sheet) => computeAdvice(sheet).map(({ rule }) => rule)
const createRetrySheet = (fields) => createTestSheet(createCoinsData(), fields)

// The default retry delays total 0.5 + 1 + 2 + 4 = 7.5 s.
const ruleCases = [
  [
    'no-permanent-source',
    createTestSheet(createCoinsData({ store: 'hashMap' })),
    createTestSheet(createCoinsData({ store: 'cachedDataStore' })),
  ],
  [
    'no-permanent-source',
    createTestSheet(createCoinsData({ store: 'table' })),
    createTestSheet(createScoresData({ store: 'table' })),
  ],
  [
    'no-permanent-source',
    createTestSheet(createRewardsData({ dataStoreName: ' ' })),
    createTestSheet(createRewardsData()),
  ],
  [
    'waiting-list-in-data-store',
    createTestSheet(createMatchesData({ store: 'dataStore' })),
    createTestSheet(createMatchesData({ store: 'queue' })),
  ],
  [
    'shared-table',
    createTestSheet(createScoresData({ store: 'table' })),
    createTestSheet(createScoresData({ store: 'table', sharing: 'oneServer' })),
  ],
  [
    'no-cache',
    createTestSheet(createPreviewsData({ store: 'dataStore' })),
    createTestSheet(createPreviewsData({ store: 'dataStore', sharing: 'sometimes' })),
  ],
  [
    'needless-memory-store',
    createTestSheet(createScoresData({ store: 'sortedMap', sharing: 'oneServer' })),
    createTestSheet(createScoresData({ store: 'sortedMap' })),
  ],
  [
    'wrong-structure',
    createTestSheet(createScoresData({ store: 'hashMap' })),
    createTestSheet(createScoresData({ store: 'sortedMap' })),
  ],
  [
    'name-without-environment',
    createTestSheet(createCoinsData({ dataStoreName: 'LatestDevProducts_v1' })),
    createTestSheet(createCoinsData({ dataStoreName: 'WalletsProd' })),
  ],
  [
    'name-without-environment',
    createTestSheet(createScoresData({ memoryStoreName: '점수' })),
    createTestSheet(createScoresData({ memoryStoreName: 'DEV:점수' })),
  ],
  [
    'name-too-long',
    createTestSheet(createCoinsData({ dataStoreName: 'x'.repeat(51) })),
    createTestSheet(createCoinsData({ dataStoreName: 'x'.repeat(50) })),
  ],
  ['no-job-id', createTestSheet(createMatchesData({ hasJobId: 'no' })), createTestSheet(createMatchesData())],
  [
    'no-job-id',
    createTestSheet(createCoinsData({ hasJobId: 'no' })),
    createTestSheet(createCoinsData({ hasJobId: 'no', valuable: 'no' })),
  ],
  [
    'id-apart-from-effect',
    createTestSheet(createRewardsData({ savesIdWithEffect: 'no' })),
    createTestSheet(createRewardsData()),
  ],
  [
    'no-stamp',
    createTestSheet(createPreviewsData({ isStamped: 'no' })),
    createTestSheet(createCoinsData({ isStamped: 'no' })),
  ],
  [
    'ttl-too-long',
    createTestSheet(createScoresData({ ttl: '3,888,001' })),
    createTestSheet(createScoresData({ ttl: '45 days' })),
  ],
  [
    'ttl-too-short',
    createTestSheet(createMatchesData({ ttl: '12' })),
    createTestSheet(createMatchesData({ ttl: '13' })),
  ],
  [
    'read-too-large',
    createTestSheet(createScoresData({ readCount: '201' })),
    createTestSheet(createScoresData({ readCount: '200' })),
  ],
  [
    'read-too-large',
    createTestSheet(createMatchesData({ readCount: '101' })),
    createTestSheet(createMatchesData({ readCount: '100' })),
  ],
  [
    'value-too-large',
    createTestSheet(createPreviewsData({ valueSize: '32769' })),
    createTestSheet(createPreviewsData({ valueSize: '32 KB' })),
  ],
  [
    'value-too-large',
    createTestSheet(createCoinsData({ valueSize: '4194305' })),
    createTestSheet(createCoinsData({ valueSize: '4 MB' })),
  ],
  [
    'hot-key',
    createTestSheet(createPreviewsData({ hasOneKey: 'yes' })),
    createTestSheet(createMatchesData({ hasOneKey: 'yes' })),
  ],
  [
    'random-shards',
    createTestSheet(createMatchesData({ shardsAtRandom: 'yes', shards: '2' })),
    createTestSheet(createMatchesData({ shardsAtRandom: 'yes' })),
  ],
  // 12,000 × 0.2 × 3 + 600 servers × 30 = 25,200 units, against half of 50,000.
  [
    'busy-partition',
    createTestSheet(createMatchesData(), { players: '12000' }),
    createTestSheet(createMatchesData({ shards: '2' }), { players: '12000' }),
  ],
  [
    'structure-too-large',
    createTestSheet(createScoresData({ itemsPerPlayer: '1001' })),
    createTestSheet(createScoresData({ itemsPerPlayer: '1000' })),
  ],
  // 1,000 × 0.2 = 200 requests a minute, and a read takes 2.
  [
    'too-many-shards',
    createTestSheet(createMatchesData({ shards: '101' })),
    createTestSheet(createMatchesData({ shards: '100' })),
  ],
  [
    'too-many-shards',
    createTestSheet(createScoresData({ shards: '51' })),
    createTestSheet(createScoresData({ shards: '50' })),
  ],
  [
    'work-outlasts-invisibility',
    createTestSheet(createMatchesData({ workTime: '31' })),
    createTestSheet(createMatchesData({ workTime: '29' })),
  ],
  [
    'work-outlasts-invisibility',
    createTestSheet(createMatchesData({ workTime: '40', invisibilityTimeout: '' })),
    createTestSheet(createMatchesData({ workTime: '40', invisibilityTimeout: '1 min' })),
  ],
  [
    'retries-outlast-invisibility',
    createTestSheet(createMatchesData({ workTime: '22.5' })),
    createTestSheet(createMatchesData({ workTime: '22' })),
  ],
  // 0.5 + 1 + 2 + 4 + 8 + 8 = 23.5 s, and one more attempt makes 31.5.
  ['retries-outlast-shutdown', createRetrySheet({ maxAttempts: '8' }), createRetrySheet({ maxAttempts: '7' })],
  ['no-retry-cap', createRetrySheet({ maxAttempts: '' }), createRetrySheet({ maxAttempts: '1' })],
  ['no-backoff', createRetrySheet({ firstDelay: '0' }), createRetrySheet({ firstDelay: '0', maxAttempts: '1' })],
  ['no-backoff', createRetrySheet({ delayGrowth: '1' }), createRetrySheet({ delayGrowth: '1.5' })],
  ['no-jitter', createRetrySheet({ hasJitter: 'no' }), createRetrySheet({})],
  ['retries-config-errors', createRetrySheet({ stopsOnConfigErrors: 'no' }), createRetrySheet({})],
  // 21 writes a player against 300 + 20 a player: over at 301.
  [
    'over-quota',
    createTestSheet(createCoinsData({ writesPerPlayer: '21' }), { players: '301' }),
    createTestSheet(createCoinsData({ writesPerPlayer: '21' }), { players: '300' }),
  ],
  [
    'quota-has-a-ceiling',
    createTestSheet(createCoinsData({ writesPerPlayer: '21' }), { players: '300' }),
    createTestSheet(createCoinsData({ writesPerPlayer: '20' })),
  ],
  // A server of one may read 60 + 40 times, and each save is a read too.
  [
    'over-server-budget',
    createTestSheet(createCoinsData({ readsPerServer: '99' })),
    createTestSheet(createCoinsData({ readsPerServer: '98' })),
  ],
  [
    'impossible-value',
    createTestSheet(createScoresData({ ttl: '-5' })),
    createTestSheet(createCoinsData({ ttl: '-5' })),
  ],
  [
    'impossible-value',
    createTestSheet(createScoresData({ memoryStoreName: 'dev_{ttl}' })),
    createTestSheet(createScoresData({ memoryStoreName: 'dev_"점수"' })),
  ],
  [
    'unanswered',
    createTestSheet(createCoinsData({ sharing: '' })),
    createTestSheet(createCoinsData({ sharing: '', store: 'dataStore' })),
  ],
  ['not-checked', createTestSheet(createScoresData({ ttl: '' })), createTestSheet(createCoinsData({ ttl: '' }))],
  [
    'not-checked',
    createTestSheet(createMatchesData({ readsPerServer: '' })),
    createTestSheet(createPreviewsData({ readsPerServer: '' })),
  ],
  ['not-checked', createRetrySheet({ players: '' }), createRetrySheet({})],
] as const

test.each(ruleCases)(
  '%s is reported for the invalid sheet and not for the valid one',
  (rule, invalidSheet, validSheet) => {
    expect(listRuleIds(invalidSheet)).toContain(rule)
    expect(listRuleIds(validSheet)).not.toContain(rule)
    const advice = computeAdvice(invalidSheet).find((candidate) => candidate.rule === rule)!
    expect(advice.link).toMatch(/^https:\/\/create\.roblox\.com\/docs\//)
    expect(advice.sentence.ko + advice.fix.ko).toMatch(/[가-힣]/)
  },
)

test('a sheet with all starters has no findings', () => {
  expect(
    computeAdvice(createTestSheet([createCoinsData(), createMatchesData(), createScoresData(), createPreviewsData()])),
  ).toEqual([])
})

test('a finding includes the values, and errors are sorted first', () => {
  const [first, second] = computeAdvice(
    createTestSheet(createMatchesData({ memoryStoreName: 'Matches', workTime: '45' })),
  )
  expect(first?.sentence.en).toBe(
    'Processing takes 45 s, but the invisibility timeout ends after 30 s, and another server gets the same item.',
  )
  expect(first?.fix.en).toContain('above 52.5 s')
  expect(second?.rule).toBe('name-without-environment')
})

test('no input produces NaN, infinity or undefined in a finding', async () => {
  const input = fc.oneof(
    fc.string(),
    fc.constantFrom('', '0', '1', '1000', '1e6', '1e9', '1e-9', '45 d'),
    fc.double().map(String),
  )
  const createRecordArbitrary = (names: string) =>
    fc.record(Object.fromEntries(names.split(' ').map((name) => [name, input])))
  const data = createRecordArbitrary(
    'ttl workTime invisibilityTimeout readCount valueSize shards writesPerPlayer readsPerPlayer readsPerServer itemsPerPlayer',
  )
  const sheetArbitrary = createRecordArbitrary(
    'players playersPerServer maxAttempts firstDelay delayGrowth longestDelay',
  )
  await fc.assert(
    fc.property(fc.constantFrom(...storeKinds), data, sheetArbitrary, (store, fields, sheetFields) => {
      const advice = computeAdvice(createTestSheet(createDataKind({ id: 'a', store, ...fields }), sheetFields))
      expect(advice.map(({ sentence, fix }) => sentence.en + fix.en).join()).not.toMatch(/NaN|∞|undefined/)
    }),
    { numRuns: 500 },
  )
})
