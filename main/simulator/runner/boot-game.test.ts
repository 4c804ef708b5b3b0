import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { bootUserId } from './boot-game'
import { summarizeBoot } from './boot-summary'
import { rehearseInProcess } from './rehearse.testing'

const fixtureDirectory = 'tests/fixtures/whole-games'
const tempDirectory = mkdtempSync(path.join(tmpdir(), 'storeproof-'))
afterAll(() => rmSync(tempDirectory, { recursive: true }))

function writeProject(files: Record<string, string>) {
  const directory = mkdtempSync(path.join(tempDirectory, 'game-'))
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(directory, file)), { recursive: true })
    writeFileSync(path.join(directory, file), content)
  }
  return directory
}

/** Boots a game whose handlers run `onJoin` on line 3 and `onLeave` on line 4 of Main.server.luau. */
async function bootHandlers(onJoin: string, onLeave: string, otherFiles: Record<string, string> = {}) {
  const source = `local service = game:GetService("DataStoreService")
    local store = service:GetDataStore("Data")
    game.Players.PlayerAdded:Connect(function(player) ${onJoin} end)
    game.Players.PlayerRemoving:Connect(function(player) ${onLeave} end)`
  return (await rehearseInProcess(writeProject({ 'Main.server.luau': source, ...otherFiles }))).boot
}

const loadCall = 'store:GetAsync(player.UserId)'
const saveCall = 'store:SetAsync(player.UserId, 1)'

describe('a project with no adapter', () => {
  test('boots, locates its load and save, and is inconclusive', async () => {
    const { boot, criteria, drills } = await rehearseInProcess(`${fixtureDirectory}/leaderstats`)
    const access = {
      service: 'DataStore',
      store: 'Coins',
      key: String(bootUserId),
      file: 'Coins.server.luau',
      count: 1,
    }
    expect(boot).toMatchObject({
      booted: true,
      scriptCount: 1,
      saved: true,
      usedClientActions: false,
      loads: [{ ...access, operation: 'GetAsync', phase: 'session', line: 9 }],
      saves: [{ ...access, operation: 'SetAsync', phase: 'leave', line: 13 }],
      uncaughtErrors: [],
      placeholders: [],
    })
    expect([drills, Object.values(criteria)]).toEqual([[], Array(4).fill('inconclusive')])
  })

  test('lists its placeholders, defaults and missing directories, and is saved after a touch', async () => {
    const { boot, missingPaths } = await rehearseInProcess(`${fixtureDirectory}/studio-map`)
    expect(missingPaths).toEqual(['src/shared'])
    expect(boot).toMatchObject({ usedClientActions: true, saves: [{ key: `wins_${bootUserId}`, phase: 'shutdown' }] })
    expect(boot.placeholders).toEqual(['Workspace.FinishLine'])
    expect(boot.defaults).toEqual([expect.stringMatching(/BadgeService.AwardBadge/)])
  })

  test('takes its map from `place`', async () => {
    const place = `${fixtureDirectory}/places/studio-map.rbxlx`
    const { boot } = await rehearseInProcess(`${fixtureDirectory}/studio-map`, { place })
    expect(boot).toMatchObject({ saved: true, placeholders: [] })
  })

  test('loads on a client request, and errors from generated arguments are not reported', async () => {
    const { boot } = await rehearseInProcess(`${fixtureDirectory}/client-request`)
    expect(boot).toMatchObject({ saved: true, usedClientActions: true, uncaughtErrors: [] })
    expect(boot.saves).toMatchObject([{ key: `Player${bootUserId}/1`, phase: 'leave' }])
  })

  test('is refused if it has no Script', async () => {
    await expect(rehearseInProcess(writeProject({ 'Module.luau': 'return 1' }))).rejects.toThrow(/no Script to start/)
  })
})

describe('`saved` is false if', () => {
  test.each([
    ['the transform cancels the write', loadCall, 'store:UpdateAsync(player.UserId, function() return nil end)'],
    ['the only write is the load', 'store:UpdateAsync(player.UserId, function() return { lock = 1 } end)', ''],
    ['the key is removed', loadCall, 'store:RemoveAsync(player.UserId)'],
    ['the write is to a shared key', loadCall, 'store:SetAsync("total", 1)'],
    ['the write is to a leaderboard', loadCall, 'service:GetOrderedDataStore("Top"):SetAsync(player.UserId, 1)'],
    ['the server stops before the write', loadCall, `task.wait(120) ${saveCall}`],
  ])('%s', async (_, onJoin, onLeave) => {
    expect(await bootHandlers(onJoin, onLeave)).toMatchObject({ booted: true, loaded: true, saved: false })
  })

  test('the write throws inside pcall, which is listed', async () => {
    const boot = await bootHandlers(loadCall, 'pcall(function() store:SetAsync(player.UserId, workspace) end)')
    expect(boot).toMatchObject({ saved: false, saves: [], otherCalls: [{ line: 4, error: expect.any(String) }] })
    const { headline, sections } = summarizeBoot(boot, [])
    expect(headline.en).toContain('loaded, but not saved')
    expect(sections.map(({ title }) => title.en)).toEqual(['Loaded', 'Failed store calls'])
  })
})

