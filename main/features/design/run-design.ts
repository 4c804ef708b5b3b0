import type { Language, Message } from '../../../test-plans/common/language'
import { findContradictions } from '../../../test-plans/design/contradictions'
import { renderDesignSection } from '../../../test-plans/design/report-section'
import type { RunDocument } from '../../../test-plans/model/run'
import type { Workspace } from '../../workspace/workspace'
import { readRunSheet } from './sheets'

export async function findRunContradictions(workspace: Workspace, runId: string): Promise<Message[]> {
  const sheet = await readRunSheet(workspace, runId)
  return sheet.data.length === 0 ? [] : findContradictions(sheet, (await workspace.runs.readDocument(runId)).results)
}

/** Undefined while the game's sheet is empty. */
export async function loadReportDesign(
  workspace: Workspace,
  { run, results }: RunDocument,
  language: Language,
): Promise<ReturnType<typeof renderDesignSection> | undefined> {
  const sheet = await readRunSheet(workspace, run.id)
  return sheet.data.length === 0 ? undefined : renderDesignSection(sheet, results, language)
}
