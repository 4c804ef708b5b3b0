import { join } from 'node:path'
import { createDesignSheet } from '../../test-plans/design/sheet'
import { expect, test, type App } from '../support/app'
import { createHangulKeyboard } from '../support/hangul'

const readPlan = async (app: App, planId: string) => (await app.call('plans.open', { planId })).plan

test('a rename updates every reference in one undo step, and the remembered value follows', async ({ app }) => {
  const { page } = app
  const { planId } = await app.addGame()
  await app.startRun(planId, { variables: { invisibilityTimeout: '45' } })
  const original = await readPlan(app, planId)
  const renamed = JSON.parse(
    JSON.stringify(original)
      .replaceAll('{invisibilityTimeout}', '{queueNameTimeout}')
      .replace('"name":"invisibilityTimeout"', '"name":"queueNameTimeout"'),
  )
  await app.goTo(`/plans/${planId}`)
  const nameField = page.getByRole('group', { name: 'Invisibility timeout' }).getByLabel('Name')
  await nameField.selectText()
  await page.keyboard.type('queueNameTimeout')
  await page.keyboard.press('Enter')
  await expect.poll(() => readPlan(app, planId)).toEqual(renamed)
  await page.keyboard.press('ControlOrMeta+z')
  await expect.poll(() => readPlan(app, planId)).toEqual(original)
  await expect(page.getByRole('button', { name: 'Undo' })).toBeDisabled()

  await nameField.fill('pending')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(nameField).toHaveValue('invisibilityTimeout')
  await nameField.fill('queueNameTimeout')
  await page.keyboard.press('ControlOrMeta+n')
  await expect(page.getByRole('dialog').getByLabel('Invisibility timeout')).toHaveValue('45')
  await page.keyboard.press('Escape')

  await app.goTo(`/plans/${planId}/contention`)
  await page.getByRole('group', { name: 'Updates made' }).getByLabel('Name').fill('updatesSent')
  await page.keyboard.press('Tab')
  await expect(page.getByRole('group', { name: 'Updates kept' }).getByLabel('Expectation')).toHaveValue(
    '= {updatesSent}',
  )
})

test('unknown placeholders and out-of-range values are reported in the editor and at run start', async ({ app }) => {
  const { page } = app
  const { planId } = await app.addGame()
  await app.goTo(`/plans/${planId}/isolation`)
  await page.getByLabel('Step 1', { exact: true }).fill('Open {queueNmae}\n\n```luau\nlocal list = {player}\n```')
  await expect(page.getByRole('alert')).toHaveText('No variable is named {queueNmae}.')
  await page.getByRole('link', { name: '1 unknown variable' }).click()
  await expect(page.locator('[data-unknown-placeholders]')).toContainText('Isolation: {queueNmae}')

  const defaultField = page.getByRole('group', { name: 'TTL (s)' }).getByLabel('Default')
  await defaultField.selectText()
  await page.keyboard.type('-5')
  await expect(defaultField).toHaveValue('-5')
  await expect(page.getByRole('alert')).toHaveText('ttl must be greater than 0. This value is not saved.')

  await page.keyboard.press('ControlOrMeta+n')
  const dialog = page.getByRole('dialog')
  await expect(dialog.locator('[data-unknown-placeholders]')).toContainText('Isolation: {queueNmae}')
  await expect(dialog.getByLabel('TTL (s)')).toHaveValue('60')
  await dialog.getByLabel('Attempt cap').fill('0')
  await dialog.getByLabel('Release', { exact: true }).fill('1.0.0')
  await page.keyboard.press('Enter')
  await expect(dialog.getByRole('alert')).toHaveText('maxAttempts must be at least 1.')
  await expect(dialog.getByLabel('Attempt cap')).toBeFocused()
  await expect(app.startRun(planId, { variables: { ttl: '-5' } })).rejects.toThrow('ttl must be greater than 0.')
})

test('Enter keeps the focus on a value in the wrong unit, and accepts the measurement’s own', async ({ app }) => {
  const { page } = app
  const runId = await app.startRun((await app.addGame()).planId)
  await app.goTo(`/runs/${runId}/skipped-remove`)
  const secondsField = page.getByRole('textbox', { name: /\(s\)$/ })
  await secondsField.fill('2분')
  await page.keyboard.press('Enter')
  await expect(secondsField).toBeFocused()
  await expect(page.getByRole('alert')).toHaveText('Enter a number of seconds, such as 30 or 0.5.')
  await secondsField.fill('31 s')
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('Times applied')).toBeFocused()
  await (await createHangulKeyboard(page)).compose('2회')
  await expect(page.locator('[data-case-status]')).toHaveText('Failed')
})

test('the restore preview lists a changed design sheet', async ({ app, directory: directory }) => {
  const { gameId } = await app.addGame()
  const backupPath = join(directory, 'earlier.storeproof-backup')
  await app.call('design.save', { gameId, sheet: createDesignSheet({ players: '100' }) })
  await app.chooseToSaveAs(backupPath)
  await app.call('data.backUpEverything')
  await app.call('design.save', { gameId, sheet: createDesignSheet({ players: '200' }) })
  await app.goTo('/data')
  await app.chooseToOpen(backupPath)
  await app.page.getByRole('button', { name: 'Restore from a file…' }).click()
  await expect(app.page.getByRole('dialog')).toContainText('1 design sheet')
  await expect(app.page.locator('[data-effect=reverted]')).toContainText(/Design sheet\s*Coin Rush/)
})
