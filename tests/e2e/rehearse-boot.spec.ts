import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { findAccessibilityViolations } from '../support/accessibility'
import { expect, projectRoot, test } from '../support/app'
import { runCli } from '../support/cli'

const getFixturePath = (name: string) => join(projectRoot, 'tests/fixtures/whole-games', name)
const game = getFixturePath('studio-map')
const place = getFixturePath('places/studio-map.rbxlx')

test('the command boots a game with no adapter, exits 3 and writes no run', ({ directory }) => {
  const run = join(directory, 'boot.storeproof')
  const { code, stdout, stderr } = runCli(['rehearse', game, '-o', run])
  expect([code, existsSync(run), stderr]).toEqual([3, false, expect.stringContaining('no run or trace was saved')])
  expect(stdout).toMatch(
    /Saved\n {2}Wins:SetAsync\("wins_\d+"\) · at shutdown · src\/server\/Checkpoints\.server\.luau:27/,
  )
  expect(stdout).toMatch(/src\/shared[^]*Workspace\.FinishLine[^]*AwardBadge[^]*Inconclusive: .*StoreproofAdapter/)

  const withPlace = runCli(['rehearse', game, '--place', place, '--json'])
  expect([withPlace.code, JSON.parse(withPlace.stdout)]).toMatchObject([
    3,
    { verdict: 'inconclusive', missingPaths: ['src/shared'], boot: { booted: true, saved: true, placeholders: [] } },
  ])
})

test('the command locates a loop that never yields in a Script', ({ directory }) => {
  writeFileSync(join(directory, 'Main.server.luau'), 'task.wait(1)\nwhile true do end')
  const { code, stdout } = runCli(['rehearse', directory])
  expect([code, stdout]).toEqual([3, expect.stringMatching(/^The game did not boot[^]*Main\.server\.luau:2: /)])
})

test("a drill's defaults and placeholders are listed by the command and in the report", ({ directory }) => {
  const [project, run, report] = ['game', 'run.storeproof', 'report.md'].map((name) => join(directory, name))
  cpSync(join(projectRoot, 'test-plans/examples/rewards-safe'), project, { recursive: true })
  const wallets = join(project, 'Wallets.luau')
  const engineCalls = 'local _ = workspace.Lobby game:GetService("BadgeService"):AwardBadge(1, 2)'
  writeFileSync(wallets, `${engineCalls}\n${readFileSync(wallets, 'utf8')}`)

  const { stdout } = runCli(['rehearse', project, '--drill', 'duplicateJob', '--seeds', '1', '-o', run])
  expect(runCli(['report', run, '-o', report]).code).toBe(0)
  for (const text of [stdout, readFileSync(report, 'utf8')]) {
    expect(text).toContain('Workspace.Lobby')
    expect(text).toContain('BadgeService.AwardBadge')
  }
})

const labels = {
  en: {
    open: 'Rehearse',
    choose: 'Choose folder…',
    addPlace: 'Add place…',
    start: 'Start rehearsal',
    verdict: 'Inconclusive',
  },
  ko: {
    open: '시뮬레이션',
    choose: '폴더 선택…',
    addPlace: '플레이스 추가…',
    start: '시뮬레이션 시작',
    verdict: '판정 보류',
  },
}

for (const language of ['en', 'ko'] as const) {
  test(`the dialog shows the boot result, and lays the project over a place (${language})`, async ({ launch }) => {
    const app = await launch({ language })
    const { gameId, planId } = await app.addGame()
    await app.goTo(`/runs/${await app.startRun(planId)}`)
    const clickButton = (name: string) => app.page.getByRole('button', { name, exact: true }).click()
    const result = app.page.getByRole('dialog').getByRole('region')

    await clickButton(labels[language].open)
    await app.chooseToOpen(game)
    await clickButton(labels[language].choose)
    await clickButton(labels[language].start)
    await expect(result).toContainText('Workspace.FinishLine', { timeout: 60_000 })
    await expect(result.getByRole('status')).toContainText(labels[language].verdict)
    await expect(result.getByRole('status')).toBeInViewport()
    expect(await findAccessibilityViolations(app.page)).toEqual([])
    if (process.env.SCREENSHOTS)
      await app.page.screenshot({ path: join(process.env.SCREENSHOTS, `${language}-boot.png`) })

    await app.chooseToOpen(place)
    await clickButton(labels[language].addPlace)
    await expect(app.page.getByRole('dialog')).toContainText(place)
    await clickButton(labels[language].start)
    await expect(result).toContainText('Checkpoints.server.luau:27', { timeout: 60_000 })
    await expect(result).not.toContainText('Workspace.FinishLine')
    expect(await app.call('runs.list', { gameId })).toHaveLength(1)
  })
}
