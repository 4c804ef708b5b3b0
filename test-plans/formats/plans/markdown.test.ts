import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { edgeCaseText, createPlanArbitrary } from '../arbitraries.testing'
import { readPlanMarkdown } from './read-markdown'
import { writePlanMarkdown } from './write-markdown'

const line = edgeCaseText.map((text) => text.replace(/\s+/g, ' ').trim())
const block = fc.constantFrom(
  '같은 `jobId`를 보냅니다 → 한 번',
  '```lua\nif a then\n\tprint("x")\n\n  -- two\nend\n```',
  '- one\n- [ ] two',
  '1. first\n2. second',
  '# Heading',
  '> quoted',
)
const prose = fc
  .tuple(fc.array(block, { maxLength: 2 }), fc.constantFrom('', '\n'))
  .map(([blocks, end]) => blocks.join('\n\n') + end)

test('a plan round-trips through its Markdown checklist', async () => {
  await fc.assert(
    fc.property(createPlanArbitrary(line, prose), fc.constantFrom('en', 'ko'), (plan, language) => {
      expect(readPlanMarkdown(writePlanMarkdown(plan, language), 'file')).toEqual(plan)
    }),
    { numRuns: 300 },
  )
})

test('reads a checklist written by hand', () => {
  const plan = readPlanMarkdown(
    [
      '# Release **checks**',
      'Run these in Studio.',
      '## Queue',
      '### 중복',
      '- [x] TC-1: Pays `once`',
      '  1. Send the job → Paid',
      '  2. Send it again',
      '     - Expected: Not paid',
      '* [ ] [server] Logs the id',
      '\t- [ ] Open Output',
      '\t- 기대 결과: jobId가 보입니다',
      '## Cache',
      '- HashMap',
      '  - [ ] Expire it -> Rebuilt',
      '```',
      '- [ ] not a case',
      '```',
    ].join('\r\n'),
    'file',
  )
  expect(plan.title).toBe('Release checks')
  expect(plan.description).toContain('Run these in Studio.')
  expect(
    plan.cases.map(({ id, title, section, steps }) => [
      id,
      title,
      section,
      ...steps.map((step) => `${step.action}|${step.expected}`),
    ]),
  ).toEqual([
    ['TC-1', 'Pays once', 'Queue > 중복', 'Send the job|Paid', 'Send it again|Not paid'],
    ['server-logs-the-id', '[server] Logs the id', 'Queue > 중복', 'Open Output|jobId가 보입니다'],
    ['expire-it', 'Expire it', 'Cache > HashMap', 'Expire it|Rebuilt'],
  ])
})

test.each([
  ['# Notes\n- plain item', 'no checklist items'],
  ['- [ ] C1: a\n- [ ] C1: b', 'line 2: two cases have the id "C1"'],
  [`- [ ] a\n\n${'>'.repeat(500)} deep`, 'line 3: it is nested more than 100'],
])('rejects invalid Markdown (%#)', (text, message) => expect(() => readPlanMarkdown(text, 'file')).toThrow(message))
