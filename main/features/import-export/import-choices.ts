import * as v from 'valibot'
import { gameSchema } from '../../../test-plans/model/game'

/** The options that the user selects in the preview. They are ignored for a run file that has its own game. */
export const importChoicesSchema = v.object({
  /** Created if it does not exist. */
  game: gameSchema,
  /** The plan that a plan replaces, or that results are matched to. Empty for neither. */
  planId: v.string(),
  release: v.pipe(v.string(), v.trim()),
  build: v.pipe(v.string(), v.trim()),
  /** The run that the results follow in their release. Empty for first, and absent for the default position. */
  afterRunId: v.optional(v.string()),
})

export type ImportChoices = v.InferOutput<typeof importChoicesSchema>
