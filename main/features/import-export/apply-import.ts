import type { Acceptance } from '../../../test-plans/checkers/check-drill'
import type { Transaction } from '../../workspace/transaction'
import type { ImportChanges, Workspace } from '../../workspace/workspace'
import { readProbeRecord, writeProbeRecord } from '../studio/probe-record'
import type { VersionRelation } from './run-versions'

export interface ImportResult {
  kind: 'plan' | 'run'
  id: string
  gameId: string
  relation: VersionRelation['kind']
}

/** The output of the import worker. */
export interface PreparedImport {
  result: ImportResult
  changes: ImportChanges
  /** For a game that the import creates: the acceptances that the run's evidence relies on. */
  acceptances?: Acceptance[]
}

export async function applyPreparedImport(
  workspace: Workspace,
  transaction: Transaction,
  { result, changes, acceptances = [] }: PreparedImport,
): Promise<ImportResult> {
  await workspace.applyImport(transaction, changes)
  if (acceptances.length > 0) {
    const probeRecord = await readProbeRecord(workspace.store, result.gameId)
    writeProbeRecord(transaction, result.gameId, { ...probeRecord, accepted: acceptances })
  }
  return result
}
