import filenamify from 'filenamify'

const maxStemLength = 60

/** A file name that is valid on Windows, macOS and Linux: `toSafeFileName(['My game', '1.2'], '.pdf')`. */
export function toSafeFileName(parts: readonly string[], extension: string): string {
  const stem = [...parts.filter(Boolean).join(' ').normalize()].slice(0, maxStemLength).join('')
  // filenamify returns `replacement` for a stem that has only whitespace and periods.
  const safe = /[^\s.]/.test(stem) ? filenamify(stem, { replacement: '-', maxLength: Infinity }) : ''
  return (safe.replace(/^[\s.]+|[\s.]+$/g, '') || 'storeproof') + extension
}
