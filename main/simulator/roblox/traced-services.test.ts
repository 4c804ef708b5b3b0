import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { recognizeLibrary } from '../host/recognize-library'
import { rehearseInProcess } from '../runner/rehearse.testing'

const fixture = 'tests/fixtures/regressions/game-real-queue'
const tempDirectory = mkdtempSync(path.join(tmpdir(), 'storeproof-'))
afterAll(() => rmSync(tempDirectory, { recursive: true }))

/** Copies the fixture, with `expression` in place of `Storeproof.DataStoreService`. */
function createGame(expression: string) {
  const directory = mkdtempSync(path.join(tempDirectory, 'game'))
  cpSync(fixture, directory, { recursive: true })
  const file = path.join(directory, 'Wallets.luau')
  const source = readFileSync(file, 'utf8')
  expect(source).toContain('Storeproof.DataStoreService:GetDataStore(NAME)')
  writeFileSync(file, source.replace('Storeproof.DataStoreService:GetDataStore(NAME)', expression))
  return directory
}

test('a game that takes its queue from the real service passes every criterion', async () => {
  const { criteria } = await rehearseInProcess(fixture, { seeds: [1, 2, 3, 4, 5, 6] })
  expect(criteria).toEqual({ durability: 'pass', idempotency: 'pass', recovery: 'pass', boundedRetries: 'pass' })
})

test.each([
  'game:GetService("DataStoreService"):GetDataStore(NAME)',
  'game:FindService("DataStoreService"):GetDataStore(NAME)',
  'game.DataStoreService:GetDataStore(NAME)',
  'select(2, pcall(game.DataStoreService.GetDataStore, game.DataStoreService, NAME))',
])('%s is traced', async (expression) => {
  const game = createGame(`${expression} assert(typeof(store) == "Instance" and store.Name == NAME)`)
  const { criteria } = await rehearseInProcess(game, { drills: ['commitThenError'] })
  expect(criteria).toMatchObject({ durability: 'pass', idempotency: 'pass' })
})

test("a library is recognized by its code, and a game's own module of the same name is not", () => {
  const readPackageFile = (file: string) => readFileSync(`node_modules/@rbxts/${file}`, 'utf8')
  expect(recognizeLibrary(readPackageFile('profile-store/src/init.luau'))).toBe('ProfileStore')
  expect(recognizeLibrary(readPackageFile('lapis/out/lapis/Collection.luau'))).toBe('Lapis')
  const ownModule = `local ProfileStore = {}
    function ProfileStore:StartSessionAsync(key)
      self.data_store = DataStoreService:GetDataStore("Players")
    end`
  expect(recognizeLibrary(ownModule)).toBeUndefined()
})
