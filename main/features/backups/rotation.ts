const retainedNewestCount = 4
const retainedDayCount = 7
const retainedMonthCount = 6

/**
 * The newest backup of each of the latest `count` periods. A period is the first `isoLength` characters of an ISO date.
 */
function findNewestPerPeriod<Item extends { at: number }>(
  newestFirst: Item[],
  isoLength: number,
  count: number,
): Item[] {
  const byPeriod = new Map<string, Item>()
  for (const item of newestFirst) {
    const period = new Date(item.at).toISOString().slice(0, isoLength)
    if (!byPeriod.has(period)) byPeriod.set(period, item)
  }
  return [...byPeriod.values()].slice(0, count)
}

/** Counts only days and months that have a backup, so a long period without use expires nothing. */
export function findExpiredBackups<Item extends { at: number }>(backups: Item[]): Item[] {
  const newestFirst = backups.toSorted((a, b) => b.at - a.at)
  const retained = new Set([
    ...newestFirst.slice(0, retainedNewestCount),
    ...findNewestPerPeriod(newestFirst, 'YYYY-MM-DD'.length, retainedDayCount),
    ...findNewestPerPeriod(newestFirst, 'YYYY-MM'.length, retainedMonthCount),
  ])
  return newestFirst.filter((backup) => !retained.has(backup))
}
