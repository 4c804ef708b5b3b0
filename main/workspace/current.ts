import { casesPerPart } from '../../test-plans/model/split-plan'
import type { RecordStore } from '../storage/record-store'
import type { EmitWorkspaceEvent } from './events'
import { Workspace } from './workspace'

let workspace: Workspace | undefined

/** Called again after a restore, so that every cache is discarded with the previous workspace. */
export function openWorkspace(store: RecordStore, emit: EmitWorkspaceEvent): void {
  workspace = new Workspace(store, emit)
}

export function getCurrentWorkspace(): Workspace {
  if (!workspace) throw new Error('getCurrentWorkspace was called before openWorkspace.')
  return workspace
}

/**
 * Returns the key prefixes that a window reads to open the run at `route`, or `undefined` if `route` is not a run or
 * the run has more than `casesPerPart` cases.
 */
export async function getStartupPrefixes(route: string): Promise<string[] | undefined> {
  const [, screen, runId] = route.split('/')
  const record = screen === 'runs' && runId ? await getCurrentWorkspace().runs.table.find(runId) : undefined
  if (!record || Object.values(record.summary.counts).reduce((sum, count) => sum + count) > casesPerPart) return
  return ['game/', `run/${record.id}`, `revision/${record.revision}`, `result/${record.id}/`]
}
