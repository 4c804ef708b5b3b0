import { parentPort, type MessagePort } from 'node:worker_threads'
import type { Language } from '../../../test-plans/common/language'
import { getErrorMessage, UserError } from '../../../test-plans/common/user-error'
import type { PlanExtension, RunExtension } from '../../../test-plans/formats/output-formats'
import type { ReadOptions } from '../../../test-plans/formats/read-options'
import type { Plan } from '../../../test-plans/model/plan'
import { collectFileHashes } from '../../../test-plans/model/run'
import type { ReleaseStatus } from '../../../test-plans/releases/release-status'
import { parseContent, readSource, type FileContent, type SourceFile } from '../../files/content'
import type { LoadedRun } from '../../files/loaded-run'
import { connectThread } from '../../platform/rpc'
import type { RecordReader } from '../../workspace/records'
import { createWorkspaceReader } from '../../workspace/workspace-reader'
import type { PreparedImport } from './apply-import'
import { prepareImport } from './import'
import type { ImportChoices } from './import-choices'
import { messages } from './messages'
import { previewImport, type ImportPreview } from './preview'
import type { StoreAccess } from './start-worker'

// The state of the single import or export that this worker performs.
let source: SourceFile | undefined
let content: FileContent | undefined
let runToExport: LoadedRun | undefined
let planToExport: Plan | undefined

const store: RecordReader = { read: (key) => callMain('read', key), list: (prefix) => callMain('list', prefix) }

function requireLoaded<Value>(value: Value | undefined): Value {
  if (value) return value
  throw new UserError(messages.fileNotRead)
}

const methods = {
  async preview(
    file: string | SourceFile,
    options: ReadOptions,
    gameId: string | undefined,
    batchRunIds: ReadonlySet<string>,
  ): Promise<ImportPreview> {
    content = undefined
    try {
      source ??= typeof file === 'string' ? await readSource(file) : file
      content = await parseContent(source, options)
      return await previewImport(content, source.name, createWorkspaceReader(store), gameId, batchRunIds)
    } catch (error) {
      return { problem: getErrorMessage(error) }
    }
  },

  /** Files are content-addressed, so those that a failed import leaves in the store have no effect. */
  async storeFiles(): Promise<void> {
    const read = requireLoaded(content)
    if (!('run' in read)) return
    const referencedHashes = collectFileHashes(read.run.document.results)
    for (const [hash, bytes] of read.run.files) if (referencedHashes.has(hash)) await callMain('putFile', bytes)
  },

  prepareImport(choices: ImportChoices, batchRunIds: ReadonlySet<string>): Promise<PreparedImport> {
    const reader = createWorkspaceReader(store)
    return prepareImport(requireLoaded(content), { reader, fileName: requireLoaded(source).name, choices, batchRunIds })
  },

  async loadRun(runId: string, releaseStatus?: ReleaseStatus): Promise<void> {
    const { runs } = createWorkspaceReader(store)
    runToExport = {
      document: await runs.readDocument(runId),
      history: await runs.readHistory(runId),
      files: new Map(),
      releaseStatus,
    }
  },

  /** Returns the number of the loaded run's files that are missing from the data directory. */
  async loadFiles(): Promise<number> {
    const { document, files } = requireLoaded(runToExport)
    const hashes = collectFileHashes(document.results)
    for (const hash of hashes) {
      const bytes = await callMain('readFile', hash)
      if (bytes) files.set(hash, bytes)
    }
    return hashes.size - files.size
  },

  async serializeRun(extension: RunExtension, language: Language): Promise<Uint8Array> {
    const { runWriters } = await import('../../files/write-run')
    return toBytes(await runWriters[extension](requireLoaded(runToExport), language))
  },

  async loadPlan(planId: string): Promise<void> {
    planToExport = await createWorkspaceReader(store).plans.getDraft(planId)
  },

  async serializePlan(extension: PlanExtension, language: Language): Promise<Uint8Array> {
    const { planWriters } = await import('../../files/write-plan')
    return toBytes(await planWriters[extension](requireLoaded(planToExport), language))
  },
}

const toBytes = (data: string | Uint8Array): Uint8Array =>
  typeof data === 'string' ? new TextEncoder().encode(data) : data

export type FileWorkerMethods = typeof methods

const callMain = connectThread<StoreAccess>(parentPort as MessagePort, methods)
