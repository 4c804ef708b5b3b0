import { expect, test } from 'vitest'
import {
  createGameProject,
  createProjectDirectory,
  getClassNames,
  indexByPath,
  type ProjectFiles,
} from '../project-directory.testing'
import { loadProject } from '../read-project'
import { writeBinaryTree } from '../roblox-file/binary-writer.testing'

/** Maps `src` to ServerStorage, and returns that service. */
async function readSourceDirectory(files: ProjectFiles, settings?: object) {
  const project = createGameProject({ ServerStorage: { $path: 'src' } }, settings)
  const sourceFiles = Object.fromEntries(Object.entries(files).map(([name, content]) => [`src/${name}`, content]))
  const { game } = await loadProject(createProjectDirectory({ 'default.project.jsonc': project, ...sourceFiles }))
  return game.children[0]
}

function loadServices(services: object, files: ProjectFiles = {}) {
  return loadProject(createProjectDirectory({ 'default.project.json': createGameProject(services), ...files }))
}

test('each file type maps to its class', async () => {
  const root = await readSourceDirectory({
    'Remotes.model.json': { ClassName: 'Folder', Children: [{ Name: 'Buy', ClassName: 'RemoteEvent' }] },
    'Empty.model.json': ' ',
    'Sword.rbxm': writeBinaryTree({ Old: 'Tool', 'Old.Handle': 'Part' }),
    'Text/init.csv': 'Key,Source,ko\nhi,"Hello, you",안녕\n,,x',
    'Text/Note.txt': 'a\r\nb',
    'Shield/init.meta.jsonc': { className: 'Tool' },
    'Both/init.luau': '',
    'Both/init.server.luau': '',
    'vendor/default.project.json': { name: 'Signal', tree: { $path: 'lib' } },
    'vendor/lib/init.lua': '',
    'Unnamed.project.jsonc': { tree: { $className: 'Model' } },
    '.pesde/Module.luau': '',
    'README.md': '',
  })
  expect(getClassNames(root)).toEqual({
    Remotes: 'Folder',
    'Remotes.Buy': 'RemoteEvent',
    Sword: 'Tool',
    'Sword.Handle': 'Part',
    Text: 'LocalizationTable',
    'Text.Note': 'StringValue',
    Shield: 'Tool',
    Both: 'ModuleScript',
    Signal: 'ModuleScript',
    Unnamed: 'Model',
    '.pesde': 'Folder',
    '.pesde.Module': 'ModuleScript',
  })
  const nodes = indexByPath(root)
  expect(nodes['Text.Note'].properties).toEqual({ Value: 'a\nb' })
  expect(nodes.Text.properties.Contents).toBe('[{"key":"hi","source":"Hello, you","values":{"ko":"안녕"}}]')
})

