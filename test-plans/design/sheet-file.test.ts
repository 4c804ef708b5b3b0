import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createDesignSheet } from './sheet'
import { readSheetFile, writeSheetFile } from './sheet-file'
import { createCoinsData, createTestSheet, createMatchesData } from './sheets.testing'

test.each(['yaml', 'json'] as const)('a sheet round-trips through %s unchanged', async (format) => {
  const input = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('', 'null', '~', 'no', '1.10', '007', ' 5 '))
  await fc.assert(
    fc.property(input, input, input, (label, ttl, maxAttempts) => {
      const sheet = createTestSheet([createMatchesData({ label, ttl }), createCoinsData()], { maxAttempts })
      expect(readSheetFile(writeSheetFile(sheet, format))).toEqual(sheet)
    }),
  )
})

test('a handwritten file may omit keys, values and quotes', () => {
  const sheet = readSheetFile('designSheet: 1\nmaxAttempts:\ndata:\n  - id: a\n    ttl: 30\n    hasJobId: yes\n')
  expect(sheet).toMatchObject({
    ...createDesignSheet({ maxAttempts: '' }),
    data: [{ id: 'a', ttl: '30', hasJobId: 'yes' }],
  })
})

test.each([
  ['cases: []', 'not a design sheet'],
  ['', 'not a design sheet'],
  ['designSheet: 2', 'line 1: designSheet'],
  ['designSheet: 1\ndata:\n  - id: a\n    tll: 3', 'line 4: data[0].tll is not a known key'],
  ['designSheet: 1\ndata:\n  - id: a\n  - id: a', 'line 4: the id "a" is used twice'],
  ['designSheet: 1\ndata: [', 'not valid YAML'],
  [`designSheet: 1\ndata:\n${Array.from({ length: 201 }, (_, id) => `  - id: a${id}\n`).join('')}`, '200'],
])('invalid file %# is rejected with its cause', (text, cause) => {
  expect(() => readSheetFile(text)).toThrow(cause)
})
