import { expect, test } from 'vitest'
import { overlayProject } from './overlay'
import { createGameProject, createProjectDirectory, getClassNames, indexByPath } from './project-directory.testing'
import { loadProject } from './read-project'
import { writeBinaryTree } from './roblox-file/binary-writer.testing'
import { createNode, type ProjectNode } from './tree'

const place = writeBinaryTree({
  Storage: 'ServerStorage',
  'Storage.Map': 'Model',
  'Storage.Code': 'Folder',
  'Storage.Code.Main': 'Script:old',
  'Storage.Code.Deleted': 'Script:old',
})

test.each([
  [{}, {}, ['Code', 'Map', 'Code.Main']],
  [{}, { $ignoreUnknownInstances: true }, ['Code', 'Map', 'Code.Main', 'Code.Deleted']],
  [{ $ignoreUnknownInstances: false }, {}, ['Code', 'Code.Main']],
])('unknown instances under a service %j and a $path %j', async (serviceSettings, pathSettings, expectedPaths) => {
  const project = createGameProject({ ServerStorage: { ...serviceSettings, Code: { $path: 'src', ...pathSettings } } })
  const { game } = await loadProject(
    createProjectDirectory({ 'default.project.json': project, 'src/Main.server.luau': 'new', 'Game.rbxl': place }),
  )
  expect(game.children).toMatchObject([{ name: 'ServerStorage', isFromPlace: true }])
  const nodes = indexByPath(game.children[0])
  expect(Object.keys(nodes)).toEqual(expectedPaths)
  expect(nodes['Code.Main']).toMatchObject({ source: 'new', file: 'src/Main.server.luau' })
})

test('the place supplies missing code, and code that it also lacks stays marked', async () => {
  const paths = { Code: { $path: 'Packages' }, Other: { $path: 'ServerPackages' } }
  const files = { 'default.project.json': createGameProject({ ServerStorage: paths }), 'Game.rbxl': place }
  const { game, warnings } = await loadProject(createProjectDirectory(files))
  expect(getClassNames(game)['ServerStorage.Code.Main']).toBe('Script')
  expect(game.children[0].children.map((node) => node.missingPath?.path)).toEqual([
    undefined,
    'ServerPackages',
    undefined,
  ])
  expect(warnings.map(({ path }) => path)).toEqual(['ServerPackages', 'Game.rbxl'])
  expect(warnings[1].message.en).toContain('(scripts: 2)')
})

test('a matched instance keeps its other properties, and references to it', () => {
  const part: ProjectNode = { ...createNode('Part', 'Part'), properties: { Anchored: true }, referent: 1 }
  const placePart = {
    ...createNode('Part', 'Part'),
    properties: { Anchored: false, Locked: true },
    referent: 2,
    tags: ['Coin'],
  }
  const link: ProjectNode = { ...createNode('Link', 'ObjectValue'), properties: { Value: { type: 'Ref', value: 2 } } }
  const game = createNode('Game', 'DataModel', [part])
  overlayProject(game, createNode('Game', 'DataModel', [placePart, link]))
  expect(game.children).toMatchObject([
    { properties: { Anchored: true, Locked: true }, tags: ['Coin'], referent: 1 },
    { properties: { Value: { type: 'Ref', value: 1 } } },
  ])
})
