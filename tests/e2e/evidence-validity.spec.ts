import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeRunArchive } from '../../main/files/run-file'
import { computeSha256 } from '../../main/platform/hash'
import { checkTraceText, testGameId } from '../../test-plans/checkers/drills.testing'
import { createComparedRun, game } from '../../test-plans/releases/runs.testing'
import { killApp } from '../faults/support'
import { expect, test } from '../support/app'
import { runCli } from '../support/cli'
import { importFile } from '../support/files'
import * as studio from '../support/studio'

async function saveProbeAndReadToken(app, gameId, directory) {
  const secretFile = join(await studio.saveProbe(app, gameId, directory), 'Secret.luau')
  return /token = "(\w+)"/.exec(readFileSync(secretFile, 'utf8'))[1]
}

async function postLines(port, token, lines = []) {
  const request = { version: 1, server: 's', gameId: testGameId, placeVersion: 1, state: 'ready' }
  const { status } = await fetch(`http://127.0.0.1:${port}/probe`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, connection: 'close' },
    body: JSON.stringify({ ...request, lines: lines.join('\n') }),
  })
  return status
}

const getTraceLines = async (drill) => (await studio.createStudioTrace('rewards-safe', drill)).trim().split('\n')

function writeRunFile(file, document, trace) {
  const files = new Map([[computeSha256(trace), new TextEncoder().encode(trace)]])
  writeFileSync(file, writeRunArchive({ document, history: [], files }))
  return file
}

test('a SIGKILL loses no line of a live drill or a followed log', async ({ launch, directory }) => {
  let app = await launch()
  const { gameId, runId, port } = await studio.openRun(app)
  const token = await saveProbeAndReadToken(app, gameId, directory)
  const liveLines = await getTraceLines('duplicateJob')
  const logLines = await getTraceLines('throttling')
  const logDirectory = join(directory, 'logs')
  mkdirSync(logDirectory)
  await app.chooseToOpen(logDirectory)
  await app.call('studio.follow', { runId, choosesDirectory: true })
  await app.call('studio.listen', { runId })
  appendFileSync(join(logDirectory, 'Studio.log'), studio.formatAsLog(logLines.slice(0, 30)))
  await expect.poll(async () => (await app.call('studio.state')).arriving).toMatchObject([{ events: 30 }])
  expect(await postLines(port, token, liveLines.slice(0, 20))).toBe(200)
  expect(await postLines(port, token, liveLines.slice(20, 40))).toBe(200)
  await killApp(app)

  app = await launch()
  const getEvidence = async () => (await studio.readEvaluatedRun(app, runId)).evidence
  await expect.poll(getEvidence).toMatchObject([
    { drill: 'duplicateJob', origin: 'live', verdict: 'inconclusive' },
    { drill: 'throttling', origin: 'log', verdict: 'inconclusive' },
  ])
  const readTraceLines = ({ trace }) =>
    readFileSync(join(app.dataDirectory, 'files', trace), 'utf8')
      .trim()
      .split('\n')
      .sort()
  expect((await getEvidence()).map(readTraceLines)).toEqual([
    liveLines.slice(0, 40).sort(),
    logLines.slice(0, 30).sort(),
  ])
  await app.call('studio.listen', { runId })
  await postLines(port, token, liveLines.slice(40))
  expect((await getEvidence())[0].verdict).toBe('pass')
})

