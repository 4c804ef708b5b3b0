import { join } from 'node:path'
import { expect, test } from '../support/app'
import { fillInChecklist, startRunByKeyboard } from '../support/checklist'
import { readPdf } from '../support/pdf'

test('a creator edits a plan, fills in two releases, restarts, compares them and exports the PDF', async ({
  launch,
  directory,
}) => {
  let app = await launch()
  let { page } = app
  await page.getByLabel('Game name').fill('Coin Rush')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog', { name: 'New run' })).toBeVisible()
  await page.keyboard.press('Escape')

  await page.getByRole('link', { name: 'Plans' }).click()
  await page.getByRole('link', { name: 'Studio checklist' }).click()
  await page.getByRole('button', { name: 'Duplicate jobId' }).click()
  await page.getByLabel('Title').fill('중복 jobId 똠')

  await page.keyboard.press('ControlOrMeta+n')
  await startRunByKeyboard(page, '1.3.0', 'v131')
  await fillInChecklist(page)
  await expect(page.locator('[data-readiness]')).toHaveText('Ready')
  await page.keyboard.press('ControlOrMeta+Enter')
  await expect(page.getByRole('button', { name: 'Reopen' })).toBeVisible()

  await page.keyboard.press('ControlOrMeta+n')
  await startRunByKeyboard(page, '1.4.0', 'v147')
  await fillInChecklist(page, { 'duplicate-job': ['2', '2'], throttling: ['4', '0.5, 1, 2', '0'] })
  await expect(page.getByRole('list', { name: 'Pass criteria' }).getByRole('listitem')).toHaveText([
    /Durability\s*Pass/,
    /Idempotency\s*Fail/,
    /Cache recovery\s*Pass/,
    /Bounded retries\s*Pass/,
  ])
  await app.close()

  app = await launch()
  page = app.page
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('RemoteEvent validation')
  await page.keyboard.press('ControlOrMeta+2')
  await expect(page.getByRole('group', { name: 'Runs' }).getByRole('link')).toHaveText([
    /1\.4\.0.*Not ready.*Idempotency/,
    /1\.3\.0.*Ready/,
  ])

  await page.keyboard.press('ControlOrMeta+4')
  await expect(page.getByRole('group', { name: 'Changes' }).getByRole('link').first()).toHaveText(
    /Regressed.*중복 jobId 똠/,
  )

  await page.keyboard.press('ControlOrMeta+2')
  await page.getByRole('link', { name: /1\.4\.0/ }).click()
  await page.getByRole('button', { name: 'Report' }).click()
  await app.chooseToSaveAs(join(directory, 'report.pdf'))
  await page.getByRole('button', { name: 'Export PDF' }).click()
  await expect(page.getByText('Exported report.pdf')).toBeVisible()
  const { pages } = await readPdf(join(directory, 'report.pdf'))
  for (const text of ['Coin Rush', '1.4.0', 'Not ready', 'Change since 1.3.0', 'Regressed', '중복 jobId 똠'])
    expect(pages[0]).toContain(text)
})

test('the app uses the system language, and persists a change of language and theme', async ({ launch }) => {
  let app = await launch({ language: 'ko' })
  await expect(app.page.getByRole('button', { name: '체크리스트 시작' })).toBeVisible()
  await expect(app.page.getByText('두 서버 경합')).toBeVisible()
  await app.page.getByRole('link', { name: '설정' }).click()
  await app.page.getByLabel('화면 모드').selectOption('dark')
  await app.page.getByLabel('언어').selectOption('en')
  await app.close()

  app = await launch({ language: 'ko' })
  await expect(app.page.getByRole('heading', { name: 'Settings' })).toBeVisible()
  await expect(app.page.locator('html')).toHaveCSS('background-color', 'rgb(23, 24, 28)')
  expect(
    await app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label)),
  ).toContain('File')
})

test('samples are marked, and one click removes them', async ({ app: { page } }) => {
  await page.getByRole('button', { name: 'Look at sample runs' }).click()
  await expect(page.getByRole('group', { name: 'Runs' }).getByRole('link')).toHaveText([
    /1\.4\.0.*Sample.*Not ready/,
    /1\.3\.0.*Sample.*Ready/,
    /1\.2\.0.*Sample.*Not ready/,
  ])
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('combobox', { name: 'Search and commands' }).fill('daily reward')
  await expect(page.getByRole('option')).toHaveCount(1)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('Duplicate jobId')
  await page.getByRole('button', { name: 'Remove samples' }).click()
  await expect(page.getByRole('button', { name: 'Start the checklist' })).toBeVisible()
})

test('a window is sandboxed, and cannot navigate, open a window or obtain a permission', async ({ app }) => {
  const { page, electron } = app
  await electron.evaluate(({ shell }) => {
    shell.openExternal = async (url) => {
      globalThis.opened = url
    }
  })
  const actual = await page.evaluate(async () => {
    const script = Object.assign(document.createElement('script'), { textContent: 'window.ran = true' })
    document.head.append(script)
    const popup = window.open('storeproof://app/index.html')
    const permission = await Notification.requestPermission()
    location.href = 'storeproof://app/elsewhere.html'
    return { node: typeof require, ran: window.ran, popup, permission, bridge: Object.keys(window.storeproof) }
  })
  expect(actual).toEqual({
    node: 'undefined',
    ran: undefined,
    popup: null,
    permission: 'denied',
    bridge: ['call', 'listen'],
  })
  await expect(app.call('runs.edit', { runId: 1 })).rejects.toThrow('Expected string')
  await expect(app.call('toString')).rejects.toThrow('Unknown call')
  expect(await page.evaluate(() => location.pathname)).toBe('/index.html')
  expect(await electron.evaluate(() => globalThis.opened)).toBeUndefined()
})
