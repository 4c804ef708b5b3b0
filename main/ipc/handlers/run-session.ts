import * as v from 'valibot'
import { caseEditSchema } from '../../../test-plans/model/result-edit'
import { cursorActionSchema } from '../../../test-plans/model/run-cursor'
import { broadcastCursor } from '../../desktop/cursor-events'
import { getRunSession } from '../../workspace/run-session'
import { defineHandler } from '../handler'

const id = v.string()

export const runSessionHandlers = {
  dispatch: defineHandler({ actionId: id, action: cursorActionSchema }, ({ actionId, action }, { workspace }) =>
    getRunSession(workspace).dispatch(action, (cursor) => broadcastCursor(cursor, actionId)),
  ),
  applyEdit: defineHandler(
    { runId: id, change: caseEditSchema, topic: v.optional(v.string()) },
    ({ runId, change, topic }, { workspace }) => getRunSession(workspace).applyEdit(runId, change, topic),
  ),
  stepHistory: defineHandler(
    { runId: id, direction: v.picklist(['undo', 'redo']) },
    ({ runId, direction }, { workspace }) => getRunSession(workspace).stepHistory(runId, direction, broadcastCursor),
  ),
  addTime: defineHandler(
    { runId: id, caseId: id, seconds: v.pipe(v.number(), v.finite(), v.minValue(0)) },
    ({ runId, caseId, seconds }, { workspace }) => getRunSession(workspace).addTime(runId, caseId, seconds),
  ),
}
