// Checks durability, idempotency and recovery on traces that the real probe records of small games.
import { describe, expect, test } from 'vitest'
import { checkTraceText, createShopSource, listRules, openGame, runShop } from './drills.testing'

const noMarker = `
function payOnce(job)
  store:UpdateAsync(tostring(job.userId), function(old) return { coins = (old and old.coins or 0) + job.amount } end)
end`

const readThenSet = `
function payOnce(job)
  local old = store:GetAsync(tostring(job.userId)) or { coins = 0, paid = {} }
  if old.paid[job.id] then return end
  old.coins += job.amount
  old.paid[job.id] = true
  store:SetAsync(tostring(job.userId), old)
end`

/** Grants in memory immediately, and saves when the player leaves. */
const createAutosaveSource = (onClose: string) => `
local wallets, saving = {}, 0
local function save(userId)
  local wallet = wallets[userId]
  wallets[userId] = nil
  saving += 1
  if wallet then retry(function() store:SetAsync(tostring(userId), wallet) end) end
  saving -= 1
end
parts.lossWindow = 60
parts.leave = save
parts.join = function(userId)
  return retry(function() wallets[userId] = store:GetAsync(tostring(userId)) or { coins = 0 } end)
end
function grant(job) wallets[job.userId].coins += job.amount return true end
${onClose}`
const waitsForSaves = 'game:BindToClose(function() repeat task.wait(0.1) until saving == 0 end)'

describe('durability', () => {
  test('a job acknowledged and absent from the settled source fails', async () => {
    const result = await runShop('function grant(job) pcall(payOnce, job) return true end', 'throttling')
    expect(result.criteria.durability).toBe('fail')
    expect(result.findings[0].sentence.en).toMatch(/^Job 1 was acknowledged by server A at .* its save failed/)
    expect(Number(result.measurements.jobsLost)).toBeGreaterThan(0)
  })

  test('a job never acknowledged, present once or absent, is no failure', async () => {
    const once = 'function grant(job) return (pcall(payOnce, job)) end'
    const absent = await runShop(once, 'throttling', { settings: { maxAttempts: 1 } })
    expect(absent.trace).toMatch(/"e":"audit","player":1,"jobs":\[1\],"times":\[0\]/)
    expect(listRules(absent)).not.toContainEqual(expect.stringContaining('fail'))
    const present = await runShop(
      'function grant(job) return pcall(payOnce, job) and job.amount ~= 1 end',
      'commitThenError',
    )
    expect(present.verdict).toBe('pass')
  })

  test('two acknowledged updates, one missing, fail and name the overwrite', async () => {
    const result = await runShop(readThenSet, 'contention')
    expect(listRules(result)).toEqual(['fail update-overwritten'])
    expect(new Set(result.findings[0].witness.map(({ server }) => server))).toEqual(new Set(['A', 'B']))
    expect(Number(result.measurements.updatesKept)).toBeLessThan(Number(result.measurements.updatesMade))
  })

  test('the probe does not hold a closing server open for the game', async () => {
    expect(listRules(await runShop(createAutosaveSource(''), 'exitDuringRetry'))).toEqual(['fail lost-at-exit'])
    const waited = await runShop(createAutosaveSource(waitsForSaves), 'exitDuringRetry')
    expect(waited).toMatchObject({ verdict: 'pass', measurements: { valueBefore: '18', valueAfter: '18' } })
  })

  test('sequential saves exceed the shutdown deadline', async () => {
    const sequentialSaves = `
      local closing = false
      parts.leave = function(userId) task.wait(0.1) if not closing then save(userId) end end
      game:BindToClose(function() closing = true for userId in table.clone(wallets) do save(userId) end end)`
    const result = await runShop(createAutosaveSource(sequentialSaves), 'exitDuringRetry')
    expect(result).toMatchObject({ criteria: { durability: 'fail' }, measurements: { secondsToClose: '30' } })
  })

  test('a loss window excuses a save with enough attempts, and only if it is declared', async () => {
    const result = await runShop(createAutosaveSource(waitsForSaves), 'throttling')
    expect(result).toMatchObject({ verdict: 'pass', lossWindow: 60 })
    expect(listRules(result)).toEqual(['warning within-loss-window'])
    expect(checkTraceText(result.trace, { bounds: { lossWindow: 0 } }).criteria.durability).toBe('fail')
    expect(checkTraceText(result.trace, { bounds: { lossWindow: 1 } }).criteria.durability).toBe('fail')
  })

  test('a loss window does not excuse a job that was saved and then overwritten', async () => {
    const { trace } = await runShop(`${readThenSet} parts.lossWindow = 600`, 'contention')
    const crashed = trace.replaceAll('"e":"end"', '"e":"stop","by":"crash"')
    expect(listRules(checkTraceText(crashed))).toEqual(['fail update-overwritten'])
  })

  test('failed reads do not count as save attempts for the loss window', async () => {
    const { trace } = await runShop(createAutosaveSource(waitsForSaves), 'throttling')
    const neverSaved = trace.replaceAll(/"op":"SetAsync"(?=.*"error")/g, '"op":"GetAsync"')
    expect(checkTraceText(neverSaved).criteria.durability).toBe('fail')
  })

  test('work that is still queued is pending, not lost', async () => {
    const workerDies = `
      local queue = Storeproof.MemoryStoreService:GetQueue("Jobs_dev")
      function grant(job) return retry(function() queue:AddAsync(job, 3600) end) end
      function parts.start()
        while true do
          local ok, items, id = pcall(queue.ReadAsync, queue, 1)
          if not ok then return end
          if retry(function() payOnce(items[1]) end) then queue:RemoveAsync(id) end
        end
      end`
    const result = await runShop(workerDies, 'throttling')
    expect(result.criteria.durability).toBe('inconclusive')
    expect(listRules(result)).toContain('inconclusive still-pending')
  })

  test('an acknowledgement after the last line that the auditor received is not a loss', async () => {
    const { trace } = await runShop(
      'function grant(job) return job.amount == 10 or pcall(payOnce, job) end',
      'commitThenError',
    )
    const onlyOnB = trace.replaceAll(/("s":"A".*"e":)"ack"(.*),"by":"game"/g, '$1"submit"$2')
    expect(checkTraceText(onlyOnB).criteria.durability).toBe('fail')
    expect(checkTraceText(onlyOnB.replace(/("e":"heard","server":"B","last":)\d+/, '$11')).criteria.durability).toBe(
      'inconclusive',
    )
  })
})

