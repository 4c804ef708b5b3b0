import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { rehearseInProcess } from '../../../main/simulator/runner/rehearse.testing'
import {
  createCoinsData,
  createRewardsData,
  createTestSheet,
  createMatchesData,
  createPreviewsData,
  createScoresData,
} from '../sheets.testing'
import { generateAdapterSkeleton } from './adapter'

test("the skeleton has the sheet's names and numbers, as Luau literals", () => {
  const sheet = createTestSheet(createRewardsData({ memoryStoreName: 'dev_"a"', ttl: '5 min' }), { maxAttempts: '3' })
  const source = generateAdapterSkeleton(sheet, 'en')
  for (const text of ['GetQueue("dev_\\034a\\034", 30)', '}, 300)', 'return "dev_Wallets_v1"', 'maxAttempts = 3,'])
    expect(source).toContain(text)
})

test('no skeleton is generated for a sheet without a queue or a DataStore', () => {
  expect(generateAdapterSkeleton(createTestSheet(createScoresData()), 'en')).toBeUndefined()
})

test.each([createCoinsData(), createMatchesData(), createPreviewsData(), createRewardsData()])(
  'the unedited skeleton for $label makes every drill inconclusive',
  async (data) => {
    const directory = mkdtempSync(join(tmpdir(), 'storeproof-'))
    onTestFinished(() => rmSync(directory, { recursive: true }))
    writeFileSync(join(directory, 'StoreproofAdapter.luau'), generateAdapterSkeleton(createTestSheet(data), 'ko')!)
    const { drills } = await rehearseInProcess(directory)
    expect(new Set(drills.map(({ evidence }) => evidence.verdict))).toEqual(new Set(['inconclusive']))
    expect(JSON.stringify(drills[0]?.evidence.findings)).toContain('is not written yet')
  },
)
