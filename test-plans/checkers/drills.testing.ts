// Runs the real probe in the simulator, for tests and benchmarks.
import { openDrills, type DrillOptions, type Mount } from '../../tests/support/simulation'
import type { Evidence } from '../model/evidence'
import { generateConfigFiles } from '../probe/config'
import { readDrills } from '../trace/reader'
import { checkDrill, type CheckOptions } from './check-drill'

export const testGameId = 1234

export function createProbeMounts({ port = 0, alwaysPrint = false } = {}): Record<string, Mount> {
  const settings = generateConfigFiles({
    testExperienceIds: [testGameId],
    port,
    alwaysPrint,
    token: 'token',
    salt: 'salt',
  })
  return {
    'ServerScriptService.Storeproof': 'test-plans/probe/luau',
    ...Object.fromEntries(
      [...settings].map(([file, source]) => [`ServerScriptService.Storeproof.${file.split('.')[0]}`, { source }]),
    ),
  }
}

export function checkTraceText(trace: string, options: Partial<CheckOptions> = {}) {
  return checkDrill(readDrills(trace)[0], { origin: 'pasted', ...options })
}

const libraries: Record<string, Record<string, Mount>> = {
  'profile-store': { 'ServerScriptService.ProfileStore': 'node_modules/@rbxts/profile-store/src' },
  lapis: {
    'ServerScriptService.Lapis': 'node_modules/@rbxts/lapis/out',
    'ServerScriptService.include': 'node_modules/roblox-ts/include',
  },
}

export function createGameMounts(game: string): Record<string, Mount> {
  if (game in libraries) return { ServerScriptService: `tests/fixtures/library-games/${game}`, ...libraries[game] }
  if (game.includes('\n')) return { 'ServerScriptService.StoreproofAdapter': { source: game } }
  if (game.startsWith('rewards')) return { ServerScriptService: `test-plans/examples/${game}` }
  return {
    ServerScriptService: `test-plans/examples/${game}/src`,
    'ServerScriptService.Retry': 'test-plans/examples/rewards-safe/Retry.luau',
  }
}

/**
 * `game` is an example's name, or an adapter's source. The simulator injects no faults unless `options` enables them.
 */
export async function openGame(game: string, extraMounts: Record<string, Mount> = {}) {
  const run = await openDrills({
    mounts: { ...createGameMounts(game), ...createProbeMounts(), ...extraMounts },
    gameId: testGameId,
  })
  return (drill: string, options: Partial<DrillOptions> = {}) => {
    const result = run({ drill, faults: [], ...options })
    if (result.problems.length > 0 || !result.trace.trim())
      throw new Error(JSON.stringify([result.problems, result.uncaught]))
    return { ...result, ...checkTraceText(result.trace) }
  }
}

/**
 * Returns a small game as the source of its adapter. `body` may replace `grant`, `retry` or the adapter's `parts`. With
 * an empty `body`, the game is correct and has no queue or cache.
 */
export function createShopSource(body = ''): string {
  return `
local Storeproof = require(game:GetService("ServerScriptService").Storeproof)
local store = Storeproof.DataStoreService:GetDataStore("Shop_dev")
local function retry(call)
  for attempt = 1, 5 do
    if pcall(call) then return true end
    if attempt < 5 then task.wait(2 ^ attempt / 4) end
  end
  return false
end
local function payOnce(job)
  return store:UpdateAsync(tostring(job.userId), function(old)
    old = old or { coins = 0, paid = {} }
    if old.paid[job.id] then return nil end
    old.coins += job.amount
    old.paid[job.id] = true
    return old
  end)
end
local function grant(job) return retry(function() payOnce(job) end) end
local parts = {
  submit = function(job) if grant(job) then Storeproof.acknowledge(job.id) end end,
  source = function(userId) return "Shop_dev", userId end,
  effect = function(saved) return saved.coins end,
}
${body}
return Storeproof.adapter(parts)`
}

export async function runShop(body: string, drill: string, options: Partial<DrillOptions> = {}) {
  return (await openGame(createShopSource(body)))(drill, options)
}

export const listRules = (evidence: Evidence) => evidence.findings.map(({ severity, rule }) => `${severity} ${rule}`)
