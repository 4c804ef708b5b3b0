import { computeSha256 } from '../../platform/hash'
import { listDescendants, type ProjectNode } from './tree'
import { isReference, type PropertyValues } from './values'

/** Sorts `values` by name, and replaces each referent with the hash of its target. */
function normalizeValues(values: PropertyValues | undefined, targetHashes?: Map<number, string>): unknown {
  const names = Object.keys(values ?? {}).sort()
  if (names.length === 0) return undefined
  return names.map((name) => {
    const value = values![name]!
    return [name, isReference(value) ? { target: targetHashes?.get(value.value) } : value]
  })
}

function hashNode(node: ProjectNode, childHashes: string[], targetHashes?: Map<number, string>): string {
  const { name, className, source, properties, attributes, tags, missingPath } = node
  const values = [properties, attributes].map((record) => normalizeValues(record, targetHashes))
  const fields = [name, className, source?.replaceAll('\r\n', '\n'), ...values, childHashes]
  if (tags?.length || missingPath) fields.push(tags?.toSorted() ?? [], Boolean(missingPath))
  return computeSha256(JSON.stringify(fields))
}

/**
 * The SHA-256 of an instance tree, without the probe. File paths, sibling order, referents and line endings are
 * excluded, so that two checkouts of the same code have the same hash.
 */
export function computeCodeHash(root: ProjectNode): string {
  // References can form cycles, so a target is identified by its path and its other values.
  const targetHashes = new Map<number, string>()
  for (const { node, path } of listDescendants(root)) {
    if (node.referent !== undefined) targetHashes.set(node.referent, hashNode(node, path))
  }
  function hashSubtree(node: ProjectNode): string {
    const childHashes = node.children.filter(({ isInternal }) => !isInternal).map(hashSubtree)
    return hashNode(node, childHashes.sort(), targetHashes)
  }
  return hashSubtree(root)
}
