import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { TransactionRanges } from './transaction-ranges'

const writes = [['key', 'x'.repeat(60_000)]]

function replay(transactions) {
  const stored = new Map()
  for (const { put, remove } of transactions) {
    stored.set(put.first, put)
    for (const first of remove) stored.delete(first)
  }
  return new TransactionRanges([...stored.values()].sort((a, b) => a.first - b.first))
}

test('the loss of any connection before the last is detected, with no false positive', async () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 2, maxLength: 200, size: 'max' })
  await fc.assert(
    fc.property(lengths, fc.integer({ min: 2, max: 20 }), (lengths, offsetFromEnd) => {
      const connections = []
      for (const length of lengths) {
        const ranges = replay(connections.flat())
        connections.push(Array.from({ length }, () => ranges.advance(writes)))
      }
      expect(replay(connections.flat()).isContiguous).toBe(true)
      expect(replay(connections.toSpliced(-offsetFromEnd, 1).flat()).isContiguous).toBe(false)
    }),
    { numRuns: 40 },
  )
})

test('1,000 short connections do not hide the loss of an earlier transaction', () => {
  const transactions = []
  for (let count = 0; count < 1000; count++) transactions.push(replay(transactions).advance([['key', 'short']]))
  expect(replay(transactions.slice(1)).isContiguous).toBe(false)
})

test('the row count stays bounded over 5,000 transactions', () => {
  const ranges = new TransactionRanges()
  const transactions = Array.from({ length: 5000 }, () => ranges.advance(writes))
  const rowCount =
    new Set(transactions.map(({ put }) => put.first)).size - transactions.flatMap(({ remove }) => remove).length
  expect(rowCount).toBeLessThan(70)
  expect(replay(transactions).isContiguous).toBe(true)
})
