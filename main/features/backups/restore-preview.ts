import type { Row, StoreImage } from '../../storage/records'
import type { GameRecord, PlanRecord, RunRecord } from '../../workspace/records'

export const itemKinds = ['game', 'plan', 'run', 'design'] as const
export type ItemKind = (typeof itemKinds)[number]

export interface RestoreDifference {
  kind: ItemKind
  title: string
  /** The effect of the restore on this item. */
  effect: 'removed' | 'reverted' | 'returned'
}

/** What a backup holds, and how it differs from the newest data known. */
export interface RestorePreview {
  /** When its last change was saved. */
  savedAt: number
  counts: Record<ItemKind, number>
  differences: RestoreDifference[]
}

const getItemKind = (key: string): ItemKind | undefined => itemKinds.find((kind) => key.startsWith(`${kind}/`))

/** A design sheet has no title, so it takes its game's name from `records`. */
function getItemTitle(kind: ItemKind, [key, json]: Row, records: ReadonlyMap<string, string>): string {
  if (kind === 'game') return (JSON.parse(json) as GameRecord).name
  if (kind === 'design') {
    const gameJson = records.get(key.replace('design/', 'game/'))
    return gameJson ? (JSON.parse(gameJson) as GameRecord).name : ''
  }
  if (kind === 'plan') return (JSON.parse(json) as PlanRecord).head.title
  const { run, planTitle } = JSON.parse(json) as RunRecord
  return [run.release, planTitle].filter(Boolean).join(' · ')
}

/** Compares only each item's root record, which changes with every edit of a plan or run. */
export function previewRestore({ records, position }: StoreImage, currentRows: Iterable<Row>): RestorePreview {
  const counts = { game: 0, plan: 0, run: 0, design: 0 }
  const differences: RestoreDifference[] = []
  const currentRecords = new Map(currentRows)
  for (const [key, json] of currentRecords) {
    const kind = getItemKind(key)
    if (!kind || records.get(key) === json) continue
    differences.push({
      kind,
      title: getItemTitle(kind, [key, json], currentRecords),
      effect: records.has(key) ? 'reverted' : 'removed',
    })
  }
  for (const [key, json] of records) {
    const kind = getItemKind(key)
    if (!kind) continue
    counts[kind]++
    if (!currentRecords.has(key))
      differences.push({ kind, title: getItemTitle(kind, [key, json], records), effect: 'returned' })
  }
  return { savedAt: position.at, counts, differences }
}
