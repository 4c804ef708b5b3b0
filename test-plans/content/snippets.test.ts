import { describe, expect, test } from 'vitest'
import { openSimulation } from '../../tests/support/simulation'
import { generatePlan } from '../design/plan/generate'
import {
  createRewardsData,
  createTestSheet,
  createMatchesData,
  createPreviewsData,
  createScoresData,
} from '../design/sheets.testing'
import { createStepContext, prepareSnippet } from '../markdown/snippet'
import { builtinPlanIds, createBuiltinPlan } from './builtin-plans'

const testId = 222
const liveId = 111
const writePattern = /(Set|Add|Update|Remove|Increment|Read)Async|:FireServer/

function listSnippets(plan) {
  const actions = plan.cases.flatMap(({ steps }) => steps.map(({ action }) => action))
  const sources = new Set<string>(actions.flatMap((action) => /```luau\n([^]*?)```/.exec(action)?.[1] ?? []))
  const context = createStepContext(plan, {}, String(testId), 'en')
  return [...sources].map((source) => ({ source, code: prepareSnippet(source, context) }))
}

// The simulator has no clients, so the remote event is stubbed.
const stubRemoteEvent = (code: string) =>
  code.replace(/game:GetService\("ReplicatedStorage"\).*/, '{ FireServer = function() print("fired") end }')

async function runSnippets(gameId: number, codes: string[], seconds = 5) {
  const simulation = await openSimulation({ gameId })
  simulation.startServer('A', { isStudio: true })
  simulation.join('A', 1)
  for (const code of codes) {
    // A one-line command bar joins the lines.
    simulation.run('A', `${stubRemoteEvent(code).replaceAll('\n', ' ')} print("finished")`)
    await simulation.advance(seconds)
  }
  expect(simulation.problems()).toEqual([])
  return simulation.output('A')
}

const nameWithSpecialCharacters = 'dev_"보상"\\]]'
const generated = generatePlan(
  createTestSheet([
    createRewardsData({ memoryStoreName: nameWithSpecialCharacters }),
    createMatchesData(),
    createScoresData(),
    createPreviewsData(),
  ]),
  'ko',
)
const plans = [...builtinPlanIds.map((id) => [id, createBuiltinPlan(id, 'en')]), ['a generated plan', generated]]

describe.each(plans)('%s', (_name, plan) => {
  const snippets = listSnippets(plan)

  test('every snippet runs to completion in the test experience', async () => {
    for (const { code } of snippets) {
      const output = await runSnippets(testId, [code], 200)
      const injectsAnError = code.includes('FailedOnce')
      expect(output.join('\n'), code).toContain(injectsAnError ? 'HTTP 500' : 'finished')
    }
  })

  test('every snippet that writes stops at its first line in the live experience', async () => {
    const writingSnippets = snippets.filter(({ source }) => writePattern.test(source))
    expect(writingSnippets.length).toBeGreaterThan(0)
    for (const { source, code } of writingSnippets) {
      expect(source).toMatch(/^assert\(game\.GameId == \{testGameId\}, /)
      expect(await runSnippets(liveId, [code])).toEqual([expect.stringMatching(/test experience|테스트 체험/)])
    }
  })
})

const checklist = listSnippets(createBuiltinPlan('studio-checklist', 'en'))
const findSnippet = (text: string) => checklist.find(({ code }) => code.includes(text))!.code

test('the burst snippet causes throttled calls', async () => {
  const output = await runSnippets(testId, [findSnippet('dev_burst_v1')], 200)
  expect(output.findLast((line) => line.startsWith('refused'))).toMatch(/refused:\s[1-9]\d\d/)
})

test('the six jobs have amounts that add up to 111111', async () => {
  const sum = `local total = 0
    for _, job in game:GetService("MemoryStoreService"):GetQueue("dev_RewardJobs_v1"):ReadAsync(100, false, 0) do total += job.amount end
    print(total)`
  expect(await runSnippets(testId, [findSnippet('10 ^ digit'), sum])).toContain('111111')
})

test('the fault switch fails calls only while it is enabled, and never in the live experience', async () => {
  const faultSwitch = findSnippet('local failUntil')
  const enableFault = findSnippet('os.time() + 10')
  const outcomes = (await runSnippets(testId, [faultSwitch, enableFault, faultSwitch, faultSwitch], 6)).filter((line) =>
    /finished|502/.test(line),
  )
  expect(outcomes).toEqual(['finished', 'finished', expect.stringContaining('502'), 'finished'])
  const unguardedEnableFault = enableFault.replace(/^assert.*/, '')
  expect(await runSnippets(liveId, [unguardedEnableFault, faultSwitch], 1)).toEqual(['finished', 'finished'])
})
