import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { testGameId } from '../../test-plans/checkers/drills.testing'
import { expect, test } from '../support/app'
import { readModel } from '../support/model-file'
import { reservePort } from '../support/ports'
import * as studio from '../support/studio'

const safeGame = 'test-plans/examples/rewards-safe'

test('set-up leads from no test experience to a first drill, on one Studio', async ({ app, directory }) => {
  const { page } = app
  const { gameId, planId } = await app.addGame({ testExperienceId: '' })
  const runId = await app.startRun(planId, { variables: { maxAttempts: '7' } })
  await studio.showCase(app, runId, 'exit-during-retry')
  await page.keyboard.press('d')
  const dialog = page.getByRole('dialog', { name: 'Evidence from Studio' })
  const model = join(directory, 'Storeproof.rbxmx')
  await app.chooseToSaveAs(model)

  for (const unsafeId of ['', '111']) {
    await dialog.getByLabel(/Test experience/).fill(unsafeId)
    await dialog.getByRole('button', { name: 'Save model for Studio…' }).click()
    await expect(page.getByText('Enter the id of a separate test experience first')).toBeVisible()
    await expect(app.call('studio.listen', { runId })).rejects.toThrow('separate test experience')
  }
  expect(existsSync(model)).toBe(false)
  await dialog.getByLabel(/Test experience/).fill(String(testGameId))

  const reservation = await reservePort()
  await dialog.getByLabel('Port').fill(String(reservation.port))
  await dialog.getByRole('button', { name: 'Save model for Studio…' }).click()
  await expect(page.getByText(`Port ${reservation.port} is taken by another program`)).toBeVisible()
  await reservation.release()
  await dialog.getByRole('button', { name: 'Listen' }).click()
  await expect(dialog.getByText('Waiting for Studio')).toBeVisible()

  const scripts = [...readModel(readFileSync(model, 'utf8'))]
  const probe = new Map(scripts.map(([file, source]) => [file.replace('Storeproof/', ''), source]))
  const place = await studio.openPlace(safeGame, probe)
  place.play('only')
  await place.waitUntil(() => dialog.getByText('Connected · 1 server').isVisible())
  await page.keyboard.press('Escape')

  await page.getByRole('button', { name: 'Run drill' }).click()
  await place.waitUntil(() => page.getByText('In Studio, press Stop now').isVisible())
  await expect(page.getByRole('slider', { name: 'Timeline' })).toBeVisible()
  await studio.playDrills(app, place)
  const [{ trace, findings }] = (await studio.readEvaluatedRun(app, runId)).evidence
  expect(findings).toEqual([])
  await expect(page.locator('[data-case-status]')).toHaveText('Passed')
  expect(readFileSync(join(app.dataDirectory, 'files', trace), 'utf8')).toContain('"maxAttempts":7')
  expect(JSON.stringify(await app.call('studio.setUp', { gameId }))).not.toContain(
    /token = "(\w+)"/.exec(probe.get('Secret.luau'))[1],
  )
})

test('the Rojo directory keeps its token out of git', async ({ app, directory }) => {
  const { gameId } = await studio.openRun(app)
  const probe = await studio.saveProbe(app, gameId, join(directory, 'game'))
  const git = (...args) => execFileSync('git', args, { cwd: join(directory, 'game'), encoding: 'utf8', stdio: 'pipe' })
  git('init')
  git('add', '.')
  const [, token] = /token = "(\w+)"/.exec(readFileSync(join(probe, 'Secret.luau'), 'utf8'))
  expect(git('ls-files')).toContain('Storeproof/init.luau')
  expect(git('diff', '--cached')).not.toContain(token)
})

