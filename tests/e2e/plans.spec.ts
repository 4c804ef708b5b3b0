import { expect, findWindow, test, type App } from '../support/app'
import { createHangulKeyboard } from '../support/hangul'

async function openChecklist(app: App, caseId = '', game = {}) {
  const { planId } = await app.addGame(game)
  await app.goTo(`/plans/${planId}/${caseId}`)
  await app.page.getByRole('article').waitFor()
  const readPlan = async () => (await app.call('plans.open', { planId })).plan
  return { planId, readPlan, readCaseOrder: async () => (await readPlan()).cases.slice(0, 4).map(({ id }) => id) }
}

test('a blank plan is edited, with inline validation errors', async ({ app }) => {
  const { page } = app
  await openChecklist(app)
  await page.getByRole('navigation').getByRole('link', { name: 'Plans' }).click()
  await page.getByRole('button', { name: 'New plan' }).click()
  await expect(page.getByRole('dialog').getByRole('button', { name: /cases/ })).toHaveCount(5)
  await page.getByRole('button', { name: 'Blank plan' }).click()
  await expect(
    page.getByText('No required case covers: Durability, Idempotency, Cache recovery, Bounded retries.'),
  ).toBeVisible()
  await page.getByRole('group', { name: 'Cache recovery' }).getByRole('textbox').fill('No cache')
  await page.getByRole('button', { name: 'Add a criterion' }).click()
  await page.getByLabel('Criterion', { exact: true }).fill('Fair matches')
  await page.getByRole('button', { name: 'Add a variable' }).click()
  await page.getByLabel('Name', { exact: true }).fill('max attempts')
  await expect(page.getByRole('alert')).toContainText('Use Latin letters')
  await page.getByLabel('Name', { exact: true }).fill('cap')
  await page.getByLabel('Default').fill('5')

  await page.getByRole('button', { name: 'Add a section' }).click()
  await expect(page.getByLabel('Title', { exact: true })).toBeFocused()
  const hangul = await createHangulKeyboard(page)
  await hangul.compose('확인')
  await hangul.enterWhileComposing('인')
  await expect(page.getByLabel('Step 1', { exact: true })).toBeFocused()
  await page.keyboard.type('Retry **{cap}** times')
  await page.getByLabel('Section name').fill('Retries')
  await page.getByLabel('Fair matches').check()
  await page.getByLabel('Tags').fill('queue, slow,')
  await page.getByRole('button', { name: 'Add a measurement' }).click()
  await page.getByLabel('Expectation').fill('<= {limit}')
  await expect(page.getByRole('alert')).toHaveText('{limit} is neither a variable nor another measurement.')
  await page.getByLabel('Expectation').fill('<= {cap}')
  await expect(page.getByRole('alert')).toHaveCount(0)
  await expect(page.locator('.markdown strong')).toHaveText('5')
  await expect(page.getByRole('link', { name: '3 criteria not covered' })).toBeVisible()

  const { plan } = await app.call('plans.open', { planId: page.url().split('/').at(-2) })
  expect(plan.cases).toMatchObject([
    {
      title: '확인',
      section: 'Retries',
      tags: ['queue', 'slow'],
      steps: [{ action: 'Retry **{cap}** times' }],
      measurements: [{ expect: '<= {cap}' }],
    },
  ])
})

test('cases are reordered by key and by drag, duplicated, searched, and all of it is undone and redone', async ({
  app,
}) => {
  const { page } = app
  const { readPlan, readCaseOrder } = await openChecklist(app, 'contention')
  const original = await readPlan()
  await page.keyboard.press('Alt+ArrowDown')
  await expect.poll(readCaseOrder).toEqual(['isolation', 'skipped-remove', 'contention', 'duplicate-job'])
  await page.getByRole('button', { name: 'Duplicate jobId' }).dragTo(page.getByRole('button', { name: 'Isolation' }))
  await expect.poll(readCaseOrder).toEqual(['duplicate-job', 'isolation', 'skipped-remove', 'contention'])
  await page.getByLabel('Step 1', { exact: true }).focus()
  await page.keyboard.press('Alt+ArrowDown')
  await expect.poll(async () => (await readPlan()).cases[3].steps[1]).toEqual(original.cases[1].steps[0])
  await page.keyboard.press('ControlOrMeta+d')
  await page.getByLabel('Search cases').fill('CONTENTION (copy')
  await expect(page.getByRole('group', { name: 'Cases' }).getByRole('button')).toHaveText([
    'Two-server contention (copy)',
  ])
  const edited = await readPlan()

  for (let undone = 0; undone < 4; undone++) await page.getByRole('button', { name: 'Undo' }).click()
  await expect.poll(readPlan).toEqual(original)
  for (let redone = 0; redone < 4; redone++) await page.keyboard.press('ControlOrMeta+Shift+z')
  await expect.poll(readPlan).toEqual(edited)
})

