import { basename } from 'node:path'
import { expect, type App } from './app'

/** Returns the preview dialog. */
export async function openFile(app: App, ...files: string[]) {
  await app.chooseToOpen(...files)
  await app.page.keyboard.press('ControlOrMeta+O')
  return app.page.getByRole('dialog')
}

export async function dropFile({ page }: App, name: string, content: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, content]) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([content], name))
      return transfer
    },
    [name, content],
  )
  await page.getByRole('navigation').first().dispatchEvent('drop', { dataTransfer })
  return page.getByRole('dialog')
}

/** Confirms the preview, which must contain `expected`. Returns the id of the imported plan or run. */
export async function importFile(app: App, file: string, expected = '') {
  const dialog = await openFile(app, file)
  await expect(dialog.getByRole('listitem').first()).toBeVisible()
  await expect(dialog).toContainText(expected)
  await dialog.locator('[type=submit]').click()
  await expect(dialog).toBeHidden()
  return /#\/(?:plans|runs)\/([\w-]+)/.exec(app.page.url())![1]
}

/** From the plan or run on screen. */
export async function exportAs(app: App, format: string, file: string) {
  await app.chooseToSaveAs(file)
  await app.page.getByRole('button', { name: 'Export', exact: true }).click()
  await app.page.getByRole('menuitem', { name: format }).click()
  await expect(app.page.getByText(`Exported ${basename(file)}`)).toBeVisible()
  return file
}
