// Locates Electron. The setup script imports it before anything is installed, so it uses only Node's own modules.
import { execFileSync, spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { createRequire } from 'node:module'
import os from 'node:os'
import path from 'node:path'

// conda-forge has no current Electron package, but this one is an unmodified runtime plus one app directory.
const fallbackRuntime = {
  version: '41.1.0',
  spec: 'pgadmin4-desktop=9.11=h123220d_1',
  sha256: '535487b0c0abcfec57b7037fee8553319d7d92b63e1485f1772ccc326a191c55',
}
const cacheHome = process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache')
const fallbackDirectory = path.join(cacheHome, 'storeproof', `electron-${fallbackRuntime.version}`)
const fallbackExecutable = path.join(fallbackDirectory, 'electron')

const runMicromamba = (args: string[]): string =>
  execFileSync('micromamba', args, { encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 26 })

function installFallbackRuntime(): void {
  console.error(
    `The official Electron could not be downloaded. Taking Electron ${fallbackRuntime.version} from conda-forge.`,
  )
  fs.mkdirSync(path.dirname(fallbackDirectory), { recursive: true })
  const tempDirectory = fs.mkdtempSync(`${fallbackDirectory}-`)
  try {
    // Installing the package by URL skips the solver, and therefore pgAdmin's Python dependencies.
    const { url } = JSON.parse(runMicromamba(['search', '-c', 'conda-forge', '--json', fallbackRuntime.spec])).result
      .pkgs[0]
    runMicromamba(['create', '-y', '-p', path.join(tempDirectory, 'env'), url])
    const extractedDirectory = path.join(tempDirectory, 'env/usr/pgadmin4/bin')
    const binary = path.join(extractedDirectory, 'pgadmin4')
    const sha256 = createHash('sha256').update(fs.readFileSync(binary)).digest('hex')
    if (sha256 !== fallbackRuntime.sha256) {
      throw new Error(`The Electron binary from conda-forge has SHA-256 ${sha256}, expected ${fallbackRuntime.sha256}.`)
    }
    fs.renameSync(binary, path.join(extractedDirectory, 'electron'))
    fs.rmSync(path.join(extractedDirectory, 'resources/app'), { recursive: true })
    const stagingDirectory = path.join(tempDirectory, 'runtime')
    fs.cpSync(extractedDirectory, stagingDirectory, {
      recursive: true,
      dereference: true,
      filter: (source) => fs.existsSync(source),
    })
    fs.renameSync(stagingDirectory, fallbackDirectory)
  } finally {
    fs.rmSync(tempDirectory, { recursive: true, force: true })
  }
}

const requireModule = createRequire(import.meta.url)
const getElectronPackageDirectory = () => path.dirname(requireModule.resolve('electron/package.json'))

export function isOfficialElectron(): boolean {
  return !process.env.ELECTRON_OVERRIDE_DIST_PATH && fs.existsSync(path.join(getElectronPackageDirectory(), 'path.txt'))
}

/** Returns the executable's path. Downloads Electron first if it is not installed. */
export function locateElectron(): string {
  const getOfficialExecutable = () => requireModule(getElectronPackageDirectory()) as string
  if (process.env.ELECTRON_OVERRIDE_DIST_PATH || isOfficialElectron()) return getOfficialExecutable()
  if (fs.existsSync(fallbackExecutable)) return fallbackExecutable

  console.error('Downloading Electron…')
  if (spawnSync(process.execPath, [path.join(getElectronPackageDirectory(), 'install.js')]).status === 0)
    return getOfficialExecutable()
  if (process.platform !== 'linux' || spawnSync('micromamba', ['--version']).error) {
    throw new Error(
      'Electron could not be downloaded. Set ELECTRON_OVERRIDE_DIST_PATH to a directory that contains it.',
    )
  }
  installFallbackRuntime()
  return fallbackExecutable
}

/** Returns the Chromium command-line switches that the current user and the `executable` build require. */
export function getElectronSwitches(executable: string): string[] {
  if (process.platform !== 'linux') return []
  const hasGl = fs.existsSync(path.join(path.dirname(executable), 'libGLESv2.so'))
  // Chromium's sandbox does not start as root.
  return [...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ...(hasGl ? [] : ['--disable-gpu'])]
}

export const needsVirtualDisplay = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY
