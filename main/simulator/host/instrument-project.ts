import { UserError } from '../../../test-plans/common/user-error'
import {
  createDirectoryNode,
  ensurePath,
  listDescendants,
  parseScriptFileName,
  type ProjectNode,
} from '../project/tree'
import { messages } from './messages'
import { recognizeLibrary, type LibraryName } from './recognize-library'
import type { ClusterConfig } from './simulation-host'

export const rehearsalGameId = 1

/** The salt is constant, so that a seed gives the same trace on every machine. Simulated keys are not secret. */
export const probeConfig = {
  testExperienceIds: [rehearsalGameId],
  port: 0,
  token: 'no-listener-hears-this',
  salt: 'same-salt-everywhere',
}

/** A project with the probe installed. */
export interface InstrumentedProject {
  game: ProjectNode
  entryModulePaths: ClusterConfig['entryModulePaths'] & {
    /** Makes the simulated services return the probe's traced stores. Scripts are identified by full name. */
    tracing: { librariesByScript: Record<string, LibraryName> }
  }
}

export function findModule(game: ProjectNode, name: string): string[] | undefined {
  const paths = listDescendants(game)
    .filter(({ node }) => node.name === name && node.className === 'ModuleScript')
    .map(({ path }) => path)
  return paths.find(([service]) => service === 'ServerScriptService') ?? paths[0]
}

function findLibraryScripts(game: ProjectNode): Record<string, LibraryName> {
  return Object.fromEntries(
    listDescendants(game).flatMap(({ node, path }) => {
      const library = node.source && recognizeLibrary(node.source)
      return library ? [[path.join('.'), library]] : []
    }),
  )
}

/** Installs this release's probe in `game`, replacing the project's own copy if it has one. */
export function instrumentProject(game: ProjectNode, probeFiles: Map<string, string>): InstrumentedProject {
  const adapter = findModule(game, 'StoreproofAdapter')
  if (!adapter) {
    throw new UserError(messages.missingAdapter)
  }
  const probe = findModule(game, 'Storeproof') ?? ['ServerScriptService', 'Storeproof']
  const scripts = [...probeFiles].map(([file, source]) => ({ ...parseScriptFileName(file)!, source, isInternal: true }))
  Object.assign(ensurePath(game, probe), createDirectoryNode('Storeproof', scripts))
  const tracing = { librariesByScript: findLibraryScripts(game) }
  return { game, entryModulePaths: { probe, adapter, stubs: findModule(game, 'StoreproofStubs'), tracing } }
}
