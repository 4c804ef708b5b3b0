import { writeFile } from 'atomically'
import { Readable } from 'node:stream'
import { withFileErrorContext } from './file-error-context'

// Long enough for a virus scanner on Windows to release its lock on the file.
const retryTimeoutMs = 1000

/** Writes all of `content`, or leaves `file` unchanged. Creates missing directories. */
export function writeFileAtomic(file: string, content: string | Uint8Array): Promise<void> {
  // With a buffer, `atomically` treats a short write on a full disk as success; with a stream, it fails.
  return withFileErrorContext(file, () => writeFile(file, Readable.from([content]), { timeout: retryTimeoutMs }))
}
