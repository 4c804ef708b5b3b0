import * as fc from 'fast-check'
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { checkDrill } from '../../../test-plans/checkers/check-drill'
import { createBuiltinPlan } from '../../../test-plans/content/builtin-plans'
import { parseSeeds } from '../../../test-plans/model/rehearsal-options'
import { readDrills } from '../../../test-plans/trace/reader'
import { evaluateRun } from '../../../test-plans/verdicts/run'
import { installGame } from '../../../tests/fixtures/bugs/known-bugs'
import { createInProcessPool, rehearseInProcess } from './rehearse.testing'
import { createRehearsalRun } from './rehearsed-run'
import { SeedAggregator } from './seed-aggregator'

const safe = 'test-plans/examples/rewards-safe'
const naive = 'test-plans/examples/rewards-naive'
const tempDirectory = mkdtempSync(path.join(tmpdir(), 'storeproof-'))
afterAll(() => rmSync(tempDirectory, { recursive: true }))

const createCriteria = (verdict: string) => ({
  durability: verdict,
  idempotency: verdict,
  recovery: verdict,
  boundedRetries: verdict,
})

/** rewards-safe, with these scripts changed or added. */
function createSafeVariant(changes: Record<string, (source: string) => string>) {
  const directory = mkdtempSync(path.join(tempDirectory, 'game-'))
  cpSync(safe, directory, { recursive: true })
  for (const [name, change] of Object.entries(changes)) {
    const file = path.join(directory, `${name}.luau`)
    writeFileSync(file, change(readFileSync(file, { encoding: 'utf8', flag: 'a+' })))
  }
  return directory
}

const insertOnLine1 = (code: string) => (source: string) => source.replace('--!strict', code)

describe('the example games', () => {
  test.each([2, 8])(
    'rewards-safe passes every criterion on %i servers, and no fault is counted as real',
    async (servers) => {
      const rehearsal = await rehearseInProcess(safe, { seeds: parseSeeds('30'), servers })
      expect(rehearsal.criteria).toEqual(createCriteria('pass'))
      for (const { evidence } of rehearsal.drills) {
        expect(evidence).toMatchObject({ verdict: 'pass', origin: 'rehearsal', faults: { real: 0 } })
        expect(evidence.servers).toHaveLength(servers)
      }
      const verdict = evaluateRun(
        createRehearsalRun(rehearsal, createBuiltinPlan('studio-checklist', 'en'), { startedAt: 0 }, 'en'),
      )
      expect(verdict).toMatchObject({ readiness: 'incomplete', onlyRehearsed: true, counts: { passed: 9, failed: 0 } })
    },
  )

  test('rewards-naive fails identically with one worker or three, and each witness replays from its seed', async () => {
    const seeds = parseSeeds('6')
    const rehearsal = await rehearseInProcess(naive, { seeds })
    expect(rehearsal.criteria).toEqual(createCriteria('fail'))
    expect(await rehearseInProcess(naive, { seeds }, createInProcessPool(3))).toEqual(rehearsal)

    for (const { evidence, representativeTrial } of rehearsal.drills) {
      const replay = await rehearseInProcess(naive, { seeds: [evidence.rehearsal.seed], drills: [evidence.drill] })
      expect(replay.drills[0].representativeTrial).toEqual(representativeTrial)
      expect(checkDrill(readDrills(representativeTrial.outcome.trace)[0], { origin: 'log' })).toEqual(
        representativeTrial.outcome.evidence,
      )
    }
    const [paidTwice] = rehearsal.drills.find(({ evidence }) => evidence.drill === 'duplicateJob').evidence.findings
    expect(paidTwice.witness.map(({ place }) => place)).toContainEqual(expect.stringMatching(/^Wallets:\d+$/))
  })

  test('seeds trigger every kind of fault', async () => {
    const pool = createInProcessPool(1)
    const kinds = new Set()
    const spawnWorker: typeof pool.spawnWorker = (config) => {
      const worker = pool.spawnWorker(config)
      return {
        ...worker,
        async execute(task) {
          const { shrunk } = await worker.execute({ kind: 'witness', seed: task.seed, drill: 'ttlLoss' })
          for (const fault of shrunk.outcome.faults) kinds.add(fault.split(' ').at(-1))
          return {}
        },
      }
    }
    await rehearseInProcess(safe, { seeds: parseSeeds('80') }, { ...pool, spawnWorker })
    expect([...kinds].sort().join(' ')).toBe(
      'crash crashAfter crashBefore earlyExpiry errorAfter errorBefore latency lostRemove shutdown throttle',
    )
  })
})

