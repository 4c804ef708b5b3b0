import { UserError } from '../../../../test-plans/common/user-error'
import { withFileErrorContext } from '../../../platform/file-error-context'
import { messages } from '../messages'
import type { ReadContext } from '../read-context'
import type { ProjectNode } from '../tree'
import { binaryMagic, readRobloxBinary } from './read-binary'
import { readRobloxXml } from './read-xml'

export class GitLfsPointerError extends UserError {}

/** Returns the top-level instances of a place or model. The content determines the format, not the extension. */
export function readRobloxFile(file: string, context: ReadContext): Promise<ProjectNode[]> {
  return withFileErrorContext(file, async () => {
    const bytes = await context.readBytes(file)
    const header = bytes.toString('latin1', 0, 64)
    if (header.startsWith(binaryMagic)) return readRobloxBinary(bytes, context)
    if (/^version \S+git-lfs/.test(header)) throw new GitLfsPointerError(messages.gitLfsPointer)
    return readRobloxXml(new TextDecoder().decode(bytes), context)
  })
}
