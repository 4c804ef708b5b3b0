import fs from 'node:fs'
import { join } from 'node:path'
import { getNotice } from '../faults/support'
import { expect, projectRoot, test } from '../support/app'
import { createLargePlan } from '../support/large-plan'

test('a run of a large plan displays, searches and exports its lazily loaded case text', async ({
  launch,
  directory,
}) => {
  const first = await launch()
  const { id: planId } = await first.call('plans.create', {
    gameId: (await first.addGame()).gameId,
    plan: createLargePlan(),
  })
  const runId = await first.startRun(planId)
  await first.close()

  const app = await launch()
  const { page } = app
  await app.goTo(`/runs/${runId}/case-199`)
  await expect(page.getByRole('article')).toContainText(/Wallet 199 is empty.*Send job-199-once.*It pays 199 coins/s)
  for (const key of ['f', 'p']) await page.keyboard.press(key)
  await expect(page.getByRole('article')).toContainText('Send job-200-once')
  await expect(page.locator('[data-readiness]')).toHaveText('Not ready')

  await page.getByLabel('Search cases').fill('job-449-once')
  await expect(page.getByRole('group', { name: 'Cases' }).getByRole('button')).toHaveText([/보상 449/])

  await app.call('runs.setFinished', { runId, finished: true })
  await app.chooseToSaveAs(join(directory, 'run.md'))
  await app.call('files.exportRun', { runId, extension: '.md' })
  expect(fs.readFileSync(join(directory, 'run.md'), 'utf8')).toContain('Send job-449-once')
  const { record } = await app.call('runs.open', { runId })
  expect(await app.call('plans.revision', { hash: record.revision })).toEqual(createLargePlan())
})

// The fixture is never regenerated: every later release must restore it completely.
test('a version 2 backup with a split plan is restored completely', async ({ app }) => {
  await app.goTo('/data')
  await app.chooseToOpen(join(projectRoot, 'tests/fixtures/workspace-v2/everything.storeproof-backup'))
  await app.page.getByRole('button', { name: 'Restore from a file…' }).click()
  await app.page.getByRole('button', { name: 'Restore', exact: true }).click()
  await expect(getNotice(app, 'restored')).toBeVisible()

  const [record] = await app.call('runs.list', { gameId: 'game' })
  expect(await app.call('plans.revision', { hash: record.revision })).toEqual(createLargePlan())
  await app.goTo(`/runs/${record.id}/case-301`)
  await expect(app.page.locator('[data-case-status]')).toHaveText('Failed')
  await expect(app.page.getByRole('article')).toContainText('Send job-301-once')
})
