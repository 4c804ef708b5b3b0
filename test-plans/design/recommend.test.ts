import { expect, test } from 'vitest'
import { listStructures, recommendStore } from './recommend'
import { computeAdvice } from './rules'
import { answers, createDataKind } from './sheet'
import {
  createCoinsData,
  createTestSheet,
  createMatchesData,
  createPreviewsData,
  createScoresData,
} from './sheets.testing'

test.each([
  ['dataStore', createCoinsData()],
  ['dataStore', createCoinsData({ lifetime: 'server', rebuildable: 'yes' })],
  ['dataStore', createScoresData({ nextRead: 'byKey', rebuildable: 'no', sharing: 'sometimes' })],
  ['cachedDataStore', createPreviewsData()],
  ['cachedDataStore', createScoresData({ lifetime: 'permanent' })],
  ['queue', createMatchesData()],
  ['sortedMap', createScoresData()],
  ['hashMap', createScoresData({ nextRead: 'byKey' })],
  ['table', createScoresData({ lifetime: 'server', sharing: 'oneServer', rebuildable: 'no' })],
  [undefined, createCoinsData({ rebuildable: '' })],
])('recommends %s', (store, data) => {
  expect(recommendStore(data)).toBe(store)
})

test('a cache is a SortedMap where the next read is a top range', () => {
  expect(listStructures(createPreviewsData()).map(({ kind }) => kind)).toEqual(['hashMap', 'dataStore'])
  expect(listStructures(createPreviewsData({ nextRead: 'topRange' })).map(({ kind }) => kind)).toEqual([
    'sortedMap',
    'dataStore',
  ])
})

test('no rule rejects the recommended store, for any combination of answers', () => {
  const combinations = Object.entries(answers).reduce(
    (sets, [question, options]) => sets.flatMap((set) => options.map((option) => ({ ...set, [question]: option }))),
    [{}],
  )
  expect(combinations).toHaveLength(108)
  for (const combination of combinations) {
    const data = createDataKind({ id: 'a', dataStoreName: 'dev_a', ...combination })
    const advice = computeAdvice(createTestSheet({ ...data, store: recommendStore(data)! }))
    expect(advice.filter(({ field }) => field === 'store')).toEqual([])
  }
})
