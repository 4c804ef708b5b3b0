import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { UserError } from '../../../test-plans/common/user-error'
import { createBroadcaster } from '../../desktop/broadcaster'
import type { SourceFile } from '../../files/content'
import { messages } from './messages'
import type { FileWorker } from './start-worker'

export interface FileEvents {
  pendingFilesChanged: PendingFile[]
}

const broadcastEvent = createBroadcaster<FileEvents>()

export interface PendingFile {
  id: string
  name: string
}

/** Opened or dropped files whose preview is not yet confirmed or cancelled, by id. Windows receive no paths. */
const pendingFiles = new Map<string, { file: string | SourceFile; worker?: FileWorker }>()

/**
 * The ids of the runs imported since `pendingFiles` was last empty. Files opened together arrive in an arbitrary order.
 */
export const batchRunIds = new Set<string>()

export function listPendingFiles(): PendingFile[] {
  return [...pendingFiles].map(([id, { file }]) => ({
    id,
    name: typeof file === 'string' ? path.basename(file) : file.name,
  }))
}

export function addPendingFiles(files: (string | SourceFile)[]): void {
  for (const file of files) pendingFiles.set(randomUUID(), { file })
  broadcastEvent('pendingFilesChanged', listPendingFiles())
}

export function getPendingFile(id: string): { file: string | SourceFile; worker?: FileWorker } {
  const entry = pendingFiles.get(id)
  if (!entry) throw new UserError(messages.fileClosed)
  return entry
}

export function dismissPendingFile(id: string): void {
  pendingFiles.get(id)?.worker?.terminate()
  pendingFiles.delete(id)
  if (pendingFiles.size === 0) batchRunIds.clear()
  broadcastEvent('pendingFilesChanged', listPendingFiles())
}
