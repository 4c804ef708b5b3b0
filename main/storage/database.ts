import { app, session, WebContentsView, type Session } from 'electron'
import fs from 'node:fs/promises'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { UserError } from '../../test-plans/common/user-error'
import { connectChannel, type RemoteCall, type RpcConnection, type RpcFrame } from '../platform/rpc'
import { DatabaseError, StoragePageClosedError, type Database } from './database-contract'
import { isNotFoundError } from './disk'
import { pageChannels, type StoragePageMethods } from './page-protocol'
import { splitIntoBatches } from './records'

// IndexedDB is scoped to this partition and the page's origin. Changing either makes existing user data unreachable.
const partition = 'persist:storage'

/** Far longer than any call takes, so a page that exceeds it is treated as hung. */
const callTimeoutMs = 60_000

/** One instance of the storage page. Every call settles, even if the page crashes or hangs. */
class StoragePage {
  readonly #view: WebContentsView
  readonly #connection: RpcConnection<StoragePageMethods>
  /** Once set, new calls reject with it. */
  #closeError: StoragePageClosedError | undefined

  constructor(storageSession: Session, url: string) {
    const preload = path.join(app.getAppPath(), 'out/preload/storage.cjs')
    this.#view = new WebContentsView({
      webPreferences: {
        session: storageSession,
        preload,
        sandbox: true,
        backgroundThrottling: false,
        spellcheck: false,
      },
    })
    const contents = this.#view.webContents
    const ready = new Promise((resolve) => contents.ipc.once(pageChannels.ready, resolve))
    // Every frame waits on the same promise, so frames are sent in call order.
    const send = (frame: RpcFrame): void => {
      ready
        .then(() => {
          if (!this.#closeError) contents.send(pageChannels.rpc, frame)
        })
        .catch((error) => this.#disconnect(String(error)))
    }
    const listen = (listener: (frame: RpcFrame) => void): void => {
      contents.ipc.on(pageChannels.rpc, (_event, frame: RpcFrame) => listener(frame))
    }
    this.#connection = connectChannel({ send, listen }, {})
    contents.on('render-process-gone', (_event, { reason }) => this.#disconnect(reason))
    contents.on('destroyed', () => this.#disconnect('destroyed'))
    contents.on('preload-error', (_event, _path, error) => this.#disconnect(String(error)))
    contents.loadURL(url).catch((error) => this.#disconnect(String(error)))
  }

  readonly call: RemoteCall<StoragePageMethods> = async (method, ...args) => {
    if (this.#closeError) throw this.#closeError
    const timer = setTimeout(() => this.#disconnect(`${method} timed out after ${callTimeoutMs} ms`), callTimeoutMs)
    try {
      return await this.#connection.call(method, ...args)
    } catch (error) {
      // An error that the page threw arrives as a UserError.
      if (!(error instanceof UserError)) throw error
      // Chromium may have dropped the IndexedDB connection, after which this page's calls would hang.
      this.#closeError ??= new StoragePageClosedError(`The storage page is unusable after an error in ${method}.`)
      throw new DatabaseError(error.message)
    } finally {
      clearTimeout(timer)
    }
  }

  close(): void {
    this.#disconnect('closed')
    const contents: Electron.WebContents | undefined = this.#view.webContents
    if (contents && !contents.isDestroyed()) contents.close()
  }

  /** Rejects pending and later calls. */
  #disconnect(reason: string): void {
    this.#closeError ??= new StoragePageClosedError(`The storage page is disconnected: ${reason}`)
    this.#connection.close(this.#closeError)
  }
}

/** Connects to IndexedDB through the storage page, which is served at `scheme://storage/`. */
export function openDatabase(scheme: string): Database {
  const pageUrl = `${scheme}://storage/`
  const storageSession = session.fromPartition(partition, { cache: false })
  storageSession.setPermissionRequestHandler((_contents, _permission, respond) => respond(false))
  // Otherwise Chromium downloads a dictionary for this session.
  storageSession.setSpellCheckerLanguages([])
  const headers = { 'content-security-policy': "default-src 'none'" }
  const blankPage = { data: Buffer.from('<!doctype html>'), mimeType: 'text/html', headers }
  // `protocol.handle` would load Node's fetch, which adds 50 ms to the launch.
  storageSession.protocol.registerBufferProtocol(scheme, (_request, respond) => respond(blankPage))

  let page: StoragePage | undefined
  const callPage: RemoteCall<StoragePageMethods> = (method, ...args) =>
    page?.call(method, ...args) ?? Promise.reject(new StoragePageClosedError('The storage page is closed.'))
  const close = (): void => {
    page?.close()
    page = undefined
  }

  return {
    read: (key) => callPage('read', key),
    list: (prefix) => callPage('list', prefix),
    scan: (after) => callPage('scan', after),
    close,
    async commit(position, writes) {
      const batches = [...splitIntoBatches(writes)]
      const lastBatch = batches.pop() ?? []
      for (const batch of batches) await callPage('stage', batch)
      await callPage('commit', position, lastBatch)
    },
    open() {
      close()
      page = new StoragePage(storageSession, pageUrl)
      return callPage('open')
    },
    async replace(dump) {
      // On the first launch the database is already empty, which avoids starting a second page.
      if (!(await callPage('isEmpty').catch(() => false))) {
        close()
        // `clearData` leaves this origin's database in place, and clearing every kind of storage hangs on a full disk.
        await Promise.race([storageSession.clearStorageData({ storages: ['indexdb'] }), sleep(callTimeoutMs)])
        page = new StoragePage(storageSession, pageUrl)
        if (!(await callPage('isEmpty'))) throw new DatabaseError('IndexedDB is not empty after clearStorageData.')
      }
      for await (const part of dump) await callPage('fill', part)
    },
    async copyTo(directory) {
      const sourceDirectory = path.join(storageSession.storagePath ?? '', 'IndexedDB')
      const filter = (file: string): boolean => path.basename(file) !== 'LOCK'
      await fs.cp(sourceDirectory, path.join(directory, 'IndexedDB'), { recursive: true, filter }).catch((error) => {
        if (!isNotFoundError(error)) throw error
      })
    },
  }
}
