import type { ImportedTest } from './imported'

export type TestFileEntry = [test: ImportedTest, filePath: string]

const splitPath = (filePath: string): string[] => filePath.split(/[\\/]/).filter(Boolean)

/**
 * Maps each path to its shortest suffix that no other path ends with, of at least `getMinLength(segments)` segments.
 * Leading directories differ between machines, so case ids contain only as many as distinguish the files.
 */
export function getUniqueSuffixes(
  filePaths: Iterable<string>,
  getMinLength: (segments: readonly string[]) => number = () => 1,
): Map<string, string> {
  const suffixes = new Map<string, string>()
  let pending = Array.from(new Set(filePaths), (filePath) => ({ filePath, segments: splitPath(filePath) }))
  for (let length = 1; pending.length > 0; length++) {
    const groups = Map.groupBy(pending, ({ segments }) => segments.slice(-length).join('/'))
    pending = []
    for (const [suffix, group] of groups) {
      for (const entry of group) {
        const isUnique = group.length === 1 && length >= getMinLength(entry.segments)
        if (isUnique || length >= entry.segments.length) suffixes.set(entry.filePath, suffix)
        else pending.push(entry)
      }
    }
  }
  return suffixes
}

/**
 * Prefixes `section` with the file of each test whose section and name also occur in another file.
 * Such tests would otherwise be numbered in execution order, which varies between runs.
 */
export function qualifyDuplicateTests(entries: readonly TestFileEntry[]): void {
  // Names rarely repeat, and grouping all tests of a large file would add a tenth to the time to report it.
  const names = new Set<string>()
  const repeatedNames = new Set<string>()
  for (const [{ name }] of entries) {
    const previousSize = names.size
    names.add(name)
    if (names.size === previousSize) repeatedNames.add(name)
  }
  const candidates = entries.filter(([{ name }]) => repeatedNames.has(name))
  for (const group of Map.groupBy(candidates, ([test]) => `${test.section}\n${test.name}`).values()) {
    if (group.length === 1) continue
    const suffixes = getUniqueSuffixes(group.map(([, filePath]) => filePath))
    if (suffixes.size === 1) continue
    for (const [test, filePath] of group) {
      test.section = [suffixes.get(filePath), test.section].filter(Boolean).join(' > ')
    }
  }
}
