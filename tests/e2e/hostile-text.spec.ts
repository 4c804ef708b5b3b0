import type { Frame } from '@playwright/test'
import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { planExtensions, runExtensions } from '../../test-plans/formats/output-formats'
import { addRuns, attachFile, expectOpened, listFiles, readResult } from '../faults/support'
import { expect, findWindow, test as base, type App } from '../support/app'
import { addHostileWork, createHostileText } from '../support/hostile-data'
import { readPdf } from '../support/pdf'

/**
 * The app uses the test's server as its proxy, so every request is recorded and none is forwarded. Teardown asserts
 * that there was no request, and no call to `shell.openPath` or `shell.openExternal`.
 */
const test = base.extend<{ monitoredApp: { app: App; hostile: (field: string) => string } }>({
  async monitoredApp({ launch, directory }, use) {
    const requests: string[] = []
    const server = http.createServer((request, response) => {
      requests.push(request.url!)
      response.end()
    })
    server.on('connect', (request, socket) => {
      requests.push(request.url!)
      socket.destroy()
    })
    await once(server.listen(0, '127.0.0.1').unref(), 'listening')
    const address = `http://127.0.0.1:${server.address().port}`

    const app = await launch({ args: [`--proxy-server=${address}`, '--proxy-bypass-list=<-loopback>'] })
    await expectOpened(app)
    await app.electron.evaluate(({ shell }) => {
      const opened = []
      globalThis.opened = opened
      async function recordOpen(target) {
        opened.push(target)
        return ''
      }
      shell.openPath = recordOpen
      shell.openExternal = recordOpen
      // Node's own sockets do not use Chromium's proxy.
      process.getBuiltinModule('node:diagnostics_channel').subscribe('net.client.socket', () => opened.push('a socket'))
    })
    await use({ app, hostile: createHostileText(address, pathToFileURL(join(directory, 'secret.txt')).href) })

    // A control request proves that the proxy is in use: only a proxy receives an absolute URL.
    await app.electron.evaluate(
      async ({ session }, url) => void (await session.fromPartition('control').fetch(url)),
      `${address}/control`,
    )
    expect(requests).toEqual([`${address}/control`])
    expect(await app.electron.evaluate(() => globalThis.opened)).toEqual([])
    server.close()
  },
})

/** Inspects the DOM, so it detects an injection even where the content security policy blocks its effect. */
function findInjectedMarkup(frame: Frame, html?: string) {
  return frame.evaluate((html) => {
    const root = html ? new DOMParser().parseFromString(html, 'text/html') : document
    const queryAll = (selector) => [...root.querySelectorAll(selector)]
    const isUnsafeUrl = (url) => /^\s*(javascript|file):/i.test(url ?? '')
    const stripCssStrings = (style) => style.textContent.replace(/"(\\.|[^"\\])*"/gs, '')
    return [
      ...queryAll('[data-hostile], [onerror], script:not([src]), [src^=http]'),
      ...queryAll('[href]').filter((link) => isUnsafeUrl(link.getAttribute('href'))),
      ...queryAll('style').filter((style) => stripCssStrings(style).includes('/css)')),
    ]
      .map((element) => element.outerHTML.slice(0, 200))
      .concat('hostile' in globalThis ? 'a script ran' : [])
  }, html)
}

async function expectRenderedAsText({ page }: Pick<App, 'page'>, field: string) {
  const readAllText = async () => {
    const readFrameText = () =>
      [...document.querySelectorAll('input, textarea')].map(({ value }) => value) + document.body.textContent
    return (await Promise.all(page.frames().map((frame) => frame.evaluate(readFrameText).catch(() => '')))).join()
  }
  await expect.poll(readAllText, `${field} in ${page.url()}`).toContain(`${field}<i data-hostile>`)
  for (const frame of page.frames()) expect(await findInjectedMarkup(frame), page.url()).toEqual([])
}

