import { toLuauString } from '../../../test-plans/roblox/luau-literal'
import type { Workspace } from '../../workspace/workspace'
import { loadEvidenceTarget } from './evidence-target'

/** Builds the Luau statement that starts a case's drill, or all drills, with the run's settings and without HTTP. */
export async function buildConsoleCommand(workspace: Workspace, runId: string, caseId?: string): Promise<string> {
  const { cases, bounds } = await loadEvidenceTarget(workspace, runId)
  const drill = cases.find(({ testCase }) => testCase.id === caseId)?.testCase.drill || 'all'
  const settings = Object.entries(bounds).flatMap(([name, value]) => (value === undefined ? [] : `${name} = ${value}`))
  const table = settings.length > 0 ? `, { ${settings.join(', ')} }` : ''
  return `require(game.ServerScriptService.Storeproof).run(${toLuauString(drill)}${table})`
}
