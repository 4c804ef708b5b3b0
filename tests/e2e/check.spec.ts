import { expect, test } from '@playwright/test'
import { writeFileSync } from 'node:fs'
import { openGame } from '../../test-plans/checkers/drills.testing'
import { runCli } from '../support/cli'

const drills = ['contention', 'skippedRemove', 'ttlLoss', 'throttling']

async function recordTraceLines(game: string) {
  const run = await openGame(game)
  return drills.flatMap((drill) => run(drill).trace.trim().split('\n'))
}

function writeTempFile(name: string, content: string | Buffer) {
  const file = test.info().outputPath(name)
  writeFileSync(file, content)
  return file
}

const createCriteria = (verdict: string) => ({
  durability: { verdict },
  idempotency: { verdict },
  recovery: { verdict },
  boundedRetries: { verdict },
})

test('check gives one verdict for raw lines, copied Output, a log and a file for each server', async () => {
  const lines = await recordTraceLines('rewards-safe')
  const copied = lines.map((line) => `  12:16:09.851  ${line}  -  서버 - AppLink:41\r\n안녕하세요\r\n`).join('')
  const logged = lines.map((line) => `2026-10-15T17:57:00.207Z,140.2,012c,6,Info [FLog::CreatorOutput] ${line}\n`)
  for (const files of [
    [writeTempFile('raw.jsonl', lines.join('\n'))],
    [writeTempFile('output.txt', `\uFEFF${copied}`)],
    [writeTempFile('powershell.txt', Buffer.from(`\uFEFF${copied}`, 'utf16le'))],
    [writeTempFile('studio.log', logged.join(''))],
    ['A', 'B'].map((server) =>
      writeTempFile(server, lines.filter((line) => line.includes(`"s":"${server}"`)).join('\n')),
    ),
  ]) {
    const { code, stdout } = runCli(['check', ...files, '--json'])
    expect([code, JSON.parse(stdout).criteria]).toEqual([0, createCriteria('pass')])
  }
})

test('check exits 1 with a witness, in either language, and 3 on a missing line', async () => {
  const naive = writeTempFile('naive.jsonl', (await recordTraceLines('rewards-naive')).join('\n'))
  expect(runCli(['check', naive])).toMatchObject({ code: 1, stdout: expect.stringContaining('was paid twice') })
  expect(runCli(['check', naive, '--lang', 'ko']).stdout).toContain('2번 지급되었습니다')
  expect(JSON.parse(runCli(['check', naive, '--json']).stdout).criteria).toEqual(createCriteria('fail'))

  const gap = runCli([
    'check',
    writeTempFile('gap.jsonl', (await recordTraceLines('rewards-safe')).toSpliced(40, 1).join('\n')),
  ])
  expect(gap).toMatchObject({ code: 3, stdout: expect.stringMatching(/Line \d+ of server . is missing/) })
})

test('--plan supplies the bounds, and invalid input exits 2 with its cause', async () => {
  const trace = writeTempFile('safe.jsonl', (await recordTraceLines('rewards-safe')).join('\n'))
  const writePlan = (bound: string) =>
    writeTempFile('plan.yaml', `variables:\n  - name: maxAttempts\n    default: "${bound}"\ncases: []\n`)
  expect(runCli(['check', trace, '--plan', writePlan('3')])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('the bound is 3'),
  })
  expect(runCli(['check', trace, '--plan', 'test-plans/content/studio-checklist.en.yaml']).code).toBe(0)

  for (const [args, cause] of [
    [[trace, '--plan', writePlan('many')], 'maxAttempts is "many"'],
    [[writeTempFile('empty.txt', '')], 'no lines from the probe'],
    [[writeTempFile('newer.txt', '{"sp":2,"d":"x"}')], 'format 2'],
    [[test.info().outputPath('absent.txt')], 'no such file'],
  ] as const) {
    expect(runCli(['check', ...args])).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(cause) })
  }
})
