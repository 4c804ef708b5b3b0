import * as v from 'valibot'
import { fileHashSchema } from '../../../test-plans/model/evidence'
import { trashKinds } from '../../workspace/trash'

export const erasureTargetSchema = v.variant('kind', [
  /** A trashed item. */
  v.object({ kind: v.picklist(trashKinds), id: v.string() }),
  v.object({ kind: v.literal('attachment'), runId: v.string(), hash: fileHashSchema }),
  v.object({ kind: v.literal('removedFile'), hash: fileHashSchema }),
  /** Every trashed item and every removed file. */
  v.object({ kind: v.literal('trash') }),
])

export type ErasureTarget = v.InferOutput<typeof erasureTargetSchema>
