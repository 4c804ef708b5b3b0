// The first release wrote this fixture. It is never regenerated: every later release must open it without loss.
import { getIndexedDbDirectory, getJournalDirectory, getNotice, removePath } from '../faults/support'
import { expect, test } from '../support/app'
import { loadFixture } from '../support/stored-workspace'

const { expected, copyData, restoreBackup, expectAllData } = loadFixture('workspace-v1')

for (const [replica, getOtherReplica] of [
  ['IndexedDB', getJournalDirectory],
  ['the journal', getIndexedDbDirectory],
] as const) {
  test(`a version 1 workspace opens without loss from ${replica} alone`, async ({ directory, launch }) => {
    removePath(getOtherReplica(copyData(directory)))
    await expectAllData(await launch(), directory)
  })
}

test('a version 1 workspace needs no repair, and its runs and reports show', async ({ directory, launch }) => {
  copyData(directory)
  const app = await launch()
  const findRunId = (release: string) => expected.runs.find(({ record }) => record.run.release === release).record.id
  await app.goTo(`/runs/${findRunId('1.3.0')}/retries`)
  await expect(app.page.getByRole('textbox', { name: 'Notes' })).toHaveValue('일곱 번 시도함 똠')
  await expect(app.page.locator('[data-case-status]')).toHaveText('Failed')
  await app.goTo(`/report/${findRunId('1.4.0')}`)
  await expect(app.page.frameLocator('iframe').locator('body')).toContainText('Job 1 was paid 3 times')
  await expect(getNotice(app)).toHaveCount(0)
})

test('a version 1 backup restores without loss', async ({ app, directory }) => {
  await restoreBackup(app)
  await expectAllData(app, directory)
})
