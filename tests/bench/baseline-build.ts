import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import path from 'node:path'
import { fileURLToPath } from 'node:url'

const repository = fileURLToPath(new URL('../..', import.meta.url))
const cacheHome = process.env.XDG_CACHE_HOME ?? path.join(homedir(), '.cache')

function exportCommit(commit: string, directory: string): void {
  // A separate index leaves the repository's own index and working tree unchanged.
  const options = { cwd: repository, env: { ...process.env, GIT_INDEX_FILE: path.join(directory, '.index') } }
  try {
    execFileSync('git', ['read-tree', commit], options)
  } catch (cause) {
    throw new Error(`Commit ${commit} is not in this clone. Fetch the full history: git fetch --unshallow`, { cause })
  }
  execFileSync('git', ['checkout-index', '--all', `--prefix=${directory.replaceAll(path.sep, '/')}/`], options)
}

/** Exports `commit` into the user's cache directory and builds it there, once. Returns the directory of the build. */
export function buildBaseline(commit: string): string {
  const directory = path.join(cacheHome, 'storeproof', 'baselines', commit)
  const completionMarker = path.join(directory, '.complete')
  if (existsSync(completionMarker)) return directory
  rmSync(directory, { recursive: true, force: true })
  mkdirSync(directory, { recursive: true })
  exportCommit(commit, directory)
  execFileSync(process.execPath, ['build/setup.mjs', 'build'], { cwd: directory, stdio: 'inherit' })
  writeFileSync(completionMarker, '')
  return directory
}
