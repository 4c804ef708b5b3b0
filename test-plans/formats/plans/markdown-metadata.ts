// Fields that Markdown cannot express are stored as JSON in an HTML comment, so that an exported checklist round-trips.

export const metadataPattern = /<!-- storeproof (\{[^<]*\}) -->\s*$/

const escapeCharacter = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`

export function writeMetadata(value: object): string {
  return `<!-- storeproof ${JSON.stringify(value).replace(/[<>\u00A0\u2028\u2029]|-(?=-)/g, escapeCharacter)} -->`
}

/**
 * Returns the indexes of the `texts` that end in a newline, as YAML block scalars do. Markdown drops that newline, and
 * a reimported case would otherwise count as changed.
 */
export function findTrailingNewlines(texts: readonly string[]): number[] | undefined {
  const indexes = texts.flatMap((text, index) => (text.endsWith('\n') ? index : []))
  return indexes.length > 0 ? indexes : undefined
}

export function restoreTrailingNewline(text: string, index: number, newlineIndexes: unknown): string {
  return Array.isArray(newlineIndexes) && newlineIndexes.includes(index) ? `${text}\n` : text
}