describe('idempotency', () => {
  test('an effect that is in the source twice fails, regardless of acknowledgements', async () => {
    const result = await runShop(noMarker, 'commitThenError')
    expect(result.criteria.idempotency).toBe('fail')
    expect(result.findings[0].sentence.en).toMatch(
      /^Job 1 was paid twice: by server A at [\d.]+ s, and by server A at [\d.]+ s after the first write reported an error\./,
    )
  })

  test('a job delivered twice with one effect passes', async () => {
    const result = await runShop('', 'duplicateJob')
    expect(result).toMatchObject({ verdict: 'pass', measurements: { deliveries: '3', timesApplied: '1' } })
  })

  test('a callback that runs several times and commits once is one effect', async () => {
    const result = await runShop('', 'contention', { roster: ['A', 'B', 'C', 'D'] })
    expect(result.trace).toMatch(/"runs":[2-9],"adds":\[\d/)
    expect(result).toMatchObject({ verdict: 'pass', measurements: { appliedTwice: '0' } })
  })

  test('a marker that is written separately from the grant fails', async () => {
    const twoWrites = `${noMarker}
      local markers, busy = Storeproof.DataStoreService:GetDataStore("Paid_dev"), {}
      function grant(job)
        if busy[job.id] then return false end
        busy[job.id] = true
        if markers:GetAsync(job.id) then return true end
        payOnce(job)
        return retry(function() markers:SetAsync(job.id, true) end)
      end`
    expect((await runShop(twoWrites, 'duplicateJob')).findings[0].sentence.en).toMatch(/^Job 5 was paid twice/)
  })

  test('eleven payments of one job are not mistaken for one payment each of two jobs', async () => {
    const elevenPayments = `${noMarker}
      local seen = {}
      function grant(job)
        if seen[job.id] or job.amount == 10 then return true end
        seen[job.id] = true
        for _ = 1, if job.amount == 1 then 11 else 1 do payOnce(job) end
        return true
      end`
    expect(listRules(await runShop(elevenPayments, 'duplicateJob', { roster: ['A'] }))).toEqual([
      'inconclusive untraced-effect',
    ])
  })

  test('reported effects count once for each outcome, and an accepted request must not be dropped', async () => {
    const createReportingSource = (report: string) => `
      parts.source, parts.effect = nil, nil
      function grant(job) ${report} return true end`
    const listRulesForReport = async (report: string) =>
      listRules(await runShop(createReportingSource(report), 'duplicateJob'))
    expect(await listRulesForReport('Storeproof.happened(job.id, "match")')).toEqual([])
    expect(await listRulesForReport('Storeproof.happened(job.id, math.random())')).toEqual(['fail effect-twice'])
    const dropsOne = 'if not string.find(job.id, "_7$") then Storeproof.happened(job.id, "match") end'
    expect(await listRulesForReport(dropsOne)).toEqual(['fail request-vanished'])
    expect(await listRulesForReport(`Storeproof.declined(job.id) ${dropsOne}`)).toEqual([])
  })
})

describe('recovery', () => {
  const createCacheSource = (shown: string) => `
    local cache = Storeproof.MemoryStoreService:GetHashMap("Cache_dev")
    local function fill(key)
      local saved = store:GetAsync(key)
      pcall(cache.SetAsync, cache, key, saved.coins, 600)
      return saved.coins
    end
    function grant(job) payOnce(job) fill(tostring(job.userId)) return true end
    function parts.shown(userId) local key = tostring(userId) ${shown} end`

  test.each([
    ['nothing', 'return cache:GetAsync(key)', ['fail not-rebuilt', 'fail no-fallback', 'warning game-threw']],
    ['an error', 'return cache:GetAsync(key) or fill(key)', ['fail no-fallback', 'warning game-threw']],
    ['the source', 'local ok, coins = pcall(cache.GetAsync, cache, key) return ok and coins or fill(key)', []],
  ])('a game that shows %s', async (_, shown, rules) => {
    expect(listRules(await runShop(createCacheSource(shown), 'ttlLoss'))).toEqual(rules)
  })

  test('a default value may be shown for at most maxStaleAge', async () => {
    const rebuildsSlowly = createCacheSource(`
      local ok, coins = pcall(cache.GetAsync, cache, key)
      if not ok then return fill(key) end
      if not coins then task.delay(4, fill, key) end
      return coins or 0`)
    const allowed = await runShop(rebuildsSlowly, 'ttlLoss', { settings: { maxStaleAge: 10 } })
    expect(allowed.verdict).toBe('pass')
    expect(Number(allowed.measurements.secondsToRecover)).toBeGreaterThan(2)
    expect(checkTraceText(allowed.trace, { bounds: { maxStaleAge: 2 } }).criteria.recovery).toBe('fail')

    const strict = await runShop(rebuildsSlowly, 'ttlLoss')
    expect(strict).toMatchObject({ verdict: 'fail', measurements: { valueInSource: '1111', valueShown: '0' } })
    expect(checkTraceText(strict.trace, { bounds: { maxStaleAge: 10 } }).criteria.recovery).toBe('inconclusive')
  })
})

describe('unexercised and unobservable criteria', () => {
  test.each([
    ['no job was acknowledged', 'parts.submit = grant', 'throttling', {}, 'durability'],
    [
      'no cached item was lost',
      'parts.shown = function(id) return store:GetAsync(id).coins end',
      'ttlLoss',
      {},
      'recovery',
    ],
    [
      'a server crashed before its retries had ended',
      '',
      'throttling',
      { settings: { jobs: 4 }, faults: ['A DataStore.UpdateAsync 1 crashBefore'] },
      'boundedRetries',
    ],
    ['no call failed', '', 'throttling', { settings: { realThrottling: true } }, 'boundedRetries'],
    ['no two servers contended', '', 'contention', { roster: ['A'] }, 'idempotency'],
    [
      'no item was redelivered',
      'Storeproof.MemoryStoreService:GetQueue("Other_dev")',
      'skippedRemove',
      {},
      'idempotency',
    ],
  ])('%s', async (_, body, drill, options, criterion) => {
    const result = await runShop(body, drill, options)
    expect(result.criteria[criterion]).toBe('inconclusive')
    expect(Object.keys(result.measurements).filter((id) => id !== 'delays')).toEqual([])
  })

  test.each([
    [
      'store = game:GetService("DataStoreService"):GetDataStore("Shop_dev")',
      'not through the probe',
      'hookProfileStore',
    ],
    ['parts.source = function(id) return "Shop_dev", `user{id}` end', 'left nothing under the key', 'name and key'],
    ['parts.effect = function() return 1 end', 'by exactly its amount', 'job.amount'],
    ['parts.effect = function(saved) return saved.paid end', 'array of job ids', 'correct it'],
    ['parts.effect = function(saved) return saved.wallet.coins end', 'effect threw', 'correct it'],
  ])('a failed calibration is explained: %s', async (body, sentence, fix) => {
    const { findings, verdict, trace } = await runShop(body, 'duplicateJob')
    expect(verdict).toBe('inconclusive')
    expect(findings[0].sentence.en).toContain(sentence)
    expect(findings[0].fix.en).toContain(fix)
    expect(trace).not.toContain('"job":1,')
  })

  test('a SetAsync is traced although a read observed its value before it returned', async () => {
    const run = await openGame(createShopSource(readThenSet))
    const results = Array.from({ length: 60 }, (_, seed) => run('duplicateJob', { seed, faults: undefined }))
    expect(results.some(({ trace }) => /"adds":\[\],"holds":\[[1-9]/.test(trace))).toBe(true)
    expect(results.flatMap(listRules)).not.toContain('inconclusive untraced-effect')
  })

  test('a write that bypasses the probe is not attributed to a later SetAsync that preserves it', async () => {
    const bypassesProbeOnce = `${readThenSet}
      local real = game:GetService("DataStoreService"):GetDataStore("sp_Shop_dev")
      local pay = payOnce
      function payOnce(job)
        if job.amount ~= 10 then return pay(job) end
        real:UpdateAsync(tostring(job.userId), function(old)
          if old.paid[job.id] then return nil end
          old.coins += job.amount
          old.paid[job.id] = true
          return old
        end)
        local fresh = Instance.new("DataStoreGetOptions")
        fresh.UseCache = false
        store:GetAsync(tostring(job.userId), fresh)
      end`
    expect(listRules(await runShop(bypassesProbeOnce, 'duplicateJob'))).toEqual(['inconclusive untraced-effect'])
  })

  test('a drill is not applicable to a game without a queue or cache', async () => {
    expect((await runShop('', 'skippedRemove')).verdict).toBe('notApplicable')
    expect((await runShop('', 'ttlLoss')).criteria.recovery).toBe('notApplicable')
  })
})
