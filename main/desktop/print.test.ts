import { getEventListeners } from 'node:events'
import { expect, test, vi } from 'vitest'
import { printToPdf } from './print'

vi.mock('electron', () => ({
  session: { fromPartition: () => ({ protocol: { isProtocolHandled: () => true } }) },
  WebContentsView: class {
    webContents = { on() {}, close() {}, loadURL() {}, executeJavaScript() {}, printToPDF: () => new Uint8Array() }
  },
}))

test('printToPdf removes its abort listener, so a long-lived signal does not retain the document', async () => {
  const { signal } = new AbortController()
  await printToPdf('<p>Report</p>', signal)
  expect(getEventListeners(signal, 'abort')).toEqual([])
})
