import { expect, test } from 'vitest'
import { combineEvidence } from '../checkers/combine'
import { openGame } from '../checkers/drills.testing'
import { drillIds } from '../model/plan'

async function runAllDrills(game: string) {
  const run = await openGame(game)
  return Object.fromEntries(drillIds.map((drill) => [drill, run(drill)]))
}

test('rewards-safe passes every drill, with the measurements that the checklist expects', async () => {
  const drills = await runAllDrills('rewards-safe')
  expect(Object.values(drills).flatMap(({ findings }) => findings)).toEqual([])
  expect(Object.values(combineEvidence(Object.values(drills)))).toEqual(Array(4).fill('pass'))
  const someSeconds = expect.stringMatching(/^\d+(\.\d)?$/)
  expect(Object.fromEntries(drillIds.map((drill) => [drill, drills[drill].measurements]))).toEqual({
    isolation: { namesUsed: 'Wallets_v1, WalletCache_v1, Rewards_v1', unmarkedNames: '0' },
    contention: { updatesMade: '20', updatesKept: '20', appliedTwice: '0' },
    skippedRemove: { secondsToReappear: expect.stringMatching(/^(29|3\d)/), timesApplied: '1' },
    duplicateJob: { deliveries: '3', timesApplied: '1' },
    ttlLoss: { valueInSource: '1111', valueShown: '1111', secondsToRecover: '0' },
    throttling: { mostAttempts: '5', delays: expect.stringMatching(/^([\d.]+, ){3}[\d.]+ s$/), jobsLost: '0' },
    exitDuringRetry: { valueBefore: '18', valueAfter: '18', secondsToClose: someSeconds },
    commitThenError: { timesApplied: '1' },
    logHygiene: { fieldsPresent: 'true', leaks: '0' },
  })
})

test('rewards-naive fails each criterion, with a witness that names its script', async () => {
  const drills = await runAllDrills('rewards-naive')
  expect(Object.values(combineEvidence(Object.values(drills)))).toEqual(Array(4).fill('fail'))
  expect([drills.isolation.verdict, drills.logHygiene.verdict]).toEqual(['fail', 'fail'])
  const twice = drills.skippedRemove.findings.find(({ rule }) => rule === 'effect-twice')!
  expect(twice.sentence.en).toMatch(/^Job 1 was paid twice: by server . at .* after the item reappeared\./)
  expect(twice.witness.map(({ place }) => place)).toContainEqual(expect.stringMatching(/^Wallets:\d+$/))
})

test.each([
  ['matchmaking', 'ttlLoss'],
  ['leaderboard', 'skippedRemove'],
  ['profile-cache', 'skippedRemove'],
])('%s passes every drill that applies, and no seeded fault fails it', async (game, inapplicableDrills) => {
  const run = await openGame(game)
  for (const drill of drillIds) {
    expect(run(drill).verdict, drill).toBe(drill === inapplicableDrills ? 'notApplicable' : 'pass')
    for (let seed = 2; seed < 10; seed++) expect(run(drill, { seed, faults: undefined }).verdict).not.toBe('fail')
  }
})
