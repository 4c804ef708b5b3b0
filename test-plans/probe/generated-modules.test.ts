import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { drillIds } from '../model/plan'
import { generateConstantModules } from './generated-modules'

test.each([...generateConstantModules()])('%s matches its TypeScript definition', async (fileName, source) => {
  await expect(source).toMatchFileSnapshot(`./luau/${fileName}`)
})

test('each drill id has the module that Runner.findDrill derives from it', () => {
  const modules = readdirSync('test-plans/probe/luau').filter((fileName) => fileName.endsWith('Drill.luau'))
  const expected = drillIds.map((id) => `${id.replace(/^./, (letter) => letter.toUpperCase())}Drill.luau`)
  expect(modules.toSorted()).toEqual(expected.toSorted())
})
