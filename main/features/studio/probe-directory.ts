import { readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { secretFileName } from '../../../test-plans/probe/config'
import { computeSha256 } from '../../platform/hash'
import { writeFileAtomic } from '../../platform/write-file-atomic'

/**
 * Modules that only earlier releases wrote, with the SHA-256 of each version (LF line endings). A file with one of
 * these names and any other content is the user's. Add an entry whenever a probe module is renamed or removed.
 */
const obsoleteModuleHashes = new Map(
  Object.entries({
    'AppLink.luau': ['b6c7a2cacecb9863d8c86eb76443da676ae37efcae59f8f68e1fcedc9c172282'],
    'Closing.luau': ['dc82f20853bbf5108ecbf0d74a374790cd350aeddebee4d5c27860b68af08ef4'],
    'CloudLink.luau': ['83a3fec239e79d38faddb4b9c16f03d13cd4cabdd801d36fc250de62034aee7f'],
    'Desk.luau': ['7c3d24bbe95cb15ccd819c2b28f1292146b879755e50564f6db6ed133d84f97f'],
    'Mailbox.luau': ['8461ea7245739a3115fca990afa03a1d9fbe36e395f3d3d262b9ac80ef05ee4f'],
    'Names.luau': ['b8b9321df80969510ea504e2501059f78107314664ffc8b6eb053edd9d1bc902'],
    'Play.luau': ['537838c5c02514f7a473e172b5bf5992159cd889af31351d0d057a6b5cfba8b4'],
    'Siege.luau': ['cc6fc0bd4b34e4cc7051982348fef34d30d9d679f93a34dc96125266c73ebc09'],
    'Source.luau': ['b5e521ddc444717e737067d4699ef401c40ff0a4ae9d7b3b1c9a648065900a2c'],
    'Station.luau': ['e9d8f9187bb3f0a2920dd52a8220a7685e4a338988bcb5f07f1d1e8b61ba1487'],
  }),
)

async function removeObsoleteModules(directory: string): Promise<void> {
  for (const entry of await readdir(directory, { withFileTypes: true })) {
    const hashes = obsoleteModuleHashes.get(entry.name)
    if (!hashes || !entry.isFile()) continue
    const path = join(directory, entry.name)
    const source = await readFile(path, 'utf8')
    // Git may have converted the line endings on checkout.
    if (hashes.includes(computeSha256(source.replaceAll('\r\n', '\n')))) await rm(path)
  }
}

/** Writes the probe's `files` to `directory`, and removes the modules that an earlier release left there. */
export async function writeProbeDirectory(directory: string, files: ReadonlyMap<string, string>): Promise<void> {
  // Written first, so that the token is never on disk without being ignored.
  await writeFileAtomic(join(directory, '.gitignore'), `/${secretFileName}\n`)
  for (const [fileName, source] of files) await writeFileAtomic(join(directory, fileName), source)
  await removeObsoleteModules(directory)
}
