// Created lazily, because the constructor would add 9 ms to every start.
let collator: Intl.Collator | undefined

function compareNaturally(a: string, b: string): number {
  collator ??= new Intl.Collator('en', { numeric: true })
  return collator.compare(a, b)
}

const versionPattern = /^v?\s*(\d+(?:\.\d+)*)(.*)$/is
const preReleasePattern = /^[-_. ]?(alpha|beta|rc|pre|dev|test|snapshot)/i

/** The sort order is: non-numeric names, pre-releases, the version itself, then its hotfixes. */
function parseRelease(name: string): { numbers: string[]; stage: number; rest: string } {
  const [, digits, rest = name] = versionPattern.exec(name.trim()) ?? []
  if (digits === undefined) return { numbers: [], stage: 0, rest }
  return { numbers: digits.split('.'), stage: preReleasePattern.test(rest) ? 1 : 2, rest }
}

/** Oldest first: 1.9, 1.10-rc.1, v1.10, 1.10-hotfix, 1.10.1. Only equal names compare as equal. */
export function compareReleases(a: string, b: string): number {
  if (a === b) return 0
  const left = parseRelease(a)
  const right = parseRelease(b)
  for (let index = 0; index < Math.max(left.numbers.length, right.numbers.length); index++) {
    const order = compareNaturally(left.numbers[index] ?? '0', right.numbers[index] ?? '0')
    if (order !== 0) return order
  }
  return left.stage - right.stage || compareNaturally(left.rest, right.rest) || (a < b ? -1 : 1)
}

/** Normalizes a release name, so that a failure in "1.4" also counts for "v1.4" and "1.4.0". */
export function getReleaseKey(name: string): string {
  return name
    .normalize()
    .trim()
    .toLowerCase()
    .replace(/^v\s*(?=\d)/, '')
    .replace(/^(\d+(?:\.\d+)*?)(?:\.0)+(?![.\d])/, '$1')
}
