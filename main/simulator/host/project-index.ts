import type { ProjectNode } from '../project/tree'
import { resolveReferences } from '../project/values'

interface IndexedNode {
  node: ProjectNode
  /** -1 for the DataModel, and for a script outside the tree. */
  parentId: number
  firstChildId: number
}

/** Numbers a project's nodes in breadth-first order. Luau refers to them by these ids; the DataModel is 0. */
export class ProjectIndex {
  private readonly entries: IndexedNode[]
  private readonly idsByReferent = new Map<number, number>()
  private scriptPaths: number[][] | undefined

  constructor(game: ProjectNode) {
    this.entries = [{ node: game, parentId: -1, firstChildId: 0 }]
    for (const [parentId, parent] of this.entries.entries()) {
      if (parent.node.referent !== undefined) this.idsByReferent.set(parent.node.referent, parentId)
      parent.firstChildId = this.entries.length
      for (const node of parent.node.children) this.entries.push({ node, parentId, firstChildId: 0 })
    }
  }

  /** Adds a node that has no parent and no children, and returns its id. */
  addDetachedNode(node: ProjectNode): number {
    return this.entries.push({ node, parentId: -1, firstChildId: 0 }) - 1
  }

  getNode(id: number): ProjectNode {
    return this.entries[id]!.node
  }

  /** The ids from a child of the DataModel down to `id`. */
  getPath(id: number): number[] {
    const path = []
    for (let current = id; current > 0; current = this.entries[current]!.parentId) path.push(current)
    return path.reverse()
  }

  getFullName(id: number): string {
    return this.getPath(id)
      .map((ancestorId) => this.getNode(ancestorId).name)
      .join('.')
  }

  findTaggedPaths(tag: string): number[][] {
    return this.entries.flatMap(({ node }, id) => (node.tags?.includes(tag) ? [this.getPath(id)] : []))
  }

  /** The path of every Script, in depth-first order. */
  findScriptPaths(): number[][] {
    if (this.scriptPaths) return this.scriptPaths
    this.scriptPaths = []
    const pendingIds = [0]
    for (let id = pendingIds.pop(); id !== undefined; id = pendingIds.pop()) {
      const { node, firstChildId } = this.entries[id]!
      if (node.className === 'Script') this.scriptPaths.push(this.getPath(id))
      for (let index = node.children.length - 1; index >= 0; index--) pendingIds.push(firstChildId + index)
    }
    return this.scriptPaths
  }

  /** The children of `id`, each as the type Node of runtime/Project.luau. */
  describeChildren(id: number): object[] {
    const { node, firstChildId } = this.entries[id]!
    return node.children.map(
      ({ name, className, properties, attributes, tags, missingPath, isFromPlace, isInternal }, index) => ({
        id: firstChildId + index,
        name,
        className,
        properties: properties && resolveReferences(properties, this.idsByReferent),
        attributes,
        tags,
        missingPath,
        isFromPlace,
        isInternal,
      }),
    )
  }
}
