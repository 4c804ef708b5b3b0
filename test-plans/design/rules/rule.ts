import type { Message } from '../../common/language'
import type { DesignField } from '../fields'
import type { DataKind, DesignSheet } from '../sheet'

/** In descending order. A note names the inputs that a rule needs before it can be evaluated. */
export const severities = ['error', 'warning', 'note'] as const
export type Severity = (typeof severities)[number]

export interface Advice {
  rule: string
  severity: Severity
  /** Absent if the advice applies to the whole sheet. */
  data?: DataKind
  /** The field that the user should change. */
  field?: DesignField | 'store'
  sentence: Message
  fix: Message
  /** The URL of the relevant Roblox documentation. */
  link: string
}

export type DataRules = (data: DataKind, sheet: DesignSheet) => Iterable<Advice>
export type SheetRules = (sheet: DesignSheet) => Iterable<Advice>
