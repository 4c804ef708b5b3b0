import { unzipSync, type UnzipFileInfo } from 'fflate'
import { UserError } from '../../test-plans/common/user-error'
import { checkCount, checkSize } from '../../test-plans/formats/limits'
import { messages } from './messages'

function unzip(bytes: Uint8Array, filter: (entry: UnzipFileInfo) => boolean): Map<string, Uint8Array> {
  try {
    return new Map(Object.entries(unzipSync(bytes, { filter })))
  } catch (cause) {
    if (cause instanceof UserError) throw cause
    throw new UserError(messages.corruptArchive, {
      cause,
    })
  }
}

/** Returns each entry's uncompressed size by name. Reads only the archive's central directory. */
export function listArchive(bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>()
  let entryCount = 0
  unzip(bytes, ({ name, originalSize }) => {
    entryCount++
    checkCount('archiveEntries', entryCount)
    sizes.set(name, (sizes.get(name) ?? 0) + originalSize)
    return false
  })
  return sizes
}

/** Extracts into memory, so an entry's name is never used as a path. No entry expands beyond its declared size. */
export function extractArchive(bytes: Uint8Array, maxBytes: number): Map<string, Uint8Array> {
  const totalBytes = [...listArchive(bytes).values()].reduce((sum, size) => sum + size, 0)
  checkSize(totalBytes, maxBytes)
  return unzip(bytes, () => true)
}
