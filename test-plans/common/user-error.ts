import { defineMessage, type Message } from './language'
import { messages } from './messages'

/** A failure that the user can act on. Any other error is a bug or a system fault. */
export class UserError extends Error {
  readonly text: Message

  constructor(text: Message, options?: ErrorOptions) {
    super(text.en, options)
    this.name = 'UserError'
    this.text = text
  }
}
const systemErrorMessages = new Map<unknown, Message>([
  ['ENOENT', messages.notFound],
  ['ENOTDIR', messages.notDirectory],
  ['EISDIR', messages.isDirectory],
  ['ENAMETOOLONG', messages.nameTooLong],
  ['EBUSY', messages.fileBusy],
  ['EROFS', messages.readOnly],
  ['EACCES', messages.permissionDenied],
  ['EPERM', messages.permissionDenied],
  ['ENOSPC', messages.diskFull],
  ['EDQUOT', messages.diskFull],
])

/** Returns the localized, user-facing message for any thrown value. */
export function getErrorMessage(error: unknown): Message {
  if (error instanceof UserError) return error.text
  const { code, path, message } = Object(error) as Record<string, string | undefined>
  const cause = systemErrorMessages.get(code)
  if (!cause) return messages.unexpectedError(message ?? String(error))
  const prefix = path ? `${path}: ` : ''
  return defineMessage(prefix + cause.en, prefix + cause.ko)
}