describe('code that cannot be simulated is reported as inconclusive', () => {
  const award = 'task.delay(3, pcall, function() game:GetService("BadgeService"):AwardBadge(1, 2) end)'

  test.each([
    ['task.delay(3, pcall, function() require("./Absent") end)', /^Wallets\.luau:1: require\("\.\/Absent"\) is not/],
    ['task.delay(3, pcall, function() require(123) end)', /^Wallets\.luau:1: require\(123\) is not in the project/],
    ['local x = = 1', /^Wallets\.luau:1: Syntax error: Expected identifier/],
    ['end, function()', /^Wallets\.luau:1: Syntax error/],
    [`local ${Array.from({ length: 300 }, (_, n) => `v${n}`)} = f()`, /^Wallets\.luau: Syntax error: Out of registers/],
    ['error("no config")', /could not start: ServerScriptService\.Wallets:1: no config/],
    ['require(script.Parent.Rewards)', /could not start: .*required recursively/],
    ['require(script.Parent.Absent)', /^Wallets\.luau:1: require\(ServerScriptService\.Absent\) is not in the project/],
    ['local t = {} pcall(function() while true do t[#t + 1] = table.create(1e4, 0) end end)', /1,024 MB/],
    ['coroutine.yield()', /never finished/],
  ])('case %#', async (code, sentence) => {
    const rehearsal = await rehearseInProcess(createSafeVariant({ Wallets: insertOnLine1(code) }), {
      seeds: parseSeeds('200'),
    })
    expect(rehearsal).toMatchObject({ criteria: createCriteria('inconclusive'), seedsTried: 1 })
    expect(rehearsal.abortReason.sentence.en).toMatch(sentence)
    expect(rehearsal.drills.map(({ evidence }) => evidence.verdict)).toEqual(Array(9).fill('inconclusive'))
  })

  test('an unsupported API called in only one drill leaves no criterion passed', async () => {
    const game = createSafeVariant({
      Wallets: (source) => source.replace('if not loaded then', 'if require("./Absent") then'),
    })
    expect((await rehearseInProcess(game)).criteria).toEqual(createCriteria('inconclusive'))
  })

  test('an unsupported API on a line that never runs has no effect', async () => {
    const game = createSafeVariant({
      Wallets: insertOnLine1('local function unused() return require("./Absent") end'),
    })
    expect((await rehearseInProcess(game, { drills: ['duplicateJob'] })).criteria.idempotency).toBe('pass')
  })

  test('stubs are used and listed, and cannot replace a simulated store', async () => {
    const game = createSafeVariant({
      Wallets: insertOnLine1(`${award} assert(Vector3.new() == 7)`),
      StoreproofStubs: () => `return { BadgeService = { AwardBadge = function() end },
        Vector3 = { new = function() return 7 end }, DataStoreService = { GetDataStore = error } }`,
    })
    const { criteria, drills } = await rehearseInProcess(game, { drills: ['duplicateJob'] })
    expect(criteria.idempotency).toBe('pass')
    expect(drills[0].evidence.rehearsal.stubs).toEqual(['BadgeService', 'DataStoreService', 'Vector3'])
  })

  test('a worker that dies when an empty read is nil does not pass on the seeds where it is a table', async () => {
    const game = createSafeVariant({
      Rewards: (source) => source.replace('items and items[1]', 'items[1]').replace(/false, \d+\)/, 'false, 0)'),
    })
    const { criteria, drills } = await rehearseInProcess(game, { seeds: parseSeeds('10'), drills: ['skippedRemove'] })
    expect(criteria.durability).toBe('inconclusive')
    expect(drills[0].evidence.findings.map(({ sentence }) => sentence.en).join()).toMatch(
      /Rewards:\d+: attempt to index nil/,
    )
  })

  test('a project with no adapter and no Script is rejected', async () => {
    await expect(rehearseInProcess(mkdtempSync(path.join(tempDirectory, 'empty-')))).rejects.toThrow(
      /StoreproofAdapter/,
    )
  })
})

test('a failure in a drill that the plan has no case for still fails the run', async () => {
  const rehearsal = await rehearseInProcess(installGame(tempDirectory, 'commit-then-error', 'bug'), {
    drills: ['commitThenError'],
  })
  const run = createRehearsalRun(rehearsal, createBuiltinPlan('studio-checklist', 'en'), { startedAt: 0 }, 'en')
  expect(evaluateRun(run).criteria.find(({ criterion }) => criterion.id === 'idempotency').verdict).toBe('fail')
  expect([...run.files.keys()]).toEqual([run.results[0].evidence[0].trace])
})

test('in any seed order, a drill passes only if one seed passed and every other passed or did not exercise it', async () => {
  const outcomes = {
    pass: ['pass'],
    fail: ['fail', 'effect-twice'],
    gap: ['inconclusive', 'gap'],
    pending: ['inconclusive', 'still-pending'],
    idle: ['inconclusive', 'not-exercised'],
  }
  const emptyMessage = { en: '', ko: '' }
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...Object.keys(outcomes)), { minLength: 1 }), (kinds) => {
      const aggregator = new SeedAggregator()
      for (const [seed, kind] of kinds.entries()) {
        const [verdict, rule] = outcomes[kind]
        const findings = rule
          ? [{ rule, severity: verdict, sentence: emptyMessage, fix: emptyMessage, witness: [] }]
          : []
        const faults = { injected: 1, real: 0 }
        const evidence = { drill: 'duplicateJob', verdict, criteria: { idempotency: verdict }, findings, faults }
        aggregator.add(seed, { evidence, stubs: [], stored: true })
      }
      const open = kinds.includes('gap') || kinds.includes('pending') || !kinds.includes('pass')
      const expected = kinds.includes('fail') ? 'fail' : open ? 'inconclusive' : 'pass'
      expect(aggregator.createEvidence(aggregator.representative, undefined)).toMatchObject({
        verdict: expected,
        criteria: { idempotency: expected },
      })
      expect(aggregator.representative.evidence.verdict).toBe(expected)
    }),
  )
})

test.each([
  ['3', [1, 2, 3]],
  [' 201 - 203 ', [201, 202, 203]],
  ['0-0', [0]],
])('seeds %s', (text, seeds) => expect(parseSeeds(text)).toEqual(seeds))

test.each(['', '0', '5-4', '-3', '1.5', 'many', '1,2', '1000001', '9999999999-9999999999'])(
  'seeds "%s" are refused',
  (text) => {
    expect(() => parseSeeds(text)).toThrow(/count, such as 200/)
  },
)