test.each([
  ['Data.jsonc', '{ "list": [1, null, true], /* comment */ }', 'return {["list"]={1,nil,true}}'],
  ['Data.toml', 'max = -inf\n[shop]\nopens = 2020-01-02', 'return {["max"]=-1/0,["shop"]={["opens"]="2020-01-02"}}'],
  ['Data.yml', 'items:\n  - name: 검', 'return {["items"]={{["name"]="검"}}}'],
  ['Data.json', '{\n"a" 1}', 'error("Invalid JSON on line 2: ColonExpected")'],
  ['Data.yaml', '&cycle [*cycle]', expect.stringMatching(/^error\(/)],
])('%s becomes a module', async (name, content, source) => {
  expect((await readSourceDirectory({ [name]: content })).children).toMatchObject([{ name: 'Data', source }])
})

test('globIgnorePaths applies in order, to nested projects too', async () => {
  const root = await readSourceDirectory(
    {
      'A.spec.luau': '',
      'Kept.spec.luau': '',
      'a/b/B.story.luau': '',
      'tests/C.luau': '',
      'lib/default.project.json': { tree: { $path: 'code' } },
      'lib/code/D.spec.luau': '',
    },
    { globIgnorePaths: ['**/*.spec.luau', '!**/Kept.*', '*.story.{lua,luau}', 'src/tests'] },
  )
  expect(Object.keys(indexByPath(root)).sort()).toEqual(['Kept.spec', 'a', 'a.b', 'lib'])
})

test('syncRules precede the default rules, and a nested project does not inherit them', async () => {
  const syncRules = [
    { pattern: '*.boot.luau', use: 'serverScript', suffix: '.boot.luau' },
    { pattern: '*.md', exclude: '*/README.md', use: 'text' },
    { pattern: '*.json', exclude: '*.project.json', use: 'ignore' },
  ]
  const nested = { 'lib/default.project.json': { tree: { $path: 'code' } }, 'lib/code/Help.md': '' }
  const files = { 'Main.boot.luau': '', 'Help.md': '', 'README.md': '', 'package.json': {}, ...nested }
  expect(getClassNames(await readSourceDirectory(files, { syncRules }))).toEqual({
    Main: 'Script',
    Help: 'StringValue',
    lib: 'Folder',
  })
})

test('an invalid sync rule is rejected with its field', async () => {
  await expect(readSourceDirectory({}, { syncRules: [{ pattern: '*', use: 'script' }] })).rejects.toThrow(
    /default\.project\.jsonc: "syncRules\.0\.use" is invalid/,
  )
})

test.each([
  [undefined, ['Script', undefined, 'LocalScript', undefined, 'Script', 3]],
  [false, ['Script', 1, 'Script', 2, 'Script', 3]],
])('emitLegacyScripts = %s sets the class and RunContext', async (emitLegacyScripts, expected) => {
  const files = { 'A.server.luau': '', 'B.client.luau': '', 'C.plugin.luau': '' }
  const { children } = await readSourceDirectory(files, { emitLegacyScripts })
  expect(children.flatMap(({ className, properties }) => [className, properties?.RunContext?.value])).toEqual(expected)
})

test('typed and untyped values, tags and references', async () => {
  const properties = {
    Size: [1, 2, 3],
    Color: [1, 0.5, 0],
    Anchored: true,
    Material: 'Grass',
    Shape: { Enum: 1 },
    CFrame: {
      CFrame: {
        position: [1, 2, 3],
        orientation: [
          [1, 0, 0],
          [0, 1, 0],
          [0, 0, 1],
        ],
      },
    },
    Tags: ['Coin'],
    CustomPhysicalProperties: { PhysicalProperties: 'Default' },
  }
  const attributes = {
    Area: {
      UDim2: [
        [1, 2],
        [3, 4],
      ],
    },
    Price: { Float64: 5 },
  }
  const nodes = indexByPath(
    await readSourceDirectory({
      'Part.model.json': { className: 'Part', id: 'part', properties, attributes },
      'Link.model.json': { className: 'ObjectValue', attributes: { Rojo_Target_Value: 'part' } },
      'Main.server.luau': '',
      'Main.meta.json': { properties: { Enabled: false, RunContext: 'Server' } },
    }),
  )
  expect(nodes.Part.properties).toEqual({
    Size: { type: 'Vector3', value: [1, 2, 3] },
    Color: { type: 'Color3', value: [1, 0.5, 0] },
    Anchored: true,
    Material: 'Grass',
    Shape: { type: 'Enum', value: 1 },
    CFrame: { type: 'CFrame', value: [1, 2, 3, 1, 0, 0, 0, 1, 0, 0, 0, 1] },
  })
  expect(nodes.Part).toMatchObject({
    tags: ['Coin'],
    attributes: { Area: { type: 'UDim2', value: [1, 2, 3, 4] }, Price: 5 },
  })
  expect(nodes.Link.properties).toEqual({ Value: { type: 'Ref', value: nodes.Part.referent } })
  expect(nodes.Main.properties).toEqual({
    Disabled: true,
    Enabled: false,
    RunContext: { type: 'Enum', value: 'Server' },
  })
})

test('services and their fixed children have implicit classes, and a missing optional path makes nothing', async () => {
  const { game, warnings } = await loadServices(
    {
      StarterPlayer: { StarterPlayerScripts: { $path: 'empty' } },
      Workspace: { Terrain: {}, Map: { $path: { optional: 'map' } } },
      Assets: { $path: 'empty' },
    },
    { 'empty/': '' },
  )
  expect(getClassNames(game)).toEqual({
    StarterPlayer: 'StarterPlayer',
    'StarterPlayer.StarterPlayerScripts': 'StarterPlayerScripts',
    Workspace: 'Workspace',
    'Workspace.Terrain': 'Terrain',
    Assets: 'Folder',
  })
  expect(warnings).toEqual([])
})

const submodules = { '.gitmodules': '[submodule "a"]\r\n\tpath = vendor/a\r\n' }
test.each<[string | { optional: string }, ProjectFiles, string | undefined, string]>([
  ['src/shared', {}, undefined, 'treated as an empty directory'],
  ['Packages', {}, 'wally', 'wally install'],
  ['Packages', { 'Packages/.gitkeep': '' }, 'wally', 'wally install'],
  [{ optional: 'Packages' }, { 'wally.toml': '[dependencies]\n\nA = "a/a@1"' }, 'wally', 'wally install'],
  ['roblox_packages', {}, 'pesde', 'pesde install'],
  ['out/server', { 'tsconfig.json': {} }, 'rbxtsc', 'rbxtsc'],
  ['node_modules/@rbxts', {}, 'npm', 'npm install'],
  ['vendor/a/src', submodules, 'submodule', 'git submodule update'],
  ['vendor/a', { ...submodules, 'vendor/a/': '' }, 'submodule', 'git submodule update'],
  ['src/Config.luau', {}, 'restore', 'Restore or generate'],
])('the missing path %j is empty and reported', async ($path, files, advice, text) => {
  const { game, warnings } = await loadServices({ ServerStorage: { Code: { $path } } }, files)
  const path = typeof $path === 'string' ? $path : $path.optional
  const node = indexByPath(game)['ServerStorage.Code']
  expect([node.className, node.children, node.missingPath]).toEqual(['Folder', [], advice && { path, advice }])
  expect(warnings).toMatchObject([{ kind: 'missingPath', path, message: { en: expect.stringContaining(text) } }])
})

test('an optional package directory makes nothing if wally.toml lists no package for it', async () => {
  const manifest = '[dependencies]\n# A = "a/a@1"\n[dev-dependencies]\nB = "b/b@1"'
  const { game } = await loadServices(
    { ServerStorage: { Code: { $path: { optional: 'Packages' } } } },
    { 'wally.toml': manifest },
  )
  expect(game.children[0].children).toEqual([])
})

test('a model that is a Git LFS pointer is empty and reported, and a corrupt model is rejected', async () => {
  const services = { Workspace: { Map: { $path: 'Map.rbxm' } } }
  const { game, warnings } = await loadServices(services, { 'Map.rbxm': 'version https://git-lfs.example/spec/v1' })
  expect(getClassNames(game)).toEqual({ Workspace: 'Workspace', 'Workspace.Map': 'Folder' })
  expect(warnings).toMatchObject([{ path: 'Map.rbxm', message: { en: expect.stringContaining('git lfs pull') } }])
  await expect(loadServices(services, { 'Map.rbxm': '<roblox!' })).rejects.toThrow('Map.rbxm: the file is corrupt')
})
