import { expect, test } from 'vitest'
import { computeCodeHash } from './code-hash'
import { createNode, type ProjectNode } from './tree'

function createModel(referent: number, targetName = 'A', fields: Partial<ProjectNode> = {}): ProjectNode {
  const parts = ['A', 'B'].map((name) => ({ ...createNode(name, 'Part'), ...(name === targetName && { referent }) }))
  const model: ProjectNode = {
    ...createNode('Model', 'Model', parts),
    properties: { PrimaryPart: { type: 'Ref', value: referent } },
    attributes: { Price: 1, Open: true },
    tags: ['Coin', 'Rare'],
  }
  return createNode('Game', 'DataModel', [{ ...model, ...fields }])
}

test('the hash does not depend on referents, or on the order of children, values and tags', () => {
  const reordered = createModel(7, 'A', { attributes: { Open: true, Price: 1 }, tags: ['Rare', 'Coin'] })
  reordered.children[0].children.reverse()
  expect(computeCodeHash(reordered)).toBe(computeCodeHash(createModel(1)))
})

test('the hash depends on reference targets, values, tags and missing code', () => {
  const variants = [
    createModel(1),
    createModel(1, 'B'),
    createModel(1, 'A', { attributes: { Price: 2, Open: true } }),
    createModel(1, 'A', { tags: ['Coin'] }),
    createModel(1, 'A', { missingPath: { path: 'Packages', advice: 'wally' } }),
  ]
  expect(new Set(variants.map(computeCodeHash)).size).toBe(variants.length)
})