describe('problems', () => {
  test('an uncaught error is located and listed once, and other Scripts keep running', async () => {
    const boot = await bootHandlers(loadCall, saveCall, {
      'Tick.server.luau': '\nwhile task.wait(1) do task.spawn(function() error("no config") end) end',
    })
    expect(boot).toMatchObject({ booted: true, saved: true, scriptCount: 2 })
    expect(boot.uncaughtErrors).toEqual([{ file: 'Tick.server.luau', line: 2, phase: 'startup', text: 'no config' }])
  })

  test('a syntax error stops only its own Script', async () => {
    const boot = await bootHandlers(loadCall, saveCall, { 'Map.server.luau': '\nlocal x = = 1' })
    expect(boot).toMatchObject({ booted: true, saved: true, uncaughtErrors: [{ file: 'Map.server.luau', line: 2 }] })
  })

  test('a Script outside a running container is listed', async () => {
    const { boot } = await rehearseInProcess(writeProject({ 'ServerStorage/Main.server.luau': 'error("started")' }))
    expect(boot).toMatchObject({ scriptCount: 0, inactiveScripts: ['ServerStorage.Main'], uncaughtErrors: [] })
    expect(summarizeBoot(boot, []).headline.en).toMatch(/^No Script started/)
  })

  test('a kick is reported with its message', async () => {
    const boot = await bootHandlers(`${loadCall} player:Kick("Closed for testing")`, saveCall)
    expect(boot).toMatchObject({ saved: true, kickMessage: 'Closed for testing' })
    expect(summarizeBoot(boot, [])).toMatchObject({
      isComplete: false,
      headline: { en: expect.stringContaining('kick') },
    })
  })

  test('a missing Wally package stops the boot', async () => {
    const tree = {
      $className: 'DataModel',
      ReplicatedStorage: { Packages: { $path: 'Packages' } },
      ServerScriptService: { $path: 'src' },
    }
    const { boot } = await rehearseInProcess(
      writeProject({
        'default.project.json': JSON.stringify({ name: 'game', tree }),
        'wally.toml': '[dependencies]\nKnit = "sleitnick/knit@1.7.0"',
        'src/Main.server.luau': '\nrequire(game.ReplicatedStorage.Packages.Knit)',
      }),
    )
    expect(boot.booted).toBe(false)
    expect(summarizeBoot(boot, []).sections[0].items[0].en).toMatch(/^src\/Main\.server\.luau:2: .*wally install/)
  })

  test('stubs are used and listed, and invalid stubs stop the boot', async () => {
    const onJoin = `if game:GetService("BadgeService"):UserHasBadgeAsync(player.UserId, 1) then ${loadCall} end`
    const stubs = 'return { BadgeService = { UserHasBadgeAsync = function() return true end } }'
    const boot = await bootHandlers(onJoin, '', { 'StoreproofStubs.luau': stubs })
    expect(boot).toMatchObject({ loaded: true, stubs: ['BadgeService'], defaults: [] })
    const { abortReason } = await bootHandlers('', '', { 'StoreproofStubs.luau': 'return 1' })
    expect(abortReason.rule).toBe('rehearsal-invalid-stubs')
  })
})

test('with an adapter, the evidence lists defaults and placeholders', async () => {
  const directory = writeProject({})
  cpSync('test-plans/examples/rewards-safe', path.join(directory, 'src'), { recursive: true })
  cpSync(path.join(directory, 'src/StoreproofAdapter.luau'), path.join(directory, 'src/BaseAdapter.luau'))
  writeFileSync(
    path.join(directory, 'src/StoreproofAdapter.luau'),
    `local _ = workspace.Lobby
    game:GetService("BadgeService"):AwardBadge(1, 1)
    return require(script.Parent.BaseAdapter)`,
  )
  const tree = { $className: 'DataModel', ServerScriptService: { $path: 'src' }, ServerStorage: { $path: 'assets' } }
  writeFileSync(path.join(directory, 'default.project.json'), JSON.stringify({ name: 'game', tree }))
  const { drills, boot } = await rehearseInProcess(directory, { drills: ['duplicateJob'] })
  expect(boot).toBeUndefined()
  expect(drills[0].evidence.rehearsal).toMatchObject({
    defaults: [expect.stringMatching(/BadgeService.AwardBadge/)],
    placeholders: ['Workspace.Lobby'],
    missingPaths: ['assets'],
  })
})
