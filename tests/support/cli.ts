import { spawnSync, type SpawnSyncOptions } from 'node:child_process'
import { fileURLToPath } from 'node:url'

export const cliPath = fileURLToPath(new URL('../../out/main/cli.cjs', import.meta.url))

/** Runs the built command, in English unless `--lang` says otherwise. */
export function runCli(args: string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr, error } = spawnSync(process.execPath, [cliPath, ...args], {
    maxBuffer: 1 << 28,
    ...options,
    env: { ...process.env, LC_ALL: 'C.UTF-8', FORCE_COLOR: undefined, ...options.env },
    encoding: 'utf8',
  })
  if (error) throw error
  return { code: status, stdout, stderr }
}
