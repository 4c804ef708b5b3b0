import * as v from 'valibot'
import { languages } from '../../../test-plans/common/language'
import { papers } from '../../../test-plans/report/paper'

export const reportOptionsSchema = v.object({
  runId: v.string(),
  /** Empty for none. */
  baselineId: v.string(),
  language: v.picklist(languages),
  paper: v.picklist(papers),
  withDesign: v.boolean(),
})
export type ReportOptions = v.InferOutput<typeof reportOptionsSchema>
