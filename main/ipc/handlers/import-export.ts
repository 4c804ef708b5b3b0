import { dialog } from 'electron'
import * as v from 'valibot'
import { encodings } from '../../../test-plans/formats/encodings'
import { planExtensions, runExtensions } from '../../../test-plans/formats/output-formats'
import { columnFields } from '../../../test-plans/formats/plans/column-messages'
import { t } from '../../desktop/settings'
import { importChoicesSchema } from '../../features/import-export/import-choices'
import { messages } from '../../features/import-export/messages'
import {
  addPendingFiles,
  batchRunIds,
  dismissPendingFile,
  getPendingFile,
  listPendingFiles,
} from '../../features/import-export/pending-files'
import { defineHandler } from '../handler'

const id = v.string()
const readOptionsSchema = v.object({
  encoding: v.optional(v.picklist(encodings)),
  sheet: v.optional(v.string()),
  columns: v.optional(v.array(v.picklist(['', ...columnFields]))),
})
const supportedExtensions = ['storeproof', 'yaml', 'yml', 'json', 'csv', 'tsv', 'xlsx', 'md', 'xml']

export const importExportHandlers = {
  listPending: defineHandler({}, listPendingFiles),
  choose: defineHandler({}, async (_args, { window }) => {
    const filters = [
      { name: t(messages.supportedFilesFilter), extensions: supportedExtensions },
      { name: t(messages.allFilesFilter), extensions: ['*'] },
    ]
    addPendingFiles(
      (await dialog.showOpenDialog(window, { filters, properties: ['openFile', 'multiSelections'] })).filePaths,
    )
  }),
  drop: defineHandler({ name: v.string() }, (file, { bytes }) => addPendingFiles([{ ...file, bytes }])),
  dismiss: defineHandler({ id }, (file) => dismissPendingFile(file.id)),

  preview: defineHandler({ id, options: readOptionsSchema, gameId: v.optional(id) }, async (args, { store }) => {
    const { startWorker } = await import('../../features/import-export/start-worker')
    const entry = getPendingFile(args.id)
    entry.worker ??= startWorker(store)
    return entry.worker.call('preview', entry.file, args.options, args.gameId, batchRunIds)
  }),
  import: defineHandler({ id, choices: importChoicesSchema }, async (args, { workspace, store }) => {
    const [{ startWorker }, { applyPreparedImport }] = await Promise.all([
      import('../../features/import-export/start-worker'),
      import('../../features/import-export/apply-import'),
    ])
    const entry = getPendingFile(args.id)
    entry.worker ??= startWorker(store)
    const { worker } = entry
    await worker.call('storeFiles')
    // The worker reads during the transaction, so nothing can change between its reads and the commit.
    return workspace.transact(async (transaction) => {
      const prepared = await worker.call('prepareImport', args.choices, batchRunIds)
      const result = await applyPreparedImport(workspace, transaction, prepared)
      if (result.kind === 'run') transaction.afterCommit(() => batchRunIds.add(result.id))
      return result
    })
  }),

  exportPlan: defineHandler(
    { planId: id, extension: v.picklist(planExtensions) },
    async ({ planId, extension }, context) =>
      (await import('../../features/import-export/export')).exportPlan(context, planId, extension),
  ),
  exportRun: defineHandler({ runId: id, extension: v.picklist(runExtensions) }, async ({ runId, extension }, context) =>
    (await import('../../features/import-export/export')).exportRun(context, runId, extension),
  ),
  cancelExport: defineHandler({}, async () => (await import('../../desktop/export-file')).cancelExport()),
  showExported: defineHandler({}, async () => (await import('../../desktop/export-file')).showExported()),
}

/** Opens `paths` from the command line, a file association or a second launch. The window may still be loading. */
export function openFiles(paths: string[]): void {
  addPendingFiles(paths)
}