test('step text persists across a resize, Esc, a case switch and quitting during IME composition', async ({
  app,
  launch,
}) => {
  const { page } = app
  await openChecklist(app, 'isolation')
  const step = page.getByLabel('Step 1', { exact: true })
  await step.fill('Typed text')
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(900, 600))
  for (const key of ['Escape', 'j', 'k']) await page.keyboard.press(key)
  await expect(step).toHaveValue('Typed text')
  await step.fill('')
  await (await createHangulKeyboard(page)).compose('안녕')
  await app.close()
  await expect((await launch()).page.getByLabel('Step 1', { exact: true })).toHaveValue('안녕')
})

test('edits to one case from two windows are both kept', async ({ app }) => {
  const { planId, readPlan } = await openChecklist(app, 'isolation')
  await app.electron.evaluate(({ app, BrowserWindow }, url) => {
    const preload = `${app.getAppPath()}/out/preload/index.cjs`
    void new BrowserWindow({ width: 1200, webPreferences: { preload } }).loadURL(url)
  }, `storeproof://app/index.html?second#/plans/${planId}/isolation`)
  const second = await findWindow(app.electron, /\?second/)
  await second.getByLabel('Title', { exact: true }).waitFor()
  await Promise.all([
    app.page.getByLabel('Step 1', { exact: true }).fill('From the first'),
    second.getByLabel('Title', { exact: true }).fill('From the second'),
  ])
  await expect.poll(async () => (await readPlan()).cases[0].title).toBe('From the second')
  await expect.poll(async () => (await readPlan()).cases[0].steps[0].action).toBe('From the first')
  await expect(app.page.getByLabel('Title', { exact: true })).toHaveValue('From the second')
  await expect(second.getByLabel('Step 1', { exact: true })).toHaveValue('From the first')
})

test('revisions show a diff, and restoring one saves the replaced plan as a revision', async ({ app }) => {
  const { page } = app
  const { readPlan } = await openChecklist(app, 'ttl-loss')
  await page.getByLabel('Title', { exact: true }).fill('TTL expiry')
  await page.getByRole('button', { name: 'Revisions' }).click()
  await expect(page.locator('del')).toHaveText('loss')
  await expect(page.locator('ins')).toHaveText('expiry')
  await page.getByRole('button', { name: 'Go back to revision 1' }).click()
  await expect(page.getByLabel('Title', { exact: true })).toHaveValue('TTL loss')
  expect((await readPlan()).cases[4].title).toBe('TTL loss')
  await page.getByRole('button', { name: 'Revisions' }).click()
  await expect(page.locator('del')).toHaveText('expiry')
})

test('a copied snippet runs only in the test experience, and a live id is rejected as the test id', async ({ app }) => {
  const { page } = app
  const { planId } = await openChecklist(app, 'duplicate-job')
  const copySnippet = async () => {
    await page.getByRole('button', { name: 'Copy' }).first().click()
    await page.getByText('Copied').waitFor()
    return app.electron.evaluate(({ clipboard }) => clipboard.readText())
  }
  await expect.poll(copySnippet).toMatch(/^assert\(game\.GameId == 222,/)
  await page.getByRole('link', { name: 'Settings' }).click()
  await page.getByLabel('Test experience id').fill('')
  await page.getByLabel('Test experience id').pressSequentially('111')
  await expect(page.getByRole('alert')).toContainText('This is the live experience of Coin Rush')
  await app.goTo(`/plans/${planId}/duplicate-job`)
  await expect.poll(copySnippet).toMatch(/^assert\(game\.GameId == -1,/)
})

test("a toast's Undo restores the removed case, and keeps later edits", async ({ app }) => {
  const { page } = app
  const { readPlan, readCaseOrder } = await openChecklist(app, 'isolation')
  await page.keyboard.press('Delete')
  await page.getByRole('article', { name: 'Two-server contention' }).waitFor()
  await page.getByLabel('Title', { exact: true }).fill('Typed since')
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click()
  await expect.poll(readCaseOrder).toEqual(['isolation', 'contention', 'skipped-remove', 'duplicate-job'])
  expect((await readPlan()).cases[1].title).toBe('Typed since')
})

test('undo opens the case that it changes', async ({ app }) => {
  const { page } = app
  await openChecklist(app, 'isolation')
  const title = page.getByLabel('Title', { exact: true })
  await title.fill('Typed')
  for (const key of ['Escape', 'j']) await page.keyboard.press(key)
  await expect(title).toHaveValue('Two-server contention')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(title).toHaveValue('Isolation')
})
