import { session, WebContentsView } from 'electron'
import { randomUUID } from 'node:crypto'
import { UserError } from '../../test-plans/common/user-error'
import { messages } from './messages'
import { scheme } from './scheme'

const partition = 'print'
const htmlByUrl = new Map<string, string>()

// Electron prints whether or not the fonts have loaded.
const loadFontsScript = 'Promise.all([...document.fonts].map((face) => face.load())).then(() => {})'

function servePages(): void {
  const { protocol } = session.fromPartition(partition)
  if (protocol.isProtocolHandled(scheme)) return
  protocol.handle(scheme, ({ url }) => new Response(htmlByUrl.get(url), { headers: { 'content-type': 'text/html' } }))
}

/** The CSS in `html` sets the paper size and margins. Its headings become PDF bookmarks. */
export async function printToPdf(html: string, signal?: AbortSignal): Promise<Uint8Array> {
  servePages()
  const url = `${scheme}://print/${randomUUID()}`
  htmlByUrl.set(url, html)
  // Off screen, so that it prints where there is no display.
  const view = new WebContentsView({ webPreferences: { partition, sandbox: true, offscreen: true, spellcheck: false } })
  const { webContents } = view

  async function print(): Promise<Uint8Array> {
    await webContents.loadURL(url)
    await webContents.executeJavaScript(loadFontsScript)
    return webContents.printToPDF({
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    })
  }

  // `signal` outlives this call, and a listener left on it would retain the whole document.
  const listenerController = new AbortController()
  try {
    return await new Promise((resolve, reject) => {
      signal?.throwIfAborted()
      signal?.addEventListener('abort', () => reject(signal.reason), { signal: listenerController.signal })
      webContents.on('render-process-gone', () => reject(new UserError(messages.printingStopped)))
      print().then(resolve, reject)
    })
  } finally {
    listenerController.abort()
    htmlByUrl.delete(url)
    // Referencing `view` here prevents it, and its page, from being garbage-collected during printing.
    view.webContents.close()
  }
}
