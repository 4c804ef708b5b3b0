import { dirname } from 'node:path'
import { findFilesContaining } from '../../main/features/erasure/erasure.testing'
import { addRuns, attachFile, generateNoise, readResult, writeNote } from '../faults/support'
import { expect, test, type App } from '../support/app'
import { generateScreenshot } from '../support/screenshot'

/** A restore of the current data adds a "Before a restore" entry, which is stored like an automatic backup. */
async function addStoredBackup(app: App, file: string) {
  await app.chooseToSaveAs(file)
  await app.call('data.backUpEverything')
  await app.chooseToOpen(file)
  const { id: offerId } = await app.call('data.previewFile')
  const reloaded = app.page.waitForEvent('load')
  app.call('data.restore', { offerId }).catch(() => 'The window reloads before the reply.')
  await reloaded
}

async function confirmErasure({ page }: App, expectedText: string) {
  const dialog = page.getByRole('dialog', { name: 'Erase permanently?' })
  await expect(dialog).toContainText(expectedText)
  await expect(dialog.getByRole('button', { name: 'Cancel' })).toBeFocused()
  await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await expect(dialog).toBeHidden({ timeout: 30_000 })
}

test('a trashed run and a removed screenshot are erased from every file of the data directory', async ({
  app,
  directory,
}) => {
  const { page } = app
  const dataDirectory = app.dataDirectory
  const { planId, runIds } = await addRuns(app, ['1.0.0'])
  const [keptId] = runIds
  const runId = await app.startRun(planId, { build: '41' })
  const note = generateNoise('note', 24)
  const largeNote = generateNoise('large note', 200_000)
  await writeNote(app, runId, `비밀 ${note}`)
  await writeNote(app, runId, largeNote, 'c29')
  await app.call('runs.edit', { runId, edits: [{ caseId: 'c1', edit: { kind: 'mark', status: 'failed' } }] })
  await attachFile(app, runId, 'own.png', generateScreenshot(1))
  for (const id of [runId, keptId]) await attachFile(app, id, 'shared.png', generateScreenshot(2))
  await attachFile(app, keptId, 'removed.png', generateScreenshot(3))
  await addStoredBackup(app, `${directory}/all.storeproof-backup`)
  const { hash } = (await readResult(app, keptId)).attachments[1]
  await app.call('runs.edit', { runId: keptId, edits: [{ caseId: 'c0', edit: { kind: 'detach', hash } }] })
  await app.call('trash.set', { kind: 'run', id: runId, trashed: true })

  const secrets = [note, largeNote.slice(1000, 1024), 'own.png', generateScreenshot(1)]
  const findSecrets = () => secrets.flatMap((secret) => findFilesContaining(dataDirectory, secret))
  const directories = findSecrets().map(dirname).join()
  for (const name of ['backups', 'journal', 'files', 'leveldb', 'blob']) expect(directories).toContain(name)

  await app.goTo('/trash')
  const row = page.locator('main .card', { hasText: '1.0.0' })
  await expect(row).toContainText(/Coin Rush · Build 41.*Not ready/)
  await expect(page.locator('main .card', { hasText: 'removed.png' }).locator('img')).toBeVisible()
  const release = await app.call('releases.runStatus', { runId: keptId })
  await row.getByRole('button', { name: 'Erase' }).click()
  await expect(page.getByRole('dialog')).toContainText('kept on disk: 1 file (1.0.0 · 보상 지급)')
  await confirmErasure(app, '1 file: own.png')
  await expect(row).toBeHidden()
  expect(findSecrets()).toEqual([])
  expect(await app.call('releases.runStatus', { runId: keptId })).toEqual(release)

  await page.getByRole('button', { name: 'Empty the trash' }).click()
  await confirmErasure(app, '1 file: removed.png')
  await expect(page.getByText('The trash is empty')).toBeVisible()
  const [backup] = await app.call('data.listBackups')
  expect((await app.call('data.previewBackup', { name: backup.name })).counts).toMatchObject({ plan: 2, run: 1 })
  await app.close()
  secrets.push('removed.png', generateScreenshot(3))
  expect(findSecrets()).toEqual([])
  expect(findFilesContaining(dataDirectory, generateScreenshot(2))).toHaveLength(1)
})

test('an attachment is erased from its case', async ({ app }) => {
  const [runId] = (await addRuns(app, ['1.0.0'])).runIds
  await attachFile(app, runId, 'leak.png', generateScreenshot(1))
  await app.goTo(`/runs/${runId}/c0`)
  await app.page.getByRole('button', { name: 'Erase leak.png permanently' }).click()
  await confirmErasure(app, '1 file: leak.png')
  await expect(app.page.getByText('Erased permanently')).toBeVisible({ timeout: 30_000 })
  await expect(app.page.getByRole('button', { name: 'leak.png' })).toHaveCount(0)
  expect(
    ['leak.png', generateScreenshot(1)].flatMap((secret) => findFilesContaining(app.dataDirectory, secret)),
  ).toEqual([])
})
