import { UserError } from '../common/user-error'
import { messages } from './messages'

export const papers = ['A4', 'Letter'] as const
export type Paper = (typeof papers)[number]

const maxPdfCaseCount = 20_000

/** Above `maxPdfCaseCount` a PDF has about a thousand pages, and takes minutes to print. */
export function assertPrintable(caseCount: number): void {
  if (caseCount <= maxPdfCaseCount) return
  throw new UserError(messages.tooManyCasesForPdf(maxPdfCaseCount, caseCount))
}
