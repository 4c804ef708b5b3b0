import { expect, test } from 'vitest'
import { findContradictions } from './contradictions'
import { renderDesignSection } from './report-section'
import { createCoinsData, createTestSheet, createMatchesData, createPreviewsData } from './sheets.testing'

const createResults = (...structures) => [
  { evidence: structures.map((structure) => ({ structures: [{ mostAttempts: 1, ...structure }] })) },
]
const listContradictions = (sheet, ...structures) =>
  findContradictions(sheet, createResults(...structures)).map(({ en }) => en)
const queue = { kind: 'queue', name: 'dev_MatchRequests_v1', longestTtl: 120, invisibilityTimeout: 30, mostAttempts: 5 }

test('evidence that matches the sheet produces no contradictions', () => {
  expect(
    listContradictions(createTestSheet([createMatchesData(), createCoinsData()]), queue, {
      kind: 'dataStore',
      name: 'dev_Wallets_v1',
    }),
  ).toEqual([])
})

test('each mismatch is reported once, with its maximum value', () => {
  const drills = [
    { ...queue, longestTtl: 600, invisibilityTimeout: 10 },
    { ...queue, longestTtl: 300, mostAttempts: 9 },
  ]
  expect(listContradictions(createTestSheet(createMatchesData()), ...drills)).toEqual([
    'Queue “dev_MatchRequests_v1”: the TTL was 10 min, but the sheet says 2 min.',
    'Queue “dev_MatchRequests_v1”: the invisibility timeout was 10 s, but the sheet says 30 s.',
    'Queue “dev_MatchRequests_v1”: the number of attempts was 9, but the sheet says 5.',
  ])
})

test('a structure is matched by kind and name, and a shard by name prefix', () => {
  const shard = { ...queue, name: 'dev_MatchRequests_v1_eu' }
  expect(listContradictions(createTestSheet(createMatchesData()), shard)).toEqual([
    'Queue “dev_MatchRequests_v1_eu” was used, but is not on the sheet.',
  ])
  expect(listContradictions(createTestSheet(createMatchesData({ shards: '3' })), shard)).toEqual([])
  expect(
    listContradictions(createTestSheet(createPreviewsData()), { kind: 'sortedMap', name: 'dev_ProfileCache_v1' }),
  ).toHaveLength(1)
})

test('an empty sheet or an empty field produces no contradictions', () => {
  expect(listContradictions(createTestSheet([]), queue)).toEqual([])
  expect(
    listContradictions(createTestSheet(createMatchesData({ ttl: '' }), { maxAttempts: '' }), {
      ...queue,
      longestTtl: 999,
      mostAttempts: 99,
    }),
  ).toEqual([])
})

test('the report section contains the sheet, its findings and its contradictions, and escapes user text', () => {
  const sheet = createTestSheet(createMatchesData({ label: '<b>매칭</b>', workTime: '45' }))
  const { section, contradictions: count } = renderDesignSection(
    sheet,
    createResults({ ...queue, mostAttempts: 6 }),
    'ko',
  )
  expect(count).toBe(1)
  for (const text of ['&lt;b&gt;매칭&lt;/b&gt;: Queue', '처리에 45초', '시도 횟수가 6번', '2,100 / 121,000'])
    expect(section.text).toContain(text)
})
