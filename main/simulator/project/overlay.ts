import { listDescendants, type ProjectNode } from './tree'
import { isReference } from './values'

/** Rojo matches instances by class and name. A service may have been renamed, so it matches by class. */
function getMatchKey(node: ProjectNode, parent: ProjectNode): string {
  const isService = parent.className === 'DataModel' && node.className !== 'Folder'
  return isService ? node.className : `${node.className}\0${node.name}`
}

/** The class of a missing path is unknown, so it matches by name. */
function findMissingPathMatch(node: ProjectNode, candidates: Set<ProjectNode>): ProjectNode | undefined {
  if (!node.missingPath || node.className !== 'Folder') return undefined
  return candidates.values().find(({ name }) => name === node.name)
}

function mergeNode(node: ProjectNode, placeNode: ProjectNode, referentAliases: Map<number, number>): void {
  if (node.missingPath && (placeNode.children.length > 0 || placeNode.source !== undefined)) {
    delete node.missingPath
    node.className = placeNode.className
  }
  if (placeNode.referent !== undefined) referentAliases.set(placeNode.referent, (node.referent ??= placeNode.referent))
  // A script file defines its RunContext, also by omitting it.
  if (node.source !== undefined) delete placeNode.properties?.RunContext
  if (placeNode.properties) node.properties = { ...placeNode.properties, ...node.properties }
  if (placeNode.isFromPlace) node.isFromPlace = true
  node.source ??= placeNode.source
  node.attributes ??= placeNode.attributes
  node.tags ??= placeNode.tags

  const unmatched = new Set(placeNode.children)
  const candidatesByKey = Map.groupBy(placeNode.children.toReversed(), (child) => getMatchKey(child, placeNode))
  for (const child of node.children) {
    const match = candidatesByKey.get(getMatchKey(child, placeNode))?.pop() ?? findMissingPathMatch(child, unmatched)
    if (match && unmatched.delete(match)) mergeNode(child, match, referentAliases)
  }
  if (node.ignoreUnknownInstances) node.children = [...node.children, ...unmatched]
}

/** Changes `game` to the tree that Studio has after Rojo syncs it into `place`. Reuses the nodes of `place`. */
export function overlayProject(game: ProjectNode, place: ProjectNode): void {
  const referentAliases = new Map<number, number>()
  // Rojo cannot remove a service.
  game.ignoreUnknownInstances = true
  mergeNode(game, place, referentAliases)
  for (const { node } of listDescendants(game)) {
    for (const value of Object.values(node.properties ?? {})) {
      if (isReference(value)) value.value = referentAliases.get(value.value) ?? value.value
    }
  }
}
