/**
 * Returns a function that allocates ids distinct from each other and from `reservedIds`: a second "a" becomes "a#2".
 */
export function createIdAllocator(reservedIds: Iterable<string> = []): (preferredId: string) => string {
  const useCounts = new Map([...reservedIds].map((id) => [id, 1]))
  return (preferredId) => {
    let count = useCounts.get(preferredId)
    if (count === undefined) {
      useCounts.set(preferredId, 1)
      return preferredId
    }
    let id = preferredId
    while (useCounts.has(id)) {
      count++
      id = `${preferredId}#${count}`
    }
    useCounts.set(preferredId, count).set(id, 1)
    return id
  }
}

/** The index of the first id that repeats an earlier one, or -1. */
export function findFirstDuplicate(ids: readonly string[]): number {
  const visitedIds = new Set<string>()
  for (const [index, id] of ids.entries()) {
    if (visitedIds.has(id)) return index
    visitedIds.add(id)
  }
  return -1
}

/** Derives an id for a case imported without one. It is deterministic, so a later import yields the same id. */
export function deriveIdFromTitle(title: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['case']
  return [...words.slice(0, 6).join('-')].slice(0, 48).join('')
}
