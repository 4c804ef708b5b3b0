import { expect, test } from 'vitest'
import { readModel } from '../../../tests/support/model-file'
import { serializeModel } from './model-file'

test('serializes every script unchanged, in the instances that Rojo would create', () => {
  const files = new Map([
    ['init.luau', 'return a[b[1]]>2 and "<&한글>"\n'],
    ['Start.server.luau', 'print(1)'],
    ['Drills/ttlLoss.luau', '--[[ ]]>]]>'],
  ])
  const xml = serializeModel('Storeproof', files)
  expect(readModel(xml)).toEqual(new Map([...files].map(([file, source]) => [`Storeproof/${file}`, source])))
  expect(new Set(xml.match(/referent="[^"]+"/g)).size).toBe(4)
})
