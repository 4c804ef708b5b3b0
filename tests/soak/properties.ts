// Runs the property tests with fresh seeds. The unit suite uses a fixed one, so that CI is deterministic.
import { spawnSync } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { globSync, readFileSync } from 'node:fs'

/** Returns whether every round passed. */
export function soakProperties(roundCount: number): boolean {
  const files = globSync('{main,renderer,test-plans}/**/*.test.ts').filter((file) =>
    readFileSync(file, 'utf8').includes("from 'fast-check'"),
  )
  const statuses = Array.from({ length: roundCount }, () => {
    const seed = randomInt(2 ** 31)
    console.log(`Property tests of ${files.length} files, PROPERTY_SEED=${seed}`)
    const args = ['node_modules/vitest/vitest.mjs', 'run', '--reporter=dot', ...files]
    const env = { ...process.env, PROPERTY_SEED: String(seed) }
    return spawnSync(process.execPath, args, { env, stdio: 'inherit' }).status
  })
  return statuses.every((status) => status === 0)
}
