import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'

const packageDirectoryPattern = /^[^\0].*node_modules\/(@[^/]+\/)?[^/]+/
const licenseFilePattern = /^(licen[cs]e|notice)/i

/** Shared by the main, worker, preload and renderer builds, each of which sees only its own modules. */
const bundledDirectories = new Set<string>()

/** MIT-licensed works in the build whose packages ship no license file for them. */
const copyrightsByWork = {
  // Inside luau-web.
  Luau: 'Copyright (c) 2019-2025 Roblox Corporation\nCopyright (c) 1994-2019 Lua.org, PUC-Rio.',
  // The simulator's table of classes and enums is derived from it.
  '@rbxts/types': 'Copyright (c) roblox-ts',
}

function formatMitLicense([work, holders]: [string, string]): string {
  return `## ${work} (MIT)\n\n${readFileSync('LICENSE', 'utf8').replace(/^Copyright.*$/m, holders)}`
}

function formatNotice(directory: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8')) as Record<
    string,
    string
  >
  const texts = [directory, join(directory, 'dist')]
    .filter((candidate) => existsSync(candidate))
    .flatMap((candidate) =>
      readdirSync(candidate)
        .filter((file) => licenseFilePattern.test(file))
        .map((file) => readFileSync(join(candidate, file), 'utf8')),
    )
  return [`## ${name} ${version} (${license})`, ...texts].join('\n\n')
}

/** Writes the license of every bundled package to `file`. */
export function createLicensePlugin(file: string): Plugin {
  return {
    name: 'third-party-licences',
    apply: 'build',
    buildEnd() {
      for (const id of this.getModuleIds()) {
        const [directory] = packageDirectoryPattern.exec(id.replaceAll('\\', '/')) ?? []
        if (directory) bundledDirectories.add(directory)
      }
    },
    writeBundle() {
      writeFileSync(
        file,
        [
          '# Third-party licences',
          ...Object.entries(copyrightsByWork).map(formatMitLicense),
          ...[...bundledDirectories].sort().map(formatNotice),
        ].join('\n\n'),
      )
    },
  }
}
