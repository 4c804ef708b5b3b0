import { join } from 'node:path'
import { expect, test } from '../support/app'
import { readPdf } from '../support/pdf'
import { generateScreenshot } from '../support/screenshot'
import { addRuns, attachFile, overwriteMiddle, readResult, removePath } from './support'

test('a run and its report open with missing attachment files, and name them', async ({ app, directory }) => {
  const [runId] = (await addRuns(app, ['1.0.0'])).runIds
  const names = ['deleted.png', 'altered.png', 'kept.png']
  for (const [index, name] of names.entries()) await attachFile(app, runId, name, generateScreenshot(index))
  const files = (await readResult(app, runId)).attachments.map(({ hash }) => join(app.dataDirectory, 'files', hash))
  removePath(files[0])
  overwriteMiddle(files[1])

  await app.goTo(`/runs/${runId}/c0`)
  const getTile = (name: string) => app.page.getByRole('button', { name, exact: true })
  await expect(getTile('deleted.png')).toHaveText('File missing')
  await expect(getTile('altered.png')).toHaveText('File missing')
  await expect(getTile('kept.png').locator('img')).toBeVisible()

  await app.goTo(`/report/${runId}`)
  const preview = app.page.frameLocator('iframe').locator('body')
  await expect(preview).toContainText(/deleted\.png\s*The file is missing/)
  await app.chooseToSaveAs(join(directory, 'report.pdf'))
  await app.call('reports.save', {
    runId,
    baselineId: '',
    language: 'en',
    paper: 'A4',
    withDesign: false,
    format: 'pdf',
  })
  const { text } = await readPdf(join(directory, 'report.pdf'))
  expect(names.filter((name) => new RegExp(`${name}\\W*The file is missing`).test(text))).toEqual(names.slice(0, 2))
})
