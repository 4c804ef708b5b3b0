import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { findAccessibilityViolations } from '../support/accessibility'
import { expect, projectRoot, test, type App } from '../support/app'
import { runCli } from '../support/cli'
import { openSimulation } from '../support/simulation'

const getExamplePath = (name: string) => join(projectRoot, 'test-plans/examples', name)

async function openRun(app: App) {
  const { gameId, planId } = await app.addGame()
  const runId = await app.startRun(planId, { build: 'b7' })
  await app.goTo(`/runs/${runId}`)
  return { gameId, runId, runs: () => app.call('runs.list', { gameId }) }
}

async function startRehearsal(app: App, project: string | undefined, seeds: string) {
  await app.page.getByRole('button', { name: 'Rehearse', exact: true }).click()
  if (project) {
    await app.chooseToOpen(project)
    await app.page.getByRole('button', { name: 'Choose folder…' }).click()
    await expect(app.page.getByRole('dialog')).toContainText(project)
  }
  await app.page.getByLabel('Seeds').fill(seeds)
  await app.page.keyboard.press('Enter')
}

const waitUntilFinished = (app: App) => expect(app.page.getByRole('dialog')).toBeHidden({ timeout: 90_000 })
const getCriteria = (app: App) => app.page.getByRole('list', { name: 'Pass criteria' }).first().getByRole('listitem')

async function getEvidence(app: App, runId: string, caseId: string) {
  const { results } = await app.call('runs.open', { runId })
  return results.find((result) => result.caseId === caseId).evidence[0]
}

test('rewards-safe passes in a new run that is marked as a rehearsal, and is not ready by that alone', async ({
  app,
}) => {
  const { runs, runId } = await openRun(app)
  await startRehearsal(app, getExamplePath('rewards-safe'), '20')
  await waitUntilFinished(app)
  await expect(getCriteria(app)).toHaveText(Array(4).fill(/Pass$/))
  await expect(app.page.locator('[data-readiness]')).toHaveText('Incomplete')

  const [rehearsed, original] = await runs()
  expect(rehearsed.run).toMatchObject({ environment: 'rehearsal', release: '1.0.0', build: 'b7' })
  expect(original).toMatchObject({ id: runId, summary: { counts: { passed: 0 } } })
  expect((await getEvidence(app, rehearsed.id, 'contention')).rehearsal.seedsTried).toBe(20)

  const details = { ...rehearsed.run, variables: { maxAttempts: '2' } }
  await expect(app.call('runs.changeDetails', { runId: rehearsed.id, details })).rejects.toThrow('keeps the bounds')
})

test('rewards-naive fails; a seed replays identically in the app and on the command line, and runs first next time', async ({
  app,
}) => {
  const { runs } = await openRun(app)
  await startRehearsal(app, getExamplePath('rewards-naive'), '11-14')
  await waitUntilFinished(app)
  await expect(getCriteria(app)).toHaveText(Array(4).fill(/Fail$/))
  const [first] = await runs()
  const witness = await getEvidence(app, first.id, 'duplicate-job')

  await app.goTo(`/runs/${first.id}/duplicate-job`)
  await expect(app.page.getByText(/Job \d+ was paid/).first()).toBeVisible()
  await expect(app.page.getByText(/Wallets:\d+/).first()).toBeVisible()
  await app.page.getByRole('button', { name: 'Replay a seed…' }).click()
  await app.page.getByRole('button', { name: 'Copy as a command' }).click()
  const copied = () => app.electron.evaluate(({ clipboard }) => clipboard.readText())
  await expect.poll(copied).toMatch(/^storeproof rehearse .* --seed 1[1-4]/)
  const command = await copied()
  expect(await findAccessibilityViolations(app.page)).toEqual([])
  await app.page.getByRole('button', { name: 'Replay', exact: true }).click()
  await waitUntilFinished(app)

  const [replayed] = await runs()
  expect(replayed.id).not.toBe(first.id)
  expect((await getEvidence(app, replayed.id, 'duplicate-job')).trace).toBe(witness.trace)
  const options = command.slice(command.indexOf('--seed')).split(' ')
  const { drills } = JSON.parse(runCli(['rehearse', getExamplePath('rewards-naive'), ...options, '--json']).stdout)
  expect(drills.find(({ drill }) => drill === 'duplicateJob').trace).toBe(witness.trace)

  await startRehearsal(app, undefined, '1')
  await waitUntilFinished(app)
  const { failingSeeds } = (await getEvidence(app, (await runs())[0].id, 'duplicate-job')).rehearsal
  expect([failingSeeds[0] >= 11, failingSeeds.at(-1)]).toEqual([true, 1])
})

test('a long rehearsal shows its progress and can be cancelled, and bad input is explained', async ({
  app,
  directory,
}) => {
  const { runs } = await openRun(app)
  await startRehearsal(app, mkdtempSync(join(directory, 'empty-')), '5')
  await expect(app.page.getByRole('dialog').getByRole('alert')).toContainText('StoreproofAdapter')
  await app.page.keyboard.press('Escape')

  await startRehearsal(app, getExamplePath('rewards-safe'), '100000')
  await expect(app.page.getByText(/Seed \d+ of 100,000/)).toBeVisible({ timeout: 60_000 })
  expect(await findAccessibilityViolations(app.page)).toEqual([])
  await app.page.getByRole('button', { name: 'Cancel' }).click()
  await expect(app.page.getByRole('button', { name: 'Start rehearsal' })).toBeEnabled()
  await expect(app.page.getByRole('dialog').getByRole('alert')).toHaveCount(0)
  expect(await runs()).toHaveLength(1)
})

test("the conformance script runs in the game's test experience, and a disagreement shows", async ({ app }) => {
  await openRun(app)
  await app.page.getByRole('button', { name: 'Rehearse', exact: true }).click()
  await app.page.getByRole('button', { name: 'Check against Roblox…' }).click()
  await app.page.getByRole('button', { name: 'Copy script' }).click()
  await app.page.getByText('Copied', { exact: true }).waitFor()

  const simulation = await openSimulation({ gameId: 222 })
  simulation.startServer('A', { isStudio: true })
  simulation.run('A', await app.electron.evaluate(({ clipboard }) => clipboard.readText()))
  await simulation.advance(120)
  const output = simulation
    .output()
    .map((line) => `  12:00:00.000  ${line}  -  Server - Script:31`)
    .join('\n')

  const field = app.page.getByRole('textbox', { name: 'Output' })
  await field.fill(output)
  await expect(app.page.getByText(/agrees with all \d+ assumptions/)).toBeVisible()
  await field.fill(output.replace('setResult agrees seen <false true>', 'setResult differs seen <true false>'))
  await expect(app.page.getByRole('dialog').getByRole('row').nth(1)).toHaveText(
    /Differs.*overwrote.*true false.*false true/,
  )
  expect(await findAccessibilityViolations(app.page)).toEqual([])
})
