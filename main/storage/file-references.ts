import type { Row } from './records'

/** A property whose value is a SHA-256. Quotes in a user's text are escaped, so that text never matches. */
const hashProperty = /(?<!\\)":"([0-9a-f]{64})"/g

/** Whether the record at `key` is a cache that the app computes from other records. */
export const isDerivedKey = (key: string): boolean => key.startsWith('digest/')

/** The hashes of the files and revisions that a record keeps in use. */
export function findReferencedHashes(key: string, json: string): string[] {
  if (/^(digest|revision|draft|drill-lines|erasure)\//.test(key)) return []
  return Array.from(json.matchAll(hashProperty), ([, hash = '']) => hash)
}

export function collectReferencedHashes(rows: Iterable<Row>): Set<string> {
  const hashes = new Set<string>()
  for (const [key, json] of rows) for (const hash of findReferencedHashes(key, json)) hashes.add(hash)
  return hashes
}
