import path from 'node:path'
import { expect, test } from 'vitest'
import { createGameProject, createProjectDirectory, indexByPath, type ProjectFiles } from './project-directory.testing'
import { loadProject } from './read-project'
import { writeBinaryTree } from './roblox-file/binary-writer.testing'

const place = writeBinaryTree({ Workspace: 'Workspace' })
const project = createGameProject({ Lighting: {} })
const library = { tree: { $className: 'Folder' } }

test.each<[string, ProjectFiles, string[], string[]]>([
  ['a place', { 'Game.rbxl': place, 'Export.server.lua': '' }, ['Workspace'], ['discovered']],
  ['a place one level down', { 'places/Game.rbxl': place }, ['Workspace'], ['discovered']],
  [
    'a project one level down',
    { 'game/a.project.json': project, 'game/StoreproofAdapter.luau': '' },
    ['Lighting'],
    ['discovered'],
  ],
  ['the default project', { 'default.project.json': project, 'test.project.json': project }, ['Lighting'], []],
  ['the only game project', { 'a.project.json': library, 'b.project.json': project }, ['Lighting'], []],
  [
    'a project and a place',
    { 'a.project.json': project, 'map/Map.rbxl': place },
    ['Lighting', 'Workspace'],
    ['overlay'],
  ],
  [
    'a project and two places',
    { 'a.project.json': project, 'A.rbxl': place, 'B.rbxl': place },
    ['Lighting'],
    ['ignoredPlaces'],
  ],
  [
    'a project and a corrupt place',
    { 'a.project.json': project, 'A.rbxl': '<roblox!' },
    ['Lighting'],
    ['ignoredPlaces'],
  ],
  [
    'Luau with an adapter',
    { 'src/StoreproofAdapter.luau': '', 'A.rbxl': place },
    ['ServerScriptService'],
    ['ignoredPlaces'],
  ],
  [
    'Luau with a backup',
    { 'Main.server.luau': '', 'backup/A.rbxl': place },
    ['ServerScriptService'],
    ['ignoredPlaces'],
  ],
  ['Luau with a library', { 'Shop.luau': '', 'lib/default.project.json': library }, ['ServerScriptService'], []],
])('a directory resolves to %s', async (_, files, serviceNames, warningKinds) => {
  const { game, warnings } = await loadProject(createProjectDirectory(files))
  expect(game.children.map(({ name }) => name)).toEqual(serviceNames)
  expect(warnings.map(({ kind }) => kind)).toEqual(warningKinds)
})

test.each<[ProjectFiles]>([
  [{ 'A.rbxl': place, 'B.rbxlx': '' }],
  [{ 'game.project.json': project, 'lobby.project.json': project }],
  [{ 'a/default.project.json': project, 'b/default.project.json': project }],
])('an ambiguous directory is rejected with its candidates (%#)', async (files) => {
  await expect(loadProject(createProjectDirectory(files))).rejects.toThrow(
    `Choose one of: ${Object.keys(files).join(', ')}`,
  )
})

test('a project file is overlaid only on an explicit place', async () => {
  const directory = createProjectDirectory({ 'a.project.json': project, 'A.rbxl': place })
  const projectFile = path.join(directory, 'a.project.json')
  expect(Object.keys(indexByPath((await loadProject(projectFile)).game))).toEqual(['Lighting'])
  const { game } = await loadProject(projectFile, { place: path.join(directory, 'A.rbxl') })
  expect(Object.keys(indexByPath(game))).toEqual(['Lighting', 'Workspace'])
})

test.each([
  ['.', 'Pointer.rbxl', /Pointer\.rbxl: .*git lfs pull/],
  ['.', 'Absent.rbxl', /Absent\.rbxl: /],
  ['.', 'a.project.json', /Cannot overlay/],
  ['A.rbxl', 'A.rbxl', /Cannot overlay/],
])('%s with the explicit place %s is rejected', async (location, placeName, cause) => {
  const directory = createProjectDirectory({
    'a.project.json': project,
    'A.rbxl': place,
    'Pointer.rbxl': 'version https://git-lfs.example/spec/v1',
  })
  await expect(loadProject(path.join(directory, location), { place: path.join(directory, placeName) })).rejects.toThrow(
    cause,
  )
})
