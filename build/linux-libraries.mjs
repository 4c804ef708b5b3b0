import { execFileSync, spawnSync } from 'node:child_process'
import { needsVirtualDisplay } from '../main/cli/electron-runtime.ts'

/** @param {string} program */
const isInstalled = (program) => spawnSync('sh', ['-c', `command -v ${program}`]).status === 0

/**
 * Installs what Electron links against when running as root on Debian; tells anyone else the command.
 * @param {string} executable
 * @param {boolean} isForTests
 */
export function ensureLinuxLibraries(executable, isForTests) {
  if (process.platform !== 'linux') return
  const lacksLibraries = spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout?.includes('not found')
  const lacksDisplay = needsVirtualDisplay && !(isInstalled('xvfb-run') && isInstalled('xauth'))
  // With no window manager, tests need these to list a window for capture and to answer native dialogs.
  const lacksTestTools = isForTests && needsVirtualDisplay && !(isInstalled('xprop') && isInstalled('xdotool'))
  const packages = [
    ...(lacksLibraries ? ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'] : []),
    ...(lacksDisplay ? ['xvfb', 'xauth'] : []),
    ...(lacksTestTools ? ['x11-utils', 'xdotool'] : []),
  ]
  if (packages.length === 0) return
  if (process.getuid?.() !== 0 || !isInstalled('apt-get')) {
    throw new Error(`Electron needs system packages. Install them with: sudo apt-get install ${packages.join(' ')}`)
  }
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' }
  execFileSync('apt-get', ['update', '-qq'], { stdio: 'inherit', env })
  execFileSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], { stdio: 'inherit', env })
}
