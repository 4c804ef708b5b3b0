import type { Message } from '../../test-plans/common/language'
import { UserError } from '../../test-plans/common/user-error'
import { messages } from './messages'

/**
 * Returns the first of `extensions` that `file` ends with. `contentName` is the subject of the error if none matches.
 */
export function matchExtension<Extension extends string>(
  file: string,
  extensions: readonly Extension[],
  contentName: Message,
): Extension {
  const extension = extensions.find((candidate) => file.toLowerCase().endsWith(candidate))
  if (extension) return extension
  const choices = extensions.join(', ')
  throw new UserError(messages.unsupportedExtension(contentName, choices))
}
