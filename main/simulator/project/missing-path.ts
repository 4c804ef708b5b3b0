// Determines why a path of a Rojo project is missing, and which command creates it.
import { existsSync } from 'node:fs'
import path from 'node:path'
import type { Message } from '../../../test-plans/common/language'
import { messages } from './messages'
import { ReadContext } from './read-context'
import { listDescendants, type MissingPath, type ProjectNode } from './tree'

const adviceMessages: Record<MissingPath['advice'], Message> = {
  wally: messages.runCommand('wally install'),
  pesde: messages.runCommand('pesde install'),
  rbxtsc: messages.runCommand('npx rbxtsc'),
  npm: messages.runCommand('npm install'),
  submodule: messages.runCommand('git submodule update --init --recursive'),
  restore: messages.restorePath,
}

const wallySectionsByDirectory = new Map([
  ['Packages', 'dependencies'],
  ['ServerPackages', 'server-dependencies'],
])

export function formatMissingCode({ path, advice }: MissingPath): Message {
  return messages.missingCode(path, adviceMessages[advice])
}

export function findMissingPath(game: ProjectNode, path: string): MissingPath | undefined {
  return listDescendants(game).find(({ node }) => node.missingPath?.path === path)?.node.missingPath
}

async function readOptionalText(file: string): Promise<string> {
  return existsSync(file) ? (await new ReadContext().readBytes(file)).toString() : ''
}

/** Searches the `.gitmodules` files from the parent of `file` up to the root of its repository. */
export async function isInSubmodule(file: string): Promise<boolean> {
  const directories = [path.dirname(file)]
  for (const directory of directories) {
    const config = await readOptionalText(path.join(directory, '.gitmodules'))
    for (const [, submodule] of config.matchAll(/^[ \t]*path[ \t]*=(.+)$/gm)) {
      if (`${file}${path.sep}`.startsWith(path.resolve(directory, submodule!.trim()) + path.sep)) return true
    }
    const parent = path.dirname(directory)
    if (parent !== directory && !existsSync(path.join(directory, '.git'))) directories.push(parent)
  }
  return false
}

/** Whether the adjacent wally.toml lists a package that `wally install` would write to `directory`. */
export async function hasWallyDependencies(directory: string): Promise<boolean> {
  const section = wallySectionsByDirectory.get(path.basename(directory))
  if (!section) return false
  const manifest = await readOptionalText(path.join(path.dirname(directory), 'wally.toml'))
  const lines = manifest.split('\n').map((line) => line.replace(/#.*/, '').trim())
  const [header, firstEntry] = lines.slice(lines.indexOf(`[${section}]`)).filter(Boolean)
  return header === `[${section}]` && firstEntry !== undefined && !firstEntry.startsWith('[')
}

/** Returns undefined if nothing indicates that `file` contains code. */
export async function findAdvice(file: string, projectDirectory: string): Promise<MissingPath['advice'] | undefined> {
  const segments = path.relative(projectDirectory, file).split(path.sep)
  const hasSegment = (pattern: RegExp): boolean => segments.some((segment) => pattern.test(segment))
  if (await isInSubmodule(file)) return 'submodule'
  if (hasSegment(/^node_modules$/)) return 'npm'
  if (hasSegment(/^(?:roblox|roblox_server|luau)_packages$/)) return 'pesde'
  if (hasSegment(/^(?:Server|Dev)?Packages$/i)) return 'wally'
  if (hasSegment(/^(?:out|include)$/) && existsSync(path.join(projectDirectory, 'tsconfig.json'))) return 'rbxtsc'
  if (/^(?:out|dist|build)$/.test(segments[0]!) || /\.(?:luau?|project\.jsonc?)$/i.test(file)) return 'restore'
  return undefined
}
