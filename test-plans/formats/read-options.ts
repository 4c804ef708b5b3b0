import type { Encoding } from './encodings'
import type { ColumnMapping } from './plans/column-messages'

/** The user's overrides for what is otherwise detected from the file. */
export interface ReadOptions {
  encoding?: Encoding
  sheet?: string
  columns?: ColumnMapping
}
