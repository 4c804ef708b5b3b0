import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { rehearseInProcess } from './rehearse.testing'

const tempDirectory = mkdtempSync(path.join(tmpdir(), 'storeproof-'))
afterAll(() => rmSync(tempDirectory, { recursive: true }))

/** Rehearses a copy of rewards-safe in which `transform` has changed or added the script `name`. */
function rehearseVariant(name: string, transform: (source: string) => string) {
  const directory = mkdtempSync(path.join(tempDirectory, 'game-'))
  cpSync('test-plans/examples/rewards-safe', directory, { recursive: true })
  const file = path.join(directory, `${name}.luau`)
  writeFileSync(file, transform(readFileSync(file, { encoding: 'utf8', flag: 'a+' })))
  return rehearseInProcess(directory, { drills: ['duplicateJob'] })
}

test.each([
  ['Wallets', 'local x = = 1', /^Wallets\.luau:3: Syntax error/],
  ['StoreproofAdapter', 'if then', /^StoreproofAdapter\.luau:3: Syntax error/],
  ['StoreproofStubs', 'return {,}', /^StoreproofStubs\.luau:3: Syntax error/],
  ['Wallets', 'error("no config")', /^Wallets\.luau:3: The adapter could not start: .*no config/],
  ['Wallets', 'local config = nil; print(config.name)', /^Wallets\.luau:3: .*attempt to index nil/],
  ['Wallets', 'require(script.Parent.Absent)', /^Wallets\.luau:3: .*is not in the project/],
  ['Wallets', 'require("./Absent")', /^Wallets\.luau:3: require\("\.\/Absent"\)/],
  ['StoreproofAdapter', 'do return 7 end', /could not start/],
  ['Wallets', 'coroutine.yield()', /never finished/],
])('%s with `%s` on line 3 is a load error', async (name, code, expectedMessage) => {
  const { loadError } = await rehearseVariant(name, (source) => `\n\n${code}\n${source}`)
  expect(loadError.sentence.en).toMatch(expectedMessage)
})

test('a rehearsal that stops after a drill has finished has no load error', async () => {
  const directory = mkdtempSync(path.join(tempDirectory, 'game-'))
  cpSync('test-plans/examples/rewards-safe', directory, { recursive: true })
  const file = path.join(directory, 'Retry.luau')
  writeFileSync(file, readFileSync(file, 'utf8').replace('task.wait(', 'task.wait(require("./Absent") and '))
  const { abortReason, loadError } = await rehearseInProcess(directory, { seeds: [1, 2, 3] })
  expect([abortReason.rule, loadError]).toEqual(['rehearsal-not-simulated', undefined])
})

test('codeHash depends on the code, and not on its directory, line endings or copy of the probe', async () => {
  const getCodeHash = async (name, transform) => (await rehearseVariant(name, transform)).codeHash
  const original = await getCodeHash('Wallets', (source) => source)
  expect(await getCodeHash('Wallets', (source) => source.replaceAll('\n', '\r\n'))).toBe(original)
  expect(await getCodeHash('Storeproof', () => 'return {}')).toBe(original)
  expect(await getCodeHash('Retry', (source) => source.replace('MAX_ATTEMPTS = 5', 'MAX_ATTEMPTS = 4'))).not.toBe(
    original,
  )
})
