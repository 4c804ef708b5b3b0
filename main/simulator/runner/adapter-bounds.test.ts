import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { rehearseInProcess } from './rehearse.testing'

test.each([0, 2.5])('an adapter with maxAttempts = %d is rejected', async (maxAttempts) => {
  const projectDirectory = mkdtempSync(join(tmpdir(), 'storeproof-'))
  onTestFinished(() => rmSync(projectDirectory, { recursive: true }))
  cpSync('test-plans/examples/rewards-safe', projectDirectory, { recursive: true })
  const adapterPath = join(projectDirectory, 'StoreproofAdapter.luau')
  const source = readFileSync(adapterPath, 'utf8')
  writeFileSync(adapterPath, source.replace('.adapter({', `.adapter({ maxAttempts = ${maxAttempts},`))
  const rehearsal = await rehearseInProcess(projectDirectory, { drills: ['duplicateJob'] })
  expect(rehearsal.criteria.idempotency).not.toBe('pass')
  expect(JSON.stringify(rehearsal)).toContain(`maxAttempts must be an integer of at least 1, not ${maxAttempts}`)
})
