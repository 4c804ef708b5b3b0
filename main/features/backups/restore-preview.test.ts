import { expect, test } from 'vitest'
import { previewRestore } from './restore-preview'

const createRecords = (entries) => new Map(Object.entries(entries).map(([key, value]) => [key, JSON.stringify(value)]))

test('the restore preview lists design sheets under their game names', () => {
  const games = Object.fromEntries(['a', 'b', 'c', 'd'].map((id) => [`game/${id}`, { name: `Game ${id}` }]))
  const records = createRecords({ ...games, 'design/a': 1, 'design/c': 1, 'design/d': 1, 'design-plan/a': 1 })
  const currentRecords = createRecords({
    ...games,
    'design/a': 2,
    'design/b': 1,
    'design/d': 1,
    'design-earlier/a/1': 1,
  })
  const { counts, differences } = previewRestore({ records, position: { at: 0 } }, currentRecords)
  expect(counts.design).toBe(3)
  expect(differences).toEqual([
    { kind: 'design', title: 'Game a', effect: 'reverted' },
    { kind: 'design', title: 'Game b', effect: 'removed' },
    { kind: 'design', title: 'Game c', effect: 'returned' },
  ])
})
