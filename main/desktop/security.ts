import { app, session, shell } from 'electron'
import { isWebLink } from '../../test-plans/model/parse-values'
import { log } from '../platform/logger'
import { appOrigin } from './protocol'
import { scheme } from './scheme'

const allowedPermissions = ['clipboard-sanitized-write']

function openInBrowser(url: string): void {
  if (isWebLink(url))
    shell.openExternal(url).catch((error) => log.warn('A link could not be opened in the browser.', error))
}

/** No page navigates, opens a popup, gains a permission or reaches the network. A clicked web link opens in the browser. */
export function applySecurityPolicy(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => {
      const isOwnFrame = !event.isMainFrame && event.url.startsWith(`${scheme}://`)
      if (isOwnFrame || event.url === contents.getURL()) return
      event.preventDefault()
      openInBrowser(event.url)
    })
  })
  // On Windows and Linux the spell checker downloads its dictionaries.
  app.on('session-created', (createdSession) => createdSession.setSpellCheckerLanguages([]))
  const { defaultSession } = session
  defaultSession.setPermissionCheckHandler((_contents, permission) => allowedPermissions.includes(permission))
  defaultSession.setPermissionRequestHandler((_contents, permission, grant) =>
    grant(allowedPermissions.includes(permission)),
  )
  defaultSession.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] },
    ({ url }, respond) => respond({ cancel: new URL(url).origin.replace(/^ws/, 'http') !== appOrigin }),
  )
}
