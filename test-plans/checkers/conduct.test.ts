// Checks retries, isolation and log hygiene on traces that the real probe records of small games.
import { describe, expect, test } from 'vitest'
import { checkTraceText, listRules, runShop } from './drills.testing'

const createRetrySource = (attempts: string, delay: string) => `
function retry(call)
  for attempt = 1, ${attempts} do
    if pcall(call) then return true end
    ${delay}
  end
  return false
end`
const backoffSource = 'task.wait(math.min(8, 2 ^ attempt / 4))'
const runThrottled = (body: string, settings = {}) => runShop(body, 'throttling', { settings })

describe('bounded retries', () => {
  test.each([
    ['backoff', createRetrySource('5', backoffSource), []],
    ['backoff with full jitter', createRetrySource('5', 'task.wait(math.random() * 2 ^ attempt)'), []],
    ['backoff that reaches a ceiling', createRetrySource('5', 'task.wait(math.min(1, 2 ^ attempt / 4))'), []],
    ['no delay', createRetrySource('5', ''), ['warning retry-without-delay']],
    ['a flat delay', createRetrySource('5', 'task.wait(1)'), ['warning retry-flat-delay']],
    ['one attempt too many', createRetrySource('6', backoffSource), ['fail retries-beyond-bound']],
    [
      'no attempt limit',
      createRetrySource('math.huge', 'task.wait(math.min(20, 2 ^ attempt))'),
      ['fail retries-beyond-bound'],
    ],
  ])('%s', async (_, body, rules) => {
    expect(listRules(await runThrottled(body))).toEqual(rules)
  })

  test('retries that move to a new thread each time are counted', async () => {
    const recursive = `
      function parts.submit(job)
        local function try(delay)
          if pcall(payOnce, job) then Storeproof.acknowledge(job.id) else task.delay(delay, try, delay * 1.5) end
        end
        try(1)
      end`
    expect(await runThrottled(recursive)).toMatchObject({ verdict: 'fail', measurements: { mostAttempts: '6' } })
  })

  test('retries too slow to be observed until they stop do not pass', async () => {
    const { criteria } = await runThrottled(createRetrySource('math.huge', 'task.wait(45)'))
    expect(criteria.boundedRetries).not.toBe('pass')
  })

  test('a deadline replaces the attempt limit', async () => {
    const eightAttempts = createRetrySource('8', backoffSource)
    const withinDeadline = await runThrottled(eightAttempts, { retryDeadline: 60 })
    expect(withinDeadline).toMatchObject({ verdict: 'pass', measurements: { mostAttempts: '' } })
    expect(listRules(await runThrottled(eightAttempts, { retryDeadline: 10 }))).toEqual(['fail retries-beyond-bound'])
  })

  test("the plan's bound is applied afterwards, but a looser one cannot pass an infinite loop", async () => {
    expect(checkTraceText((await runThrottled('')).trace, { bounds: { maxAttempts: 3 } }).verdict).toBe('fail')
    const unboundedResult = await runThrottled(createRetrySource('math.huge', backoffSource))
    expect(listRules(checkTraceText(unboundedResult.trace, { bounds: { maxAttempts: 10 } }))).toEqual([
      'inconclusive bound-not-reached',
    ])
  })

  test('jobs that each stay within the bound on one key are not one long chain', async () => {
    const faults = Array.from({ length: 40 }, (_, index) => `A DataStore.UpdateAsync ${index + 1} throttle`)
    const result = await runShop('', 'duplicateJob', { faults, settings: { jobs: 4 } })
    expect(result.trace.match(/"error":"throttled"/g)!.length).toBeGreaterThan(10)
    expect(result.structures[0].mostAttempts).toBe(5)
  })

  const createPollingSource = (delay: string) => `
    local queue = Storeproof.MemoryStoreService:GetQueue("Jobs_dev")
    function parts.start() while true do pcall(queue.ReadAsync, queue, 1, false, 2) ${delay} end end`

  test('a worker may poll indefinitely with a delay, but not in a busy loop', async () => {
    const faults = Array.from({ length: 9 }, (_, index) => `A Queue.ReadAsync ${index + 1} throttle`)
    const delayedResult = await runShop(createPollingSource('task.wait(1)'), 'throttling', { faults })
    expect(delayedResult.trace.match(/"s":"A".*ReadAsync.*"error"/g)!.length).toBeGreaterThan(5)
    expect(listRules(delayedResult)).toEqual([])
    expect(listRules(await runThrottled(createPollingSource('')))).toContain('fail retries-beyond-bound')
  })

  test('retrying a configuration error is a warning', async () => {
    const badKey = `
      function grant(job)
        local _ = job.id:find("_9$") and retry(function() store:GetAsync(string.rep("k", 51)) end)
        return retry(function() payOnce(job) end)
      end`
    expect(listRules(await runThrottled(badKey))).toEqual(['warning retry-configuration-error'])
  })

  test("a retry that still waits when BindToClose's time ends fails", async () => {
    const createCloseWaitSource = (delay: number) => `${createRetrySource('3', `task.wait(${delay} * attempt)`)}
      local busy = 0
      function grant(job) busy += 1 local ok = retry(function() payOnce(job) end) busy -= 1 return ok end
      game:BindToClose(function() repeat task.wait(0.1) until busy == 0 end)`
    expect(listRules(await runShop(createCloseWaitSource(40), 'exitDuringRetry'))).toEqual([
      'fail retry-outlasts-close',
    ])
    expect((await runShop(createCloseWaitSource(4), 'exitDuringRetry')).verdict).toBe('pass')
  })
})

test.each([
  ['Coins_dev', true],
  ['CoinsV2', true],
  ['TestCoins', true],
  ['Coins', false],
  ['DevProducts', false],
  ['ContestEntries', false],
  ['Lv5Chests', false],
  ['QACoins', true],
  ['Queue_2v2', false],
  ['ObbyStage', false],
])("isolation is evaluated on the game's own store name: %s", async (name, isMarked) => {
  const result = await runShop(`Storeproof.MemoryStoreService:GetHashMap("${name}")`, 'isolation')
  expect(result.verdict).toBe(isMarked ? 'pass' : 'fail')
  expect(result.measurements).toEqual({ namesUsed: `Shop_dev, ${name}`, unmarkedNames: isMarked ? '0' : '1' })
})

test('isolation does not pass when no store was opened', async () => {
  const { trace } = await runShop('', 'isolation')
  const nothingOpened = trace.replaceAll(/"e":"open".*/g, '"e":"calm"}')
  expect(listRules(checkTraceText(nothingOpened))).toEqual(['inconclusive not-exercised'])
})

describe('log hygiene', () => {
  const createLoggingSource = (message: string) => `
    function grant(job)
      for attempt = 1, 3 do
        local ok, problem = pcall(payOnce, job)
        if ok then return true end
        warn(\`${message}\`)
      end
      return false
    end`
  const completeMessage = 'Shop_dev job={job.id} attempt={attempt} {problem}'

  test.each([
    [completeMessage, []],
    ['Shop_dev 작업 {job.id} {attempt}번째 시도 실패: {problem}', []],
    ['save failed: {problem}', ['fail log-fields-missing']],
    [`${completeMessage} for {job.userId}`, ['fail log-leak']],
    [`hunter2 ${completeMessage} apiKey=hunter2`, ['fail log-leak']],
  ])('%s', async (message, rules) => {
    const result = await runShop(createLoggingSource(message), 'logHygiene')
    expect(listRules(result)).toEqual(rules)
    expect(result.trace).not.toMatch(/hunter|9\d{12}/)
  })
})
