export function generateUniqueName(prefix: string, usedNames: readonly string[]): string {
  let suffix = 1
  while (usedNames.includes(prefix + suffix)) suffix++
  return prefix + suffix
}

/** The suffix is random, so that ids do not collide when two users add cases to copies of one plan. */
export function generateRandomId(prefix: string): string {
  return `${prefix}-${crypto.randomUUID().slice(0, 8)}`
}
