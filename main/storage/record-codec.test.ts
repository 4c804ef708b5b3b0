import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { decodeLine, encodeWrites, isValidLine } from './record-codec'
import { batchSize } from './records'

const text = fc.string({ unit: fc.constantFrom('a', '\n', '"', '\\', '똠', '😀', '\ud800', '\0') })
const textAtSliceBoundary = fc.tuple(fc.nat(4), text).map(([offset, rest]) => 'x'.repeat(batchSize - offset) + rest)

test('encoded writes round-trip at any slice boundary', async () => {
  const writes = fc.array(fc.tuple(text, fc.oneof(text, textAtSliceBoundary, fc.constant(null))), { maxLength: 4 })
  await fc.assert(
    fc.asyncProperty(writes, async (writes) => {
      const line = await encodeWrites(writes, { seq: 7 })
      expect(line.indexOf('\n')).toBe(line.length - 1)
      expect(decodeLine(line)).toEqual({ seq: 7, writes })
    }),
  )
})

test('a line with any byte changed, or truncated at any offset, is invalid', async () => {
  const line = await encodeWrites([['run/1', '{"notes":"똠"}']])
  expect(isValidLine(line)).toBe(true)
  for (let index = 0; index < line.length; index++) {
    expect(isValidLine(Buffer.from(line.with(index, line[index] ^ 1)))).toBe(false)
    expect(isValidLine(line.subarray(0, index))).toBe(false)
  }
})
