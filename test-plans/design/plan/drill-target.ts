import { getStore, hasDataStore } from '../recommend'
import type { DataKind, DesignSheet } from '../sheet'

/** The data kinds that an adapter can submit jobs to, in descending order of drill coverage. */
export function listDrillableData(sheet: DesignSheet): DataKind[] {
  const getDrillCoverage = (data: DataKind): number =>
    (hasDataStore(data) ? 2 : 0) + (getStore(data) === 'queue' ? 1 : 0) + (data.valuable === 'yes' ? 0.5 : 0)
  return sheet.data
    .filter((data) => getDrillCoverage(data) >= 1)
    .sort((a, b) => getDrillCoverage(b) - getDrillCoverage(a))
}

/** A game has one adapter, so the drills verify one data kind. The others are tested manually. */
export function findDrillTarget(sheet: DesignSheet): DataKind | undefined {
  const candidates = listDrillableData(sheet)
  return candidates.find(({ id }) => id === sheet.drilled) ?? candidates[0]
}

/** The cache of the drill target's DataStore. The adapter's `shown` function reads through it. */
export function findDrillTargetCache(sheet: DesignSheet): DataKind | undefined {
  const target = findDrillTarget(sheet)
  if (!target || getStore(target) === 'cachedDataStore') return target
  const dataStoreName = hasDataStore(target) && target.dataStoreName.trim()
  return sheet.data.find(
    (data) => dataStoreName && getStore(data) === 'cachedDataStore' && data.dataStoreName.trim() === dataStoreName,
  )
}
