import fs from 'node:fs'
import path from 'node:path'
import { constants, gunzipSync } from 'node:zlib'

/**
 * The paths, relative to `directory`, of the files that contain `content`. Backups are decompressed, and text is
 * also searched as UTF-16, which IndexedDB uses for a value with Korean in it.
 */
export function findFilesContaining(directory: string, content: string | Buffer): string[] {
  const patterns = typeof content === 'string' ? [Buffer.from(content), Buffer.from(content, 'utf16le')] : [content]
  return fs.readdirSync(directory, { recursive: true, encoding: 'utf8' }).filter((name) => {
    const file = path.join(directory, name)
    if (!fs.lstatSync(file, { throwIfNoEntry: false })?.isFile()) return false
    const stored = fs.readFileSync(file)
    const isGzip = stored[0] === 0x1f && stored[1] === 0x8b
    // Z_SYNC_FLUSH also reads a backup that was truncated by a kill.
    const bytes = isGzip ? gunzipSync(stored, { finishFlush: constants.Z_SYNC_FLUSH }) : stored
    return patterns.some((pattern) => bytes.includes(pattern))
  })
}
