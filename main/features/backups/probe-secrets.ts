// A probe's token and salt belong to this computer: backups omit them, and a restore keeps the local ones.
import type { Row, Write } from '../../storage/records'
import type { ProbeRecord } from '../studio/probe-record'

export const probePrefix = 'probe/'

export function removeProbeSecret([key, json]: Write): Write {
  if (json === null || !key.startsWith(probePrefix)) return [key, json]
  const { secret, ...record } = JSON.parse(json) as ProbeRecord
  return [key, JSON.stringify(record)]
}

/** Copies the installed probe's `secret`, `saved` and `port` from `localRows` into `restored`. */
export function keepLocalProbeSecrets(restored: Map<string, string>, localRows: Iterable<Row>): void {
  for (const [key, json] of localRows) {
    if (!key.startsWith(probePrefix)) continue
    const { version, secret, saved, port } = JSON.parse(json) as ProbeRecord
    if (!secret) continue
    // A game that the backup lacks keeps its secret too, since restoring "Before a restore" brings the game back.
    const emptyRecord: ProbeRecord = { version, port, logFolder: '', accepted: [], held: [], collected: [] }
    const record = JSON.parse(restored.get(key) ?? '{}') as Partial<ProbeRecord>
    restored.set(key, JSON.stringify({ ...emptyRecord, ...record, secret, saved, port }))
  }
}
