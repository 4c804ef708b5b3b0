import { randomBytes } from 'node:crypto'
import type { Acceptance } from '../../../test-plans/checkers/check-drill'
import type { Evidence } from '../../../test-plans/model/evidence'
import type { RecordStore } from '../../storage/record-store'
import type { Transaction } from '../../workspace/transaction'

/** Why evidence is not assigned to a case. */
export type UnassignedReason = 'finished' | 'noCase' | 'earlier' | 'otherGame' | 'notRehearsed'

export interface UnassignedEvidence {
  evidence: Evidence
  reason: UnassignedReason
  at: number
  /** The entry remains until more evidence is assigned, so that discarding can be undone. */
  discarded?: boolean
}

/** Stored at `probe/GAME`. */
export interface ProbeRecord {
  version: 1
  port: number
  /** Generated on first use. */
  secret?: { token: string; salt: string }
  /** The settings that the probe was last saved with. */
  saved?: { port: number; testExperienceId: string; isTokenReplaced?: true }
  /** Empty for Studio's default log directory. */
  logFolder: string
  accepted: Acceptance[]
  held: UnassignedEvidence[]
  /** Hashes of recently collected traces. The test DataStore returns them again on every collection. */
  collected: string[]
}

const defaults: ProbeRecord = { version: 1, port: 47821, logFolder: '', accepted: [], held: [], collected: [] }

export async function readProbeRecord(store: RecordStore, gameId: string): Promise<ProbeRecord> {
  const json = await store.read(`probe/${gameId}`)
  return json === undefined ? defaults : (JSON.parse(json) as ProbeRecord)
}

export function writeProbeRecord(transaction: Transaction, gameId: string, record: ProbeRecord): void {
  transaction.put(`probe/${gameId}`, record)
}

export function generateSecret(): NonNullable<ProbeRecord['secret']> {
  return { token: randomBytes(24).toString('hex'), salt: randomBytes(16).toString('hex') }
}
