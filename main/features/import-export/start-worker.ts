import { connectThread, type RemoteCall } from '../../platform/rpc'
import type { RecordStore } from '../../storage/record-store'
import type { FileWorkerMethods } from './worker'
import createWorker from './worker?nodeWorker'

/** The store methods that the worker may call. Only main commits. */
export type StoreAccess = Pick<RecordStore, 'read' | 'list' | 'readFile' | 'putFile'>

export interface FileWorker {
  call: RemoteCall<FileWorkerMethods>
  terminate: () => void
}

/** Starts a thread for one import or export, so that a large file does not block main and can be cancelled. */
export function startWorker(store: RecordStore): FileWorker {
  const worker = createWorker({})
  const storeAccess: StoreAccess = {
    read: (key) => store.read(key),
    list: (prefix) => store.list(prefix),
    readFile: (hash) => store.readFile(hash),
    putFile: (bytes) => store.putFile(bytes),
  }
  return { call: connectThread<FileWorkerMethods>(worker, storeAccess), terminate: () => void worker.terminate() }
}