test('hostile text is escaped in every window', async ({ monitoredApp: { app, hostile } }) => {
  const { planId, caseId, oldId, runId } = await addHostileWork(app, hostile)
  const encodedCaseId = encodeURIComponent(caseId)
  const screens = [
    ['/plans', 'plan'],
    [`/plans/${planId}`, 'description'],
    [`/plans/${planId}/${encodedCaseId}`, 'action'],
    ['/runs', 'release'],
    [`/runs/${runId}`, 'criterion'],
    [`/report/${runId}`, 'notes'],
    [`/compare?old=${oldId}&new=${runId}`, 'case'],
    ['/trash', 'trashed'],
    ['/releases', 'release'],
    ['/design', 'data'],
    ['/settings', 'game'],
    [`/runs/${runId}/${encodedCaseId}`, 'preconditions'],
  ]
  for (const [route, field] of screens) {
    // Visit a screen without hostile text first, so that the previous screen cannot satisfy the assertion.
    await app.goTo('/data')
    await app.page.getByRole('heading', { name: 'Data folder' }).waitFor()
    await app.goTo(route)
    await expectRenderedAsText(app, field)
  }

  await app.page.keyboard.press('h')
  await expect(app.page.getByRole('dialog')).toContainText('waiver<i data-hostile>')
  await expectRenderedAsText(app, 'waiver')
  await app.page.keyboard.press('Escape')
  await app.page.keyboard.press('ControlOrMeta+k')
  await app.page.keyboard.insertText('notes<i data-hostile>')
  await expect(app.page.getByRole('dialog')).toContainText('notes<i data-hostile>')
  await expectRenderedAsText(app, 'notes')

  await app.call('studio.showCompanion', { runId, caseId })
  await expectRenderedAsText({ page: await findWindow(app.electron, /#\/companion/) }, 'case')
})

test('hostile text is escaped in reports and sanitized in file names', async ({
  monitoredApp: { app, hostile },
  directory,
}) => {
  const { gameId, planId, caseId, oldId, runId } = await addHostileWork(app, hostile)
  const exportDirectory = join(directory, 'exports', 'deep', 'inside')
  // Accepts the app's default file name, as pressing Enter in the dialog would.
  await app.electron.evaluate(({ dialog }, exportDirectory) => {
    const defaultNames = []
    globalThis.proposed = defaultNames
    dialog.showSaveDialog = async (_window, { defaultPath }) => {
      defaultNames.push(defaultPath)
      return { canceled: false, filePath: `${exportDirectory}/${defaultNames.length}/${defaultPath}` }
    }
  }, exportDirectory)

  const report = { runId, baselineId: oldId, language: 'en', paper: 'A4', withDesign: true }
  const [{ hash, name }] = (await readResult(app, runId, caseId)).attachments
  const calls: [string, unknown][] = [
    ['reports.save', { ...report, format: 'html' }],
    ['reports.save', { ...report, format: 'pdf' }],
    ['reports.saveComparison', { oldId, newId: runId }],
    ...['pdf', 'csv'].map((format) => ['releases.saveMatrix', { gameId, filter: {}, page: 0, format }]),
    ...planExtensions.map((extension) => ['files.exportPlan', { planId, extension }]),
    ...runExtensions.map((extension) => ['files.exportRun', { runId, extension }]),
    ['design.exportSheet', { gameId, format: 'yaml' }],
    ['runs.saveAttachment', { hash, name }],
  ]
  for (const [call, args] of calls) await app.call(call, args)

  const defaultNames: string[] = await app.electron.evaluate(() => globalThis.proposed)
  for (const name of defaultNames) expect(name).toMatch(/^[^./\\<>:"|?*][^/\\<>:"|?*]*\.\w+$/)
  expect(listFiles(join(directory, 'exports'))).toEqual(
    defaultNames.map((name, index) => join(exportDirectory, `${index + 1}`, name)).sort(),
  )
  expect(defaultNames).toHaveLength(calls.length)

  const html = fs.readFileSync(listFiles(exportDirectory, /\.html$/)[0], 'utf8')
  expect(await findInjectedMarkup(app.page.mainFrame(), html)).toEqual([])
  expect(await findInjectedMarkup(app.page.mainFrame(), hostile('unescaped')), 'the check can fail').toHaveLength(3)
  const reportFields = [
    'game',
    'release',
    'case',
    'action',
    'expected',
    'value',
    'label',
    'notes',
    'waiver',
    'finding',
    'picture',
  ]
  for (const field of reportFields) expect(html).toContain(`${field}&lt;i data-hostile&gt;`)
  const pdfs = listFiles(exportDirectory, /\.pdf$/)
  expect(pdfs).toHaveLength(3)
  for (const pdf of pdfs) {
    expect((await readPdf(pdf)).text.replaceAll(' ', '')).toContain('case<idata-hostile>')
    expect(fs.readFileSync(pdf, 'latin1')).not.toMatch(/\/URI \((javascript|file):|\/JavaScript|\/Launch/)
  }
})

test('an attachment is never executed', async ({ monitoredApp: { app, hostile }, directory }) => {
  const [runId] = (await addRuns(app, ['1.0.0'])).runIds
  const page = `<svg xmlns="http://www.w3.org/2000/svg" onload="top.hostile=1">${hostile('file')}</svg>`
  const names = ['page.html', 'drawing.svg', 'disguised.png', 'run.bat', 'run.sh']
  for (const name of names) await attachFile(app, runId, name, Buffer.from(page + name))
  await app.goTo(`/runs/${runId}/c0`)
  for (const name of names) {
    await app.chooseToSaveAs(join(directory, name))
    await app.page.getByRole('button', { name, exact: true }).click()
    if (name.endsWith('.png')) {
      await app.page.getByRole('button', { name: 'Save a copy' }).click()
      await app.page.keyboard.press('Escape')
    }
    await expect.poll(() => fs.existsSync(join(directory, name))).toBe(true)
    expect(fs.statSync(join(directory, name)).mode & 0o111).toBe(0)
  }
  expect(await findInjectedMarkup(app.page.mainFrame())).toEqual([])

  // Even when fetched directly, the HTML attachment is served as a sandboxed image.
  const [{ hash }] = (await readResult(app, runId)).attachments
  const responseHeaders = await app.electron.evaluate(async ({ net }, url) => {
    const { headers } = await net.fetch(url)
    return ['content-type', 'x-content-type-options', 'content-security-policy'].map((name) => headers.get(name))
  }, `storeproof://file/${hash}`)
  expect(responseHeaders).toEqual(['image/png', 'nosniff', 'sandbox'])
})
