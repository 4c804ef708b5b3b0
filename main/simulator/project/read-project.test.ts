import { symlinkSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { createProjectDirectory } from './project-directory.testing'
import { loadProject } from './read-project'
import { listDescendants } from './tree'

async function readInstances(location: string) {
  return new Map(listDescendants((await loadProject(location)).game).map(({ node, path }) => [path.join('.'), node]))
}

const readClassNames = async (location: string) =>
  Object.fromEntries([...(await readInstances(location))].map(([name, node]) => [name, node.className]))

test('a plain directory maps to ServerScriptService, except for subdirectories named after services', async () => {
  const directory = createProjectDirectory({
    'Main.server.lua': '',
    'Shop/init.luau': '',
    'Shop/가격.luau': '',
    'ReplicatedStorage/Util.luau': '',
    'README.md': '',
    'Shop.csv': '',
    '.git/hook.lua': '',
  })
  expect(await readClassNames(directory)).toEqual({
    ServerScriptService: 'ServerScriptService',
    'ServerScriptService.Main': 'Script',
    'ServerScriptService.Shop': 'ModuleScript',
    'ServerScriptService.Shop.가격': 'ModuleScript',
    ReplicatedStorage: 'ReplicatedStorage',
    'ReplicatedStorage.Util': 'ModuleScript',
  })
})

test('a script gives the same text with a BOM, in UTF-16 or in plain UTF-8', async () => {
  const source = 'return "코인" -- a coin'
  const files = { 'A.luau': source, 'B.luau': `\uFEFF${source}`, 'C.luau': Buffer.from(`\uFEFF${source}`, 'utf16le') }
  const instances = await readInstances(createProjectDirectory(files))
  expect([...'ABC'].map((name) => instances.get(`ServerScriptService.${name}`).source)).toEqual(Array(3).fill(source))
})

test('JSON allows comments and trailing commas, and leaves strings that resemble them unchanged', async () => {
  const meta = '{ /* block */ "attributes": { "List": "a,]b", "Url": "http://c, }", }, // line\n }'
  const instances = await readInstances(createProjectDirectory({ 'Shop.luau': '', 'Shop.meta.json': meta }))
  expect(instances.get('ServerScriptService.Shop').attributes).toEqual({ List: 'a,]b', Url: 'http://c, }' })
})

test('invalid JSON is rejected with its line number', async () => {
  const directory = createProjectDirectory({ 'default.project.json': '{\n"tree": {} "name": "a" }' })
  await expect(loadProject(directory)).rejects.toThrow('Invalid JSON on line 2')
})

test('a Rojo project with Wally packages', async () => {
  const directory = createProjectDirectory({
    'default.project.json': `{ "name": "game", // a comment
      "tree": { "$className": "DataModel",
        "ReplicatedStorage": { "Packages": { "$path": "Packages" }, "Dev": { "$path": { "optional": "DevPackages" } } },
        "ServerScriptService": { "Server": { "$path": "src/server", "$attributes": { "Url": "https://x//y" } }, } } }`,
    'src/server/init.server.luau': '',
    'src/server/Prices.json': { sword: ']]' },
    'src/server/Shop.luau': '',
    'src/server/Shop.meta.json': { attributes: { Open: { Bool: true } } },
    'Packages/Lapis.lua': 'return require(script.Parent._Index["nezuo_lapis@0.3.4"]["lapis"])',
    'Packages/_Index/nezuo_lapis@0.3.4/lapis/default.project.json': { name: 'Lapis', tree: { $path: 'src' } },
    'Packages/_Index/nezuo_lapis@0.3.4/lapis/src/init.lua': 'return {}',
  })
  for (const location of [directory, path.join(directory, 'default.project.json')]) {
    const instances = await readInstances(location)
    expect(instances.get('ReplicatedStorage').className).toBe('ReplicatedStorage')
    expect(instances.get('ReplicatedStorage.Packages._Index.nezuo_lapis@0.3.4.lapis')).toMatchObject({
      className: 'ModuleScript',
      file: 'Packages/_Index/nezuo_lapis@0.3.4/lapis/src/init.lua',
    })
    expect(instances.get('ServerScriptService.Server')).toMatchObject({
      className: 'Script',
      attributes: { Url: 'https://x//y' },
    })
    expect(instances.get('ServerScriptService.Server.Shop').attributes).toEqual({ Open: true })
    expect(instances.get('ServerScriptService.Server.Prices').source).toBe('return {["sword"]="\\093\\093"}')
  }
})

const formatItem = (className: string, properties: string, children = '') =>
  `<Item class="${className}" referent="R"><Properties>${properties}</Properties>${children}</Item>`
const formatName = (name: string) => `<string name="Name">${name}</string>`
const attributes = Buffer.from(
  '\x02\0\0\0\x01\0\0\0P\x11' + '\0'.repeat(12) + '\x04\0\0\0Mode\x02\x03\0\0\0dev',
  'latin1',
)
const shop = formatItem(
  'ModuleScript',
  `${formatName('Shop &amp; co')}<ProtectedString name="Source"><![CDATA[return t[a[1]]]]><![CDATA[> 0]]></ProtectedString>
   <BinaryString name="AttributesSerialize">${attributes.toString('base64')}</BinaryString>`,
  formatItem('IntValue', `${formatName('Price')}<int64 name="Value">5</int64><string name="Note">&#1;</string>`),
)

test.each([
  ['place.rbxlx', formatItem('ServerScriptService', formatName('ServerScriptService'), shop)],
  ['model.rbxmx', shop],
])('%s', async (name, items) => {
  const instances = await readInstances(
    path.join(createProjectDirectory({ [name]: `<roblox version="4">${items}</roblox>` }), name),
  )
  expect(instances.get('ServerScriptService.Shop & co')).toMatchObject({
    source: 'return t[a[1]]> 0',
    attributes: { Mode: 'dev' },
  })
  expect(instances.get('ServerScriptService.Shop & co.Price').properties).toEqual({ Value: 5, Note: '\x01' })
})

test.each([
  ['place.rbxl', '<roblox!', /the file is corrupt/],
  ['renamed.rbxlx', '<roblox!\x89', /the file is corrupt/],
  ['cut.rbxlx', '<roblox><Item class="Folder">', /cut\.rbxlx: .*unclosed tag/],
  ['page.rbxmx', '<html></html>', /not a Roblox place or model/],
  ['deep.rbxlx', `<roblox>${'<Item class="Folder">'.repeat(5000)}`, /too large/],
  ['notes.docx', '', /choose a directory of Luau/],
  ['a.project.json', '{ "tree": ', /a\.project\.json: .*JSON/],
  ['c.project.json', { tree: { $path: 'c.project.json' } }, /too large/],
])('%s is rejected with its cause', async (name, content, cause) => {
  await expect(loadProject(path.join(createProjectDirectory({ [name]: content }), name))).rejects.toThrow(cause)
})

test('a directory that links to itself is rejected', async () => {
  const directory = createProjectDirectory({ 'A.luau': '' })
  symlinkSync(directory, path.join(directory, 'again'), 'junction')
  await expect(loadProject(directory)).rejects.toThrow(/links to itself/)
})
