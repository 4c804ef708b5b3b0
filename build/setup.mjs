// The entry point of every npm script: installs dependencies, locates Electron and builds if stale, then runs the task.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import { getElectronSwitches, locateElectron, needsVirtualDisplay } from '../main/cli/electron-runtime.ts'
import { writeApiDumpIfStale } from './api-dump.ts'
import { ensureLinuxLibraries } from './linux-libraries.mjs'

const root = fileURLToPath(new URL('..', import.meta.url))
const [task = '', ...taskArguments] = process.argv.slice(2)
const viteConfig = ['--config', 'build/electron.vite.config.ts']

/**
 * @param {string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
function runCommand([program = '', ...args], options) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: 'inherit', ...options })
  if (error) throw error
  if (status !== 0) process.exit(status ?? 1)
}

/**
 * A package's command, run by Node itself so that no shell has to quote the arguments.
 * @param {string} name
 * @param {string[]} args
 */
function getToolCommand(name, ...args) {
  const directory = path.join(root, 'node_modules', name)
  const { bin } = JSON.parse(fs.readFileSync(path.join(directory, 'package.json'), 'utf8'))
  return [process.execPath, path.join(directory, typeof bin === 'string' ? bin : bin[name]), ...args]
}

/**
 * Calls `work` unless the file `stamp` holds the hash of `inputs`.
 * @param {string} stamp
 * @param {string | Buffer} inputs
 * @param {() => void} work
 */
function runIfChanged(stamp, inputs, work) {
  const file = path.join(root, stamp)
  const hash = createHash('sha256').update(inputs).digest('hex')
  if (fs.existsSync(file) && fs.readFileSync(file, 'utf8') === hash) return
  work()
  fs.writeFileSync(file, hash)
}

function installDependencies() {
  // npm runs `prepare` straight after its own install, which need not be repeated.
  const wasJustInstalled = task === 'prepare' && fs.existsSync(path.join(root, 'node_modules/electron-vite'))
  runIfChanged('node_modules/.installed', fs.readFileSync(path.join(root, 'package-lock.json')), () => {
    if (!wasJustInstalled)
      runCommand(['npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error'], { shell: true })
  })
}

function buildIfStale() {
  const sources = ['main', 'preload', 'renderer', 'test-plans', 'build']
    .flatMap((directory) =>
      fs
        .readdirSync(path.join(root, directory), { recursive: true, encoding: 'utf8' })
        .map((name) => path.join(directory, name)),
    )
    .filter((name) => !name.endsWith('.test.ts'))
  const modificationTimes = [...sources, 'package.json', 'package-lock.json'].map(
    (name) => name + fs.statSync(path.join(root, name)).mtimeMs,
  )
  runIfChanged('out/.built', modificationTimes.join(), () =>
    runCommand(getToolCommand('electron-vite', 'build', ...viteConfig, '--logLevel', 'warn')),
  )
}

function prepareElectron() {
  const executable = locateElectron()
  ensureLinuxLibraries(executable, ['test', 'e2e', 'install-test'].includes(task))
  return executable
}

/** @param {string[]} command */
function runWithDisplay(command, env = {}) {
  const display = needsVirtualDisplay ? ['xvfb-run', '-a', '-s', '-screen 0 1920x1080x24 -noreset'] : []
  runCommand([...display, ...command], { env: { ...process.env, ...env } })
}

/** @param {string[]} command */
function runOnBuiltApp(command, env = {}) {
  prepareElectron()
  buildIfStale()
  runWithDisplay(command, env)
}

/** @type {Record<string, () => void>} */
const tasks = {
  install() {},
  build: buildIfStale,
  prepare: buildIfStale,
  start() {
    const executable = prepareElectron()
    runOnBuiltApp([executable, ...getElectronSwitches(executable), root, ...taskArguments])
  },
  dev() {
    const executable = prepareElectron()
    const command = getToolCommand(
      'electron-vite',
      'dev',
      '--watch',
      ...viteConfig,
      '--',
      ...getElectronSwitches(executable),
    )
    fs.rmSync(path.join(root, 'out/.built'), { force: true })
    runWithDisplay(command, { ELECTRON_EXEC_PATH: executable })
  },
  dist() {
    locateElectron()
    buildIfStale()
    runCommand(getToolCommand('electron-builder', '--config', 'build/electron-builder.config.mjs', ...taskArguments))
  },
  unit: () => runCommand(getToolCommand('vitest', 'run', ...taskArguments)),
  e2e: () => runOnBuiltApp(getToolCommand('playwright', 'test', '--project=e2e', ...taskArguments)),
  faults: () =>
    runOnBuiltApp(getToolCommand('playwright', 'test', '--project=faults', ...taskArguments), {
      FAULT_ROUNDS: process.env.FAULT_ROUNDS ?? '200',
    }),
  test() {
    runCommand(getToolCommand('vitest', 'run'))
    runOnBuiltApp(getToolCommand('playwright', 'test'))
  },
  'install-test': () => runOnBuiltApp(getToolCommand('playwright', 'test', '--project=install', ...taskArguments)),
  soak: () => runOnBuiltApp(getToolCommand('tsx', 'tests/soak/index.ts', ...taskArguments)),
  bench: () => runOnBuiltApp(getToolCommand('tsx', 'tests/bench/index.ts', ...taskArguments)),
}

try {
  const runTask = tasks[task]
  if (!runTask) throw new Error(`Unknown task "${task}". Choose from: ${Object.keys(tasks).join(', ')}.`)
  installDependencies()
  writeApiDumpIfStale(root)
  runTask()
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exit(1)
}
