import { UserError } from '../../../test-plans/common/user-error'
import { messages } from './messages'

export const projectLimits = {
  files: 50_000,
  megabytes: 300,
  depth: 100,
  instances: 500_000,
  propertyValues: 20_000_000,
  decompressedMegabytes: 512,
}

export function createProjectTooLargeError(): UserError {
  const { files, megabytes, depth } = projectLimits
  return new UserError(messages.projectTooLarge(files, megabytes, depth))
}

export function checkDepth(depth: number): void {
  if (depth > projectLimits.depth) throw createProjectTooLargeError()
}