test('a replaced token is rejected immediately, and a backup works on another computer', async ({
  app,
  launch,
  directory,
}) => {
  const { page } = app
  const { gameId, runId, port } = await studio.openRun(app)
  const oldToken = await saveProbeAndReadToken(app, gameId, directory)
  await app.call('studio.listen', { runId })
  expect(await postLines(port, oldToken)).toBe(200)
  await page.keyboard.press('e')
  await page.getByRole('button', { name: 'Replace token' }).press('Enter')
  await page.getByRole('button', { name: 'Replace', exact: true }).press('Enter')
  const notice = page.getByText('The token has changed. Save the probe again')
  await expect(notice).toBeVisible()
  await app.waitUntilSaved()
  expect(await postLines(port, oldToken)).toBe(401)
  const newToken = await saveProbeAndReadToken(app, gameId, directory)
  expect(await postLines(port, newToken)).toBe(200)
  await expect(notice).toBeHidden()

  const backupFile = join(directory, 'all.storeproof-backup')
  await app.chooseToSaveAs(backupFile)
  await app.call('data.backUpEverything')
  await app.close()
  const other = await launch({ dataDirectory: join(directory, 'other') })
  await other.chooseToOpen(backupFile)
  const candidate = await other.call('data.previewFile')
  const reloaded = other.page.waitForEvent('load')
  await other.page.evaluate(
    (args) => void window.storeproof.call({ id: 'restore', name: 'data.restore', args }),
    JSON.stringify({ offerId: candidate.id }),
  )
  await reloaded
  const getProbeStatus = async () => (await other.call('studio.setUp', { gameId })).probe
  expect(await getProbeStatus()).toBe('tokenReplaced')
  await other.call('studio.listen', { runId })
  expect(await getProbeStatus()).toBe('tokenReplaced')
  expect(await postLines(port, newToken)).toBe(401)
  expect(await postLines(port, await saveProbeAndReadToken(other, gameId, directory))).toBe(200)
})

test('evidence evaluated under older rules is re-evaluated or outdated, in the app and on the command line', async ({
  app,
  directory,
}) => {
  const trace = await studio.createStudioTrace('rewards-safe', 'duplicateJob')
  const oldPass = { ...checkTraceText(trace), trace: computeSha256(trace), rulesVersion: undefined }
  const document = createComparedRun({
    traced: { evidence: [oldPass] },
    untraced: { evidence: [{ ...oldPass, trace: undefined }] },
  })
  const file = writeRunFile(join(directory, 'old.storeproof'), document, trace)
  const reportFile = join(directory, 'report.html')
  runCli(['report', file, '-o', reportFile])
  const report = readFileSync(reportFile, 'utf8')
  expect(report).toContain('Evidence from 1 drill is outdated')
  expect(report).toContain('judged this under older rules')

  const runId = await importFile(app, file)
  await studio.showCase(app, runId, 'traced')
  await expect(app.page.locator('[data-case-status]')).toHaveText('Passed')
  await studio.showCase(app, runId, 'untraced')
  await expect(app.page.locator('[data-case-status]')).toHaveText('Untested')
  await expect(app.page.locator('[data-evidence]')).toContainText('judged this under older rules')
  await importFile(app, file)
  expect(await app.call('runs.list', { gameId: game.id })).toHaveLength(1)
})

test('an imported run brings its acceptances to a new game, and fails once they are withdrawn', async ({
  app,
  directory,
}) => {
  const trace = (await studio.createStudioTrace('rewards-safe', 'throttling')).replaceAll(
    '"e":"call",',
    '"e":"call","library":"Lapis",',
  )
  const bounds = { maxAttempts: 2 }
  const accepted = [{ rule: checkTraceText(trace, { bounds }).findings[0].rule, library: 'Lapis', reason: 'Bounded' }]
  const results = { a: { evidence: [{ ...checkTraceText(trace, { bounds, accepted }), trace: computeSha256(trace) }] } }
  const plan = { variables: [{ name: 'maxAttempts', label: 'Attempts', type: 'number', default: '2' }] }
  const writeFinishedRun = (id, release) =>
    writeRunFile(
      join(directory, `${id}.storeproof`),
      createComparedRun(results, { id, release, plan, finishedAt: 1.8e12 }),
      trace,
    )
  const readiness = app.page.locator('[data-readiness]')

  await importFile(app, writeFinishedRun('first', '1.0'))
  await expect(readiness).toHaveText('Ready')
  await app.page.keyboard.press('e')
  await app.page.getByRole('tab', { name: 'Accepted findings' }).click()
  await app.page.getByRole('button', { name: 'Withdraw' }).click()
  await app.page.keyboard.press('Escape')
  await expect(readiness).toHaveText('Not ready')

  await studio.showCase(app, await importFile(app, writeFinishedRun('second', '2.0')), 'a')
  await expect(app.page.locator('[data-case-status]')).toHaveText('Failed')
  await expect(app.page.locator('[data-evidence]')).toContainText('that acceptance is not in force')
})
