import { expect, test } from 'vitest'
import { Search } from './search'

function findHits(query, ...candidates) {
  const search = new Search(query)
  for (const [title, text = ''] of candidates)
    search.addCandidate(
      title,
      () => text,
      (snippet) => ({ title, snippet }),
    )
  return search.hits
}
const findTitles = (...args) => findHits(...args).map(({ title }) => title)

test('titles rank above text, and every word must match', () => {
  const candidates = [['Notes', 'the queue stalled'], ['Slow queue'], ['Queue order'], ['Other']]
  expect(findTitles('QUEUE', ...candidates)).toEqual(['Queue order', 'Slow queue', 'Notes'])
  expect(findTitles('notes stalled', ...candidates)).toEqual(['Notes'])
  expect(findTitles('  ', ...candidates)).toEqual([])
})

test('a query is matched literally, in both NFC and NFD Hangul', () => {
  expect(findTitles('a.b(', ['a.b(1)'], ['axb(1)'])).toEqual(['a.b(1)'])
  expect(findHits('중복', ['중복 지급'.normalize('NFD')], ['중복'])).toHaveLength(2)
})

test('the best hit is kept even if it is added after 50 others', () => {
  const hits = findHits('ttl', ...Array.from({ length: 80 }, () => ['Case', `${'word '.repeat(40)}TTL ran out`]), [
    'TTL loss',
  ])
  expect(hits).toHaveLength(50)
  expect(hits[0].title).toBe('TTL loss')
  expect(hits[1].snippet).toMatch(/^….*TTL ran out$/)
})
