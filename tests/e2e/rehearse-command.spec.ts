import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support/app'
import { runCli } from '../support/cli'

const safe = 'test-plans/examples/rewards-safe'
const naive = 'test-plans/examples/rewards-naive'
const parseVerdicts = (json: string) => Object.values(JSON.parse(json).criteria).map(({ verdict }) => verdict)

function createSafeVariant(directory: string, file: string, change: (source: string) => string) {
  const game = join(directory, '내 게임')
  cpSync(safe, game, { recursive: true })
  writeFileSync(join(game, file), change(readFileSync(join(game, file), 'utf8')))
  return game
}

test('rewards-safe exits 0 with the default seeds, and its run file makes a report', ({ directory }) => {
  const run = join(directory, 'safe.storeproof')
  const { code, stdout } = runCli(['rehearse', safe, '-o', run, '--release', '1.2', '--json'])
  expect([code, parseVerdicts(stdout)]).toEqual([0, Array(4).fill('pass')])

  const report = join(directory, 'report.md')
  expect(runCli(['report', run, '-o', report]).code).toBe(0)
  expect(readFileSync(report, 'utf8')).toMatch(/Rehearsal[^]*200 seeds/)
})

test('rewards-naive exits 1 with a shrunk witness, whose command replays it line for line', ({ directory }) => {
  const { code, stdout } = runCli(['rehearse', naive, '--seeds', '10'])
  expect(code).toBe(1)
  const paragraph = stdout.split('\n\n').find((text) => text.startsWith('Idempotency ·'))!
  expect(paragraph).toMatch(/Job \d+ was paid[^]*\(Wallets:\d+\)[^]*shrunk from 20 jobs.* to 1 job/)

  const replay = /Replay: storeproof (.*)/.exec(paragraph)![1].split(' ')
  const trace = join(directory, 'trace.txt')
  const witness = paragraph.slice(paragraph.indexOf('\n'), paragraph.indexOf('Failed in'))
  expect(runCli([...replay, '--trace', trace]).stdout).toContain(witness)
  const checked = runCli(['check', trace])
  expect([checked.code, checked.stdout]).toEqual([1, expect.stringContaining(witness.trimEnd())])
})

test('prints Korean output', () => {
  expect(runCli(['rehearse', naive, '--seed', '1', '--lang', 'ko']).stdout).toMatch(/시드 1개[^]*중복 처리 방지: 실패/)
})

test('an endless loop is terminated and located', ({ directory }) => {
  const game = createSafeVariant(directory, 'Wallets.luau', (source) =>
    source.replace('--!strict', '\n\ntask.delay(9, function() while true do pcall(math.abs, 1) end end)'),
  )
  const { code, stdout } = runCli(['rehearse', game])
  expect([code, stdout]).toEqual([3, expect.stringContaining('Wallets.luau:3: A loop ran on and on')])
})

test("the run file is evaluated against the adapter's own bound", ({ directory }) => {
  const game = createSafeVariant(directory, 'Retry.luau', (source) =>
    source.replace('MAX_ATTEMPTS = 5', 'MAX_ATTEMPTS = 6'),
  )
  const args = ['rehearse', game, '--seeds', '5', '--drill', 'throttling']
  expect(runCli(args).code).toBe(1)

  const adapter = join(game, 'StoreproofAdapter.luau')
  writeFileSync(adapter, readFileSync(adapter, 'utf8').replace('shown =', 'maxAttempts = 6, shown ='))
  const junit = join(directory, 'results.xml')
  expect(runCli([...args, '-o', junit]).stdout).toContain('Bounded retries: Pass')
  expect(readFileSync(junit, 'utf8')).not.toContain('<failure')
})

test('bad input exits 2 with one line that names the cause', ({ directory }) => {
  const invalidInputs: [string[], RegExp][] = [
    [[join(directory, 'absent')], /absent: no such file/],
    [[directory], /no ModuleScript named StoreproofAdapter/],
    [[safe, '--seeds', '9-3'], /"9-3"/],
    [[safe, '--seed', 'x'], /whole number/],
    [[safe, '--seed', '1', '--seeds', '5'], /cannot be used with/],
    [[safe, '--trace', join(directory, 't')], /--trace needs --seed/],
    [[safe, '--servers', '9'], /2 to 8/],
    [[safe, '--drill', 'ttl'], /ttlLoss/],
    [[safe, '--set', 'tries=3'], /maxAttempts/],
    [[safe, '--accept', 'Lapis'], /a library, a rule and a reason/],
    [[safe, '-o', join(directory, 'run.docx')], /run\.docx/],
  ]
  for (const [args, cause] of invalidInputs) {
    const { code, stdout, stderr } = runCli(['rehearse', ...args])
    expect([code, stdout, stderr.trim().split('\n')]).toEqual([2, '', [expect.stringMatching(cause)]])
  }
})
