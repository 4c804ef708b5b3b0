import { UserError } from '../common/user-error'
import { messages } from './messages'

const maxMegabytes = 100

export function assertAttachmentSize(name: string, size: number): void {
  if (size <= maxMegabytes * 2 ** 20) return
  throw new UserError(messages.attachmentTooLarge(name, maxMegabytes))
}
