import * as v from 'valibot'
import { languages } from '../../../test-plans/common/language'
import { sheetSchema } from '../../../test-plans/design/sheet'
import { readSheet, saveSheet } from '../../features/design/sheets'
import { defineHandler } from '../handler'

const gameId = v.string()
const language = v.picklist(languages)

export const designHandlers = {
  open: defineHandler({ gameId }, ({ gameId }, { workspace }) => workspace.read(() => readSheet(workspace, gameId))),
  save: defineHandler({ gameId, sheet: sheetSchema }, ({ gameId, sheet }, { workspace }) =>
    saveSheet(workspace, gameId, sheet),
  ),
  proposePlan: defineHandler({ gameId, language }, async ({ gameId, language }, { workspace }) =>
    (await import('../../features/design/generated-plan')).proposePlan(workspace, gameId, language),
  ),
  acceptPlan: defineHandler(
    { gameId, language, token: v.string() },
    async ({ gameId, language, token }, { workspace }) =>
      (await import('../../features/design/generated-plan')).acceptPlan(workspace, gameId, language, token),
  ),
  contradictions: defineHandler({ runId: v.string() }, async ({ runId }, { workspace }) =>
    (await import('../../features/design/run-design')).findRunContradictions(workspace, runId),
  ),
  exportSheet: defineHandler({ gameId, format: v.picklist(['yaml', 'json']) }, async ({ gameId, format }, context) =>
    (await import('../../features/design/sheet-files')).exportSheet(context, gameId, format),
  ),
  exportAdapter: defineHandler({ gameId }, async ({ gameId }, context) =>
    (await import('../../features/design/sheet-files')).exportAdapter(context, gameId),
  ),
  chooseSheet: defineHandler({}, async (_args, context) =>
    (await import('../../features/design/sheet-files')).chooseSheet(context),
  ),
}
