import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { createGameMounts } from '../../../test-plans/checkers/drills.testing'
import { parseSeeds } from '../../../test-plans/model/rehearsal-options'
import { rehearseInProcess } from './rehearse.testing'

const tempDirectory = mkdtempSync(path.join(tmpdir(), 'storeproof-'))
afterAll(() => rmSync(tempDirectory, { recursive: true }))

/** Creates a Rojo project that uses the unmodified library from node_modules. */
function createProject(game: string, change?: [string | RegExp, string]) {
  const { ServerScriptService: original, ...libraries } = createGameMounts(game)
  const ServerScriptService = mkdtempSync(path.join(tempDirectory, game))
  const adapter = readFileSync(`${original}/StoreproofAdapter.luau`, 'utf8')
  if (change) expect(adapter).toMatch(change[0])
  writeFileSync(path.join(ServerScriptService, 'StoreproofAdapter.luau'), change ? adapter.replace(...change) : adapter)
  const toRojoNode = (mount) => ({ $path: path.resolve(mount) })
  const children = Object.entries(libraries).map(([instancePath, mount]) => [
    instancePath.split('.')[1],
    toRojoNode(mount),
  ])
  const tree = {
    $className: 'DataModel',
    ServerScriptService: { ...toRojoNode(ServerScriptService), ...Object.fromEntries(children) },
  }
  const file = path.join(tempDirectory, `${game}.project.json`)
  writeFileSync(file, JSON.stringify({ tree }))
  return file
}

test.each([
  ['profile-store', 'ProfileStore'],
  ['lapis', 'Lapis'],
])('%s, used correctly, loses and duplicates no job, and its retries are attributed to it', async (game, library) => {
  const seeds = parseSeeds('10')
  const { criteria, drills } = await rehearseInProcess(createProject(game), { seeds })
  expect(criteria).toMatchObject({ durability: 'pass', idempotency: 'pass', boundedRetries: 'fail' })
  const failures = drills
    .flatMap(({ evidence }) => evidence.findings)
    .filter(({ severity, criterion }) => severity === 'fail' && criterion)
  expect(new Set(failures.map((finding) => finding.library))).toEqual(new Set([library]))

  const accepted = failures.map(({ rule }) => ({ rule, library, reason: 'Known' }))
  const again = await rehearseInProcess(createProject(game), { seeds, drills: ['throttling'], accepted })
  expect(again.criteria.boundedRetries).toBe('pass')
})

test.each([
  ['profile-store', 'ProfileStore', /Storeproof\.hookProfileStore/],
  ['lapis', 'Lapis', /Storeproof\.hookLapis\(Lapis\)/],
])('%s is traced and attributed without its hook, and the hook changes nothing', async (game, library, hook) => {
  const request = { seeds: parseSeeds('2'), drills: ['throttling'] }
  const withoutHook = await rehearseInProcess(createProject(game, [hook, '']), request)
  const failures = withoutHook.drills[0].evidence.findings.filter(({ severity }) => severity === 'fail')
  expect(new Set(failures.map((finding) => finding.library))).toEqual(new Set([library]))

  const withHook = await rehearseInProcess(createProject(game), request)
  expect(withHook.drills[0].evidence.findings).toEqual(withoutHook.drills[0].evidence.findings)

  const accepted = failures.map(({ rule }) => ({ rule, library, reason: 'Known' }))
  const again = await rehearseInProcess(createProject(game, [hook, '']), { ...request, accepted })
  expect(again.criteria.boundedRetries).toBe('pass')
})

test.each([
  ['Save', 'profile-store', 'ProfileStore', /for attempt = 1, 3 do/, 'while true do local attempt = 1'],
  ['save', 'lapis', 'Lapis', 'return (document:save():await())', 'repeat until document:save():await() return true'],
  [
    'load',
    'lapis',
    'Lapis',
    'local loaded, document = collection:load(tostring(userId)):await()',
    'local loaded, document repeat loaded, document = collection:load(tostring(userId)):await() until loaded',
  ],
])("an endless loop around %s fails although %s's own retries are accepted", async (_, game, library, from, to) => {
  const accepted = [{ rule: 'retries-beyond-bound', library, reason: 'Known' }]
  const request = { seeds: parseSeeds('3'), drills: ['throttling'], accepted }
  const { criteria, drills } = await rehearseInProcess(createProject(game, [from, to]), request)
  expect(criteria.boundedRetries).toBe('fail')
  const unacceptedFailures = drills[0].evidence.findings.filter(
    ({ severity, accepted }) => severity === 'fail' && !accepted,
  )
  expect(unacceptedFailures).toMatchObject([{ rule: 'retries-beyond-bound' }])
  expect(unacceptedFailures[0].library).toBeUndefined()
  expect(unacceptedFailures[0].sentence.en).toContain("the game's own code asks it again")
})