test('a resent batch counts once, half a drill survives quitting, and the port is open only while listening', async ({
  launch,
  directory,
}) => {
  let app = await launch()
  const { gameId, runId, port } = await studio.openRun(app)
  const [, token] = /token = "(\w+)"/.exec(
    readFileSync(join(await studio.saveProbe(app, gameId, directory), 'Secret.luau'), 'utf8'),
  )
  const post = (lines, more = {}) =>
    fetch(`http://127.0.0.1:${port}/probe`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, connection: 'close' },
      body: JSON.stringify({
        version: 1,
        server: 's',
        gameId: testGameId,
        placeVersion: 1,
        state: 'ready',
        lines: lines.join('\n'),
        ...more,
      }),
    }).then((response) => response.json())
  const lines = (await studio.createStudioTrace('rewards-safe', 'duplicateJob')).trim().split('\n')
  const [first, second] = [lines.slice(0, 40), lines.slice(40)]

  await app.call('studio.listen', { runId })
  await post(lines.slice(0, 20))
  // A cancelled quit, as happens with unsaved changes.
  await app.electron.evaluate(({ app }) => {
    const quit = app.quit
    return new Promise((resolve) => {
      app.quit = () => {
        app.quit = quit
        app.once('before-quit', (event) => resolve(event.preventDefault()))
        app.quit()
      }
      quit.call(app)
    })
  })
  await app.call('studio.listen', { runId })
  await post(first)
  await post(first)
  expect((await app.call('studio.state')).arriving).toMatchObject([{ caseId: 'duplicate-job', events: 40 }])
  await app.close()

  app = await launch()
  expect((await studio.readEvaluatedRun(app, runId)).evidence).toMatchObject([{ verdict: 'inconclusive' }])
  await app.call('studio.runDrills', { runId, caseId: 'throttling' })
  expect(await post([], { gameId: 111 })).toEqual({ cancel: true })
  expect((await app.call('studio.state')).listening).toMatchObject({ connection: 'wrongExperience', servers: 0 })
  await post(second)
  const history = await app.call('runs.history', { runId })
  await post(second)
  expect((await studio.readEvaluatedRun(app, runId)).evidence).toMatchObject([{ verdict: 'pass', origin: 'live' }])
  expect(await app.call('runs.history', { runId })).toEqual(history)

  await app.call('studio.stopDrills')
  await app.call('runs.setFinished', { runId, finished: true })
  await expect.poll(async () => (await app.call('studio.state')).listening).toBeUndefined()
  await (await reservePort(port)).release()
})

test('the evidence of a drill that ends after its run was finished stays unassigned until the run is reopened', async ({
  app,
  directory,
}) => {
  const { gameId, runId } = await studio.openRun(app)
  const place = await studio.openPlace(
    'test-plans/examples/rewards-naive',
    await studio.saveProbe(app, gameId, directory),
  )
  await app.call('studio.runDrills', { runId, caseId: 'duplicate-job' })
  place.play('only')
  await place.waitUntil(async () => (await app.call('studio.state')).arriving.length > 0)
  await app.call('runs.setFinished', { runId, finished: true })
  await place.waitUntil(() => app.page.getByRole('button', { name: '1 waiting' }).isVisible())
  expect((await studio.readEvaluatedRun(app, runId)).evidence).toEqual([])

  await app.page.getByRole('button', { name: 'Reopen' }).click()
  await app.page.getByRole('button', { name: '1 waiting' }).click()
  await expect(app.page.getByText('It arrived after its run was finished.')).toBeVisible()
  await app.page.getByRole('button', { name: 'Add to this case' }).click()
  await expect(app.page.getByText('No evidence is waiting.')).toBeVisible()
  expect((await studio.readEvaluatedRun(app, runId)).cases['duplicate-job'].status).toBe('failed')
})

test('traces are collected from published servers, and old ones pass no later run', async ({ app, directory }) => {
  const { gameId, planId, runId } = await studio.openRun(app, { environment: 'published' })
  const place = await studio.openPlace(safeGame, await studio.saveProbe(app, gameId, directory))
  for (const server of ['east', 'west']) place.play(server, false)
  await place.advance(5)
  place.run('east', await app.call('studio.consoleCommand', { runId, caseId: 'contention' }))
  await place.advance(400)
  place.play('studio')
  async function collectInto(id) {
    await app.call('studio.collect', { runId: id })
    await place.waitUntil(async () => !(await app.call('studio.state')).listening.isCollecting)
    return (await app.call('studio.setUp', { gameId })).held
  }

  // The simulator's clock starts in the past.
  expect(await collectInto(runId)).toMatchObject([{ reason: 'earlier' }])
  await app.page.getByRole('button', { name: '1 waiting' }).click()
  await app.page.getByRole('button', { name: 'Add to this case' }).click()
  await expect
    .poll(async () => (await studio.readEvaluatedRun(app, runId)).evidence)
    .toMatchObject([{ drill: 'contention', origin: 'collected', verdict: 'pass', servers: ['A', 'B'] }])

  const nextRun = await app.startRun(planId, { environment: 'published' })
  expect(await collectInto(nextRun)).toEqual([])
  expect((await studio.readEvaluatedRun(app, nextRun)).evidence).toEqual([])
})
