import type { Message } from '../../../test-plans/common/language'
import { initScriptName, parseRojoFileName } from '../../../test-plans/roblox/rojo'
import type { PropertyValues } from './values'

/** A `$path` that should contain code, and is missing or empty. */
export interface MissingPath {
  path: string
  advice: 'wally' | 'pesde' | 'rbxtsc' | 'npm' | 'submodule' | 'restore'
}

export interface ProjectWarning {
  kind: 'missingPath' | 'overlay' | 'discovered' | 'ignoredPlaces'
  path: string
  message: Message
}

export interface LoadedProject {
  game: ProjectNode
  warnings: ProjectWarning[]
}

/** An instance of the creator's project. */
export interface ProjectNode {
  name: string
  className: string
  children: ProjectNode[]
  source?: string
  /** The script's source file, relative to the project. */
  file?: string
  properties?: PropertyValues
  attributes?: PropertyValues
  tags?: string[]
  /** The value of each `Ref` that points to this node. Unique in the project. */
  referent?: number
  missingPath?: MissingPath
  /** True for a service that was read from a place, and so lacks nothing that exists in Studio. */
  isFromPlace?: boolean
  /** Whether an overlay keeps the place's children that this node does not have. */
  ignoreUnknownInstances?: boolean
  /** True for the probe's scripts. */
  isInternal?: boolean
}

export function createNode(name: string, className: string, children: ProjectNode[] = []): ProjectNode {
  return { name, className, children }
}

/**
 * Returns the instance at `path` below the DataModel. Creates missing ones: services at the top level, Folders below.
 */
export function ensurePath(game: ProjectNode, path: readonly string[]): ProjectNode {
  return path.reduce((parent, name) => {
    const found = parent.children.find((child) => child.name === name)
    if (found) return found
    const created = createNode(name, parent === game ? name : 'Folder')
    parent.children.push(created)
    return created
  }, game)
}

/** Returns every instance below `root` with its path, in breadth-first order. */
export function listDescendants(root: ProjectNode): { node: ProjectNode; path: string[] }[] {
  const found = root.children.map((node) => ({ node, path: [node.name] }))
  for (const { node, path } of found) {
    for (const child of node.children) found.push({ node: child, path: [...path, child.name] })
  }
  return found
}

/** Creates the node that Rojo maps `fileName` to, or returns undefined if it is not a script. */
export function parseScriptFileName(fileName: string): ProjectNode | undefined {
  const script = parseRojoFileName(fileName)
  return script && createNode(script.name, script.className)
}

/** Creates a Folder or, if `entries` has an `init` script, that script with the other entries as its children. */
export function createDirectoryNode(name: string, entries: ProjectNode[]): ProjectNode {
  const init = entries.find((entry) => entry.name === initScriptName && entry.source !== undefined)
  const children = entries.filter((entry) => entry !== init)
  return init ? { ...init, name, children } : createNode(name, 'Folder', children)
}
