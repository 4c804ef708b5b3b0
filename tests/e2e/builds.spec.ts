import { cpSync, existsSync, readFileSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { findAccessibilityViolations } from '../support/accessibility'
import { expect, projectRoot, test, type App } from '../support/app'
import { runCli } from '../support/cli'
import { openFile } from '../support/files'

const getExamplePath = (name: string) => join(projectRoot, 'test-plans/examples', name)

/** Writes a JUnit file that records no time. */
function writeResults(directory: string, name: string, body: string, modifiedYear: number) {
  const file = join(directory, name)
  writeFileSync(file, `<testsuite name="Unit"><testcase name="pays once">${body}</testcase></testsuite>`)
  utimesSync(file, new Date(modifiedYear, 0), new Date(modifiedYear, 0))
  return file
}

async function fillPreview(app: App, fileName: string, build: string) {
  const dialog = app.page.getByRole('dialog', { name: `Import ${fileName}` })
  await dialog.getByLabel('Release').fill('1.0.0')
  await dialog.getByRole('textbox', { name: 'Build' }).fill(build)
  return dialog
}

async function submitPreview(dialog) {
  await dialog.getByRole('button', { name: 'Import', exact: true }).click()
  await expect(dialog).toBeHidden()
}

const getBuildRows = (dialog) => dialog.getByRole('list', { name: 'Build order' }).getByRole('listitem')

async function expectVerdict(app: App, verdict: string) {
  await app.goTo('/releases')
  await expect(app.page.getByRole('heading', { name: `1.0.0: ${verdict}`, exact: true })).toBeVisible()
}

test('a failure in a file with an older date follows the pass imported before it, and can be moved', async ({
  app,
  directory,
}) => {
  const { gameId } = await app.addGame()
  await openFile(app, writeResults(directory, 'pass.xml', '', 2025))
  await submitPreview(await fillPreview(app, 'pass.xml', 'a1b2c3d'))
  const failure = writeResults(directory, 'fail.xml', '<failure/>', 2020)
  await openFile(app, failure)
  const dialog = await fillPreview(app, 'fail.xml', 'e4f5a6b')
  await expect(getBuildRows(dialog)).toHaveText([/^a1b2c3d/, /^e4f5a6b.*This file\s*No timestamp/])
  await submitPreview(dialog)
  await expectVerdict(app, 'Not ready')

  const [{ id }] = await app.call('runs.list', { gameId })
  await app.call('trash.set', { kind: 'run', id, trashed: true })
  await openFile(app, failure)
  await fillPreview(app, 'fail.xml', 'e4f5a6b')
  await dialog.getByRole('button', { name: 'Move earlier' }).press('Enter')
  await expect(getBuildRows(dialog)).toHaveText([/^e4f5a6b/, /^a1b2c3d/])
  await expect(dialog).toContainText('is cleared if the same test passed in: a1b2c3d')
  expect(await findAccessibilityViolations(app.page)).toEqual([])
  await submitPreview(dialog)
  // The failure is cleared, but no test covers a criterion.
  await expectVerdict(app, 'Incomplete')
})

test('a pass that is opened together with a failure does not clear it', async ({ app, directory }) => {
  await app.addGame()
  await openFile(
    app,
    writeResults(directory, 'fail.xml', '<failure/>', 2020),
    writeResults(directory, 'pass.xml', '', 2025),
  )
  await submitPreview(await fillPreview(app, 'fail.xml', 'e4f5a6b'))
  const dialog = await fillPreview(app, 'pass.xml', 'a1b2c3d')
  await expect(getBuildRows(dialog)).toHaveText([/^a1b2c3d/, /^e4f5a6b/])
  await expect(dialog).toContainText('The files do not show which build is later')
  await submitPreview(dialog)
  await expectVerdict(app, 'Not ready')
})

async function startRehearsal(app: App, project: string) {
  await app.page.getByRole('button', { name: 'Rehearse', exact: true }).click()
  await app.chooseToOpen(project)
  await app.page.getByRole('button', { name: 'Choose folder…' }).click()
  const dialog = app.page.getByRole('dialog')
  await expect(dialog).toContainText(project)
  await dialog.getByLabel('Seeds').fill('5')
  await app.page.keyboard.press('Enter')
  return dialog
}

test('rehearsing fixed code under the same build name clears the failure, and nothing is flaky', async ({
  app,
  directory,
}) => {
  const { gameId, planId } = await app.addGame()
  await app.goTo(`/runs/${await app.startRun(planId, { build: '41' })}`)
  await expect(await startRehearsal(app, getExamplePath('rewards-naive'))).toBeHidden({ timeout: 90_000 })
  await expect(await startRehearsal(app, getExamplePath('rewards-safe'))).toBeHidden({ timeout: 90_000 })
  const [safe, naive] = (await app.call('runs.list', { gameId })).map(({ run }) => run)
  await expectVerdict(app, 'Incomplete')
  for (const { codeHash } of [safe, naive]) {
    await expect(app.page.getByText(`41 #${codeHash.slice(0, 7)}`).first()).toBeVisible()
  }
  await expect(app.page.getByText('Flaky')).toHaveCount(0)

  for (const name of ['run.xml', 'run.ctrf.json']) {
    runCli(['rehearse', getExamplePath('rewards-safe'), '--seeds', '1', '-o', join(directory, name)])
    runCli(['convert', join(directory, name), '-o', join(directory, 'converted.xml')])
    expect(readFileSync(join(directory, 'converted.xml'), 'utf8')).toContain(safe.codeHash)
  }
})

test('code with a syntax error stores no run, in the app or on the command line', async ({ app, directory }) => {
  const project = join(directory, 'game')
  cpSync(getExamplePath('rewards-safe'), project, { recursive: true })
  writeFileSync(join(project, 'Wallets.luau'), '\n\nlocal x = = 1')
  const { gameId, planId } = await app.addGame()
  await app.goTo(`/runs/${await app.startRun(planId)}`)
  const dialog = await startRehearsal(app, project)
  await expect(dialog.getByRole('alert')).toContainText(/Wallets\.luau:3: Syntax error[^]*no run was saved/, {
    timeout: 60_000,
  })
  expect(await app.call('runs.list', { gameId })).toHaveLength(1)

  const output = join(directory, 'run.storeproof')
  const { code, stdout } = runCli(['rehearse', project, '-o', output])
  expect([code, stdout, existsSync(output)]).toEqual([
    3,
    expect.stringContaining('Wallets.luau:3: Syntax error'),
    false,
  ])
})
