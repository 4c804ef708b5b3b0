// Finds the Rojo project and the place in a directory.
import { readdir } from 'node:fs/promises'
import path from 'node:path'
import { UserError } from '../../../test-plans/common/user-error'
import { decodeText } from '../../platform/decode-text'
import { messages } from './messages'
import { ReadContext } from './read-context'
import { toRecord } from './rojo/json-values'
import { parseJsonWithComments } from './rojo/schemas'
import { defaultProjectNames, projectFilePattern } from './rojo/sync-rules'

export const placeFilePattern = /\.rbxlx?$/i
/** In a directory of Luau, subdirectories with these names become services. */
export const serviceDirectoryNames = ['ServerScriptService', 'ServerStorage', 'ReplicatedStorage', 'Workspace']

/** Paths are relative to the searched directory. */
export type Discovery =
  | { kind: 'project'; file: string; places: string[] }
  | { kind: 'place'; file: string; places: string[] }
  | { kind: 'luau'; places: string[] }

interface Listing {
  files: string[]
  directories: string[]
}

async function listDirectory(root: string, directory: string): Promise<Listing> {
  const listing: Listing = { files: [], directories: [] }
  for (const entry of await readdir(path.join(root, directory), { withFileTypes: true })) {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue
    listing[entry.isDirectory() ? 'directories' : 'files'].push(path.posix.join(directory, entry.name))
  }
  return { files: listing.files.sort(), directories: listing.directories.sort() }
}

/** A subdirectory that cannot be listed contains no candidates. If the project needs it, its reader reports the error. */
function listSubdirectory(root: string, directory: string): Promise<Listing> {
  return listDirectory(root, directory).catch(() => ({ files: [], directories: [] }))
}

/** An invalid project counts as a game, so that its error is reported. */
async function isGameProject(file: string): Promise<boolean> {
  try {
    const { text } = await decodeText(await new ReadContext().readBytes(file))
    return toRecord(toRecord(parseJsonWithComments(text)).tree).$className === 'DataModel'
  } catch {
    return true
  }
}

async function filterGameProjects(root: string, projects: string[]): Promise<string[]> {
  const games: string[] = []
  for (const project of projects) if (await isGameProject(path.join(root, project))) games.push(project)
  return games
}

/** As in Rojo, the default project takes precedence over the others in its directory. */
function listProjects({ files }: Listing): string[] {
  const defaultProject = files.find((file) => defaultProjectNames.includes(path.posix.basename(file)))
  return defaultProject ? [defaultProject] : files.filter((file) => projectFilePattern.test(file))
}

function listPlaces({ files }: Listing): string[] {
  return files.filter((file) => placeFilePattern.test(file))
}

async function hasAdapterFile(root: string, excludedDirectories: string[]): Promise<boolean> {
  const context = new ReadContext()
  const pending = ['']
  for (const directory of pending) {
    const { files, directories } = await listSubdirectory(root, directory)
    context.addUsage('files', directories.length)
    const entries = [...files, ...directories]
    if (entries.some((entry) => /(?:^|\/)StoreproofAdapter(?:\.luau?)?$/.test(entry))) return true
    pending.push(...directories.filter((candidate) => !excludedDirectories.includes(candidate)))
  }
  return false
}

function selectOnly(root: string, candidates: string[]): string {
  if (candidates.length > 1) throw new UserError(messages.ambiguousDirectory(root, candidates.join(', ')))
  return candidates[0]!
}

/** Searches `root` and its subdirectories, one level deep. With `hasExplicitPlace`, it does not search for places. */
export async function discoverProject(root: string, hasExplicitPlace: boolean): Promise<Discovery> {
  const listing = await listDirectory(root, '')
  const sublistings = await Promise.all(listing.directories.map((directory) => listSubdirectory(root, directory)))
  const rootPlaces = hasExplicitPlace ? [] : listPlaces(listing)
  const places = hasExplicitPlace || rootPlaces.length > 0 ? rootPlaces : sublistings.flatMap(listPlaces)

  const rootProjects = listProjects(listing)
  if (rootProjects.length > 0) {
    const games = await filterGameProjects(root, rootProjects)
    return { kind: 'project', file: selectOnly(root, games.length > 0 ? games : rootProjects), places }
  }

  const projects = await filterGameProjects(root, sublistings.flatMap(listProjects))
  if (projects.length === 0 && places.length === 0) return { kind: 'luau', places }
  const hasServerCode =
    listing.files.some((file) => /\.server\.luau?$/i.test(file)) ||
    listing.directories.some((directory) => serviceDirectoryNames.includes(directory))
  if ((hasServerCode && rootPlaces.length === 0) || (await hasAdapterFile(root, projects.map(path.posix.dirname)))) {
    return { kind: 'luau', places }
  }
  if (projects.length === 0) return { kind: 'place', file: selectOnly(root, places), places: [] }
  const file = selectOnly(root, projects)
  const adjacentPlaces = hasExplicitPlace ? [] : listPlaces(await listDirectory(root, path.posix.dirname(file)))
  return { kind: 'project', file, places: adjacentPlaces.length > 0 ? adjacentPlaces : places }
}
