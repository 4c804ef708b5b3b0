import { readFile, stat } from 'node:fs/promises'
import { UserError } from '../../../test-plans/common/user-error'
import { createProjectTooLargeError, projectLimits } from './limits'
import { messages } from './messages'
import type { ProjectNode, ProjectWarning } from './tree'
import type { PropertyValue } from './values'

/** The state that the loaders of one project share: usage of `projectLimits`, referents and warnings. */
export class ReadContext {
  warnings: ProjectWarning[] = []
  private readonly usage = { files: 0, megabytes: 0, instances: 0, propertyValues: 0, decompressedMegabytes: 0 }
  private referentCount = 0

  /** Call this before allocating. Throws if the total exceeds the limit. */
  addUsage(resource: keyof typeof this.usage, amount: number): void {
    this.usage[resource] += amount
    if (this.usage[resource] <= projectLimits[resource]) return
    if (resource === 'files' || resource === 'megabytes') throw createProjectTooLargeError()
    const { instances, propertyValues, decompressedMegabytes } = projectLimits
    throw new UserError(messages.contentTooLarge(instances, propertyValues, decompressedMegabytes))
  }

  createReference(target: ProjectNode): PropertyValue {
    target.referent ??= ++this.referentCount
    return { type: 'Ref', value: target.referent }
  }

  /** A pipe or a device reads as empty, because reading it could block. */
  async readBytes(file: string): Promise<Buffer> {
    const stats = await stat(file)
    this.addUsage('megabytes', stats.size / 2 ** 20)
    return stats.isFile() ? readFile(file) : Buffer.alloc(0)
  }
}
