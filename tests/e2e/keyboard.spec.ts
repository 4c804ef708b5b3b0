import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '../support/app'
import { fillInChecklist, startRunByKeyboard } from '../support/checklist'

test('a whole release needs no mouse at 1280×720 and 200%, and the focus is never lost', async ({ app, directory }) => {
  const { page } = app
  const { keyboard } = page
  await app.electron.evaluate(({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    window.setSize(1280, 720)
    window.webContents.setZoomFactor(2)
  })
  await expect(page.getByLabel('Game name')).toBeFocused()
  await keyboard.type('Coin Rush\n')
  await startRunByKeyboard(page, '1.0.0', 'v1')

  await expect(page.getByRole('article')).toBeFocused()
  await keyboard.press('Tab')
  await keyboard.press('Enter')
  await expect(page.getByLabel('Test experience id')).toBeFocused()
  await keyboard.type('222\n')
  await expect(page.getByRole('article')).toBeFocused()
  expect(await app.call('games.list')).toMatchObject([{ name: 'Coin Rush', testExperienceId: '222' }])
  await keyboard.press('PageDown')
  await expect(page.locator('[aria-current=step]')).toBeInViewport()

  await fillInChecklist(page)
  await keyboard.press('ControlOrMeta+Enter')
  await expect(page.getByRole('article', { name: 'Overview' })).toBeFocused()
  await expect(page.getByRole('heading', { name: '1.0.0: Ready' })).toBeInViewport()

  await keyboard.press('ControlOrMeta+p')
  await expect(page.frameLocator('iframe').getByRole('heading', { level: 1 })).toBeVisible()
  while (!(await page.evaluate(() => document.activeElement.matches('iframe')))) await keyboard.press('Tab')
  await app.chooseToSaveAs(join(directory, 'report.pdf'))
  // Playwright's key events bypass the main process, so send this one as the operating system would.
  await app.electron.evaluate(({ BrowserWindow }) => {
    const modifiers = [process.platform === 'darwin' ? 'meta' : 'control']
    BrowserWindow.getAllWindows()[0].webContents.sendInputEvent({ type: 'keyDown', keyCode: 'P', modifiers })
  })
  await expect(page.getByText('Exported report.pdf')).toBeVisible()
  expect(existsSync(join(directory, 'report.pdf'))).toBe(true)
})

test('the palette takes focus before the next key event, even when opened as the window mounts', async ({ app }) => {
  const { page } = app
  // A mutation observer runs in the task that mounts the window, so no lazily loaded chunk can have arrived yet.
  await page.addInitScript(() => {
    const mounted = Promise.withResolvers<void>()
    const observer = new MutationObserver(() => {
      if (document.querySelector('main')) mounted.resolve()
    })
    observer.observe(document, { childList: true, subtree: true })
    globalThis.focusedRole = mounted.promise.then(async () => {
      observer.disconnect()
      const modifier = navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey'
      document.body.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyK', [modifier]: true, bubbles: true }))
      // Let Vue render without yielding to the event loop, which could deliver the next key event.
      for (let microtask = 0; microtask < 20; microtask++) await Promise.resolve()
      return document.activeElement.role
    })
  })
  await page.reload()
  expect(await page.evaluate(() => globalThis.focusedRole)).toBe('combobox')

  await page.keyboard.type('trash')
  await expect(page.getByRole('combobox', { name: 'Search and commands' })).toHaveValue('trash')
})

test('a menu handles arrow keys, blocks case shortcuts, and restores focus', async ({ app }) => {
  const { page } = app
  await app.goTo(`/runs/${await app.startRun((await app.addGame()).planId)}/isolation`)
  const opener = page.getByRole('button', { name: 'Whole case' })
  await opener.press('Enter')
  await expect(page.getByRole('menuitem').first()).toBeFocused()
  await expect(page.getByRole('menu')).toBeInViewport({ ratio: 1 })
  for (const key of ['f', 'ArrowUp']) await page.keyboard.press(key)
  await expect(page.getByRole('menuitem').last()).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(opener).toBeFocused()
  await expect(page.locator('[data-case-status]')).toHaveText('Untested')

  for (const key of ['Enter', 'ArrowDown', 'Enter']) await page.keyboard.press(key)
  await expect(page.locator('[data-readiness]')).toHaveText('Not ready')
})

test("a toast's button works while a dialog is open, and the toast remains after it closes", async ({ app }) => {
  const { page } = app
  const { gameId, planId } = await app.addGame()
  await app.goTo(`/runs/${await app.startRun(planId)}`)
  await page.getByRole('button', { name: 'More actions' }).click()
  await page.getByRole('menuitem', { name: 'trash' }).click()
  const undo = page.getByRole('button', { name: 'Undo' })
  await expect(undo).toBeVisible()
  for (const key of ['Shift+Slash', 'Escape', 'Shift+Slash']) {
    await page.keyboard.press(key)
    await expect(page.getByRole('dialog')).toHaveCount(key === 'Escape' ? 0 : 1)
    await expect(undo).toBeVisible()
  }
  await undo.click()
  await expect.poll(() => app.call('runs.list', { gameId })).toHaveLength(1)
})
