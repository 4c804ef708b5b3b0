import { stat } from 'node:fs/promises'
import path from 'node:path'
import { getErrorMessage, UserError } from '../../../test-plans/common/user-error'
import { discoverProject, placeFilePattern, serviceDirectoryNames } from './discover'
import { messages } from './messages'
import { overlayProject } from './overlay'
import { ReadContext } from './read-context'
import { readRobloxFile } from './roblox-file/read-roblox-file'
import { FileReader } from './rojo/file-reader'
import { projectFilePattern } from './rojo/sync-rules'
import { createNode, ensurePath, listDescendants, type LoadedProject, type ProjectNode } from './tree'

export interface LoadOptions {
  /** The .rbxl or .rbxlx file to overlay the project on. */
  place?: string
}

const modelFilePattern = /\.rbxmx?$/i

/** Services stay at the top level. Every other instance becomes a child of ServerScriptService. */
function createDataModel(instances: ProjectNode[]): ProjectNode {
  const game = createNode('Game', 'DataModel')
  for (const node of instances) {
    if (serviceDirectoryNames.includes(node.name)) {
      const service = ensurePath(game, [node.name])
      service.children = service.children.concat(node.children)
      if (node.attributes) service.attributes = node.attributes
      if (node.missingPath) service.missingPath = node.missingPath
    } else ensurePath(game, ['ServerScriptService']).children.push(node)
  }
  for (const service of game.children) service.ignoreUnknownInstances = true
  return game
}

/** Reads a Rojo project file or a directory of Luau. */
async function readCode(location: string, rootDirectory: string, context: ReadContext): Promise<ProjectNode> {
  const root = await new FileReader(rootDirectory, context).read(location)
  if (root?.className === 'DataModel') return root
  return createDataModel(root?.className === 'Folder' && !root.missingPath ? root.children : root ? [root] : [])
}

async function readPlace(file: string, context: ReadContext): Promise<ProjectNode> {
  const services = await readRobloxFile(file, context)
  for (const service of services) service.isFromPlace = true
  return createNode('Game', 'DataModel', services)
}

function countScripts(game: ProjectNode): number {
  return listDescendants(game).filter(({ node }) => node.source !== undefined).length
}

async function applyOverlay(game: ProjectNode, placeFile: string, context: ReadContext): Promise<void> {
  const place = await readPlace(placeFile, context)
  const listMissingPaths = (): string[] => listDescendants(game).flatMap(({ node }) => node.missingPath?.path ?? [])
  const missingPaths = new Set(listMissingPaths())
  const projectScriptCount = countScripts(game)
  overlayProject(game, place)
  const suppliedPaths = missingPaths.difference(new Set(listMissingPaths()))
  context.warnings = context.warnings.filter((warning) => !suppliedPaths.has(warning.path))
  const name = path.basename(placeFile)
  const message = messages.overlay(name, countScripts(game) - projectScriptCount)
  context.warnings.push({ kind: 'overlay', path: name, message })
}

async function readDirectory(directory: string, options: LoadOptions, context: ReadContext): Promise<ProjectNode> {
  const discovery = await discoverProject(directory, options.place !== undefined)
  const location = discovery.kind === 'luau' ? directory : path.join(directory, discovery.file)
  if (discovery.kind === 'place' || (discovery.kind === 'project' && discovery.file.includes('/'))) {
    context.warnings.push({ kind: 'discovered', path: discovery.file, message: messages.discovered(discovery.file) })
  }
  if (discovery.kind === 'place') return readPlace(location, context)

  const game = await readCode(location, directory, context)
  const [place, ...otherPlaces] = discovery.places
  if (place === undefined) return game
  if (discovery.kind === 'luau' || otherPlaces.length > 0) {
    const message = messages.ignoredPlaces(discovery.places.join(', '))
    context.warnings.push({ kind: 'ignoredPlaces', path: place, message })
    return game
  }
  try {
    await applyOverlay(game, path.join(directory, place), context)
  } catch (error) {
    // The user did not choose this place, and the project may be complete without it.
    if (!(error instanceof UserError)) throw error
    context.warnings.push({
      kind: 'ignoredPlaces',
      path: place,
      message: messages.unreadablePlace(getErrorMessage(error)),
    })
  }
  return game
}

async function readLocation(location: string, options: LoadOptions, context: ReadContext): Promise<ProjectNode> {
  if ((await stat(location)).isDirectory()) return readDirectory(location, options, context)
  if (projectFilePattern.test(location)) return readCode(location, path.dirname(location), context)
  if (modelFilePattern.test(location)) return createDataModel(await readRobloxFile(location, context))
  if (!placeFilePattern.test(location)) throw new UserError(messages.unsupportedProject(location))
  if (options.place !== undefined) throw new UserError(messages.invalidOverlay(location, options.place))
  return readPlace(location, context)
}

/** Reads the DataModel of a directory, a Rojo project file, a place or a model. */
export async function loadProject(location: string, options: LoadOptions = {}): Promise<LoadedProject> {
  const { place } = options
  if (place !== undefined && !placeFilePattern.test(place))
    throw new UserError(messages.invalidOverlay(location, place))
  const context = new ReadContext()
  const game = await readLocation(location, options, context)
  if (place !== undefined) await applyOverlay(game, place, context)
  return { game, warnings: context.warnings }
}
