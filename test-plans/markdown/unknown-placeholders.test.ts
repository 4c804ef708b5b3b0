import { expect, test } from 'vitest'
import { languages } from '../common/language'
import { builtinPlanIds, createBuiltinPlan } from '../content/builtin-plans'
import { generatePlan } from '../design/plan/generate'
import {
  createCoinsData,
  createRewardsData,
  createTestSheet,
  createMatchesData,
  createPreviewsData,
  createScoresData,
} from '../design/sheets.testing'
import { createCase, createPlan } from '../model/plan'
import { createMeasurement } from '../verdicts/run.testing'
import { findUnknownInMarkdown, findUnknownPlaceholders } from './unknown-placeholders'

const variables = ['ttl', 'queueName', 'userId'].map((name) => ({ name, label: '', type: 'text', default: '' }))
const createCodeBlock = (code) => `\`\`\`luau\n${code}\n\`\`\``

test.each([
  ['Wait {ttl} s, then **{delay}** s, then {delay} s', ['delay']],
  ['Read `{storeName}`', ['storeName']],
  ['- nested\n  > {delay}', ['delay']],
  [createCodeBlock('local queue = service:GetQueue({rewardQueue}, 30)'), ['rewardQueue']],
  [createCodeBlock('store:GetAsync("{playerKey}")'), ['playerKey']],
  [createCodeBlock('queue:AddAsync(job, {tll})\nprint({queueNmae}, {userid})'), ['tll', 'queueNmae', 'userid']],
  [createCodeBlock('assert(game.GameId == {testGameId})'), []],
  [createCodeBlock('local list = {player}\nsave({job})\nstore:SetAsync(key, value, {ownerId})'), []],
  [createCodeBlock('local names: {string} = {}\ntype Team = {Player}'), []],
  [createCodeBlock('print(`{count} of {userIds}`)\nstore:GetAsync(`{key}`)'), []],
  [createCodeBlock('local userIds = 1\nlocal list = {userIds}'), []],
  ['Returns `{string}`, as in `local list = {player}`', []],
  ['Code:\n\n    local list = {player}', []],
  ['{"jobId": 1} and { spaced }', []],
])('%j has the unknown placeholders %j', (source, expected) => {
  expect(findUnknownInMarkdown(source, variables)).toEqual(expected)
})

test('every field is checked, and results follow a change of variables', () => {
  const testCase = createCase({
    id: 'a',
    title: '',
    preconditions: '{a}',
    steps: [{ action: '{b}', expected: '{c}', wait: '{d}' }],
    measurements: [createMeasurement('made', '= {e}'), createMeasurement('kept', '= {made}')],
  })
  const plan = createPlan({ description: '{f}', cases: [testCase] })
  expect(findUnknownPlaceholders(plan)).toEqual([{ names: ['f'] }, { testCase, names: ['a', 'b', 'c', 'd', 'e'] }])
  const defined = [...'abcdef'].map((name) => ({ ...variables[0], name }))
  expect(findUnknownPlaceholders({ ...plan, variables: defined })).toEqual([])
})

test.each(languages)('shipped and generated plans have none (%s)', (language) => {
  const blankFields = { dataStoreName: '', memoryStoreName: '', ttl: '', readCount: '' }
  const dataKinds = [createCoinsData, createMatchesData, createPreviewsData, createRewardsData, createScoresData]
  const sheets = [{}, blankFields].flatMap((fields) => [
    ...dataKinds.map((create) => createTestSheet(create(fields))),
    createTestSheet(dataKinds.map((create) => create(fields))),
  ])
  const plans = [
    ...builtinPlanIds.map((id) => createBuiltinPlan(id, language)),
    ...sheets.map((sheet) => generatePlan(sheet, language)),
  ]
  expect(plans.flatMap(findUnknownPlaceholders)).toEqual([])
})

test.each(builtinPlanIds)('removing a variable that %s uses in text is reported', (planId) => {
  const plan = createBuiltinPlan(planId, 'en')
  const unknown = findUnknownPlaceholders({ ...plan, variables: plan.variables.filter(({ name }) => name !== 'ttl') })
  expect(new Set(unknown.flatMap(({ names }) => names))).toEqual(new Set(['ttl']))
})
