import path from 'node:path'
import { UserError } from '../../test-plans/common/user-error'
import type { Plan } from '../../test-plans/model/plan'
import { withFileErrorContext } from '../platform/file-error-context'
import { readContent, type FileContent } from './content'
import type { LoadedRun } from './loaded-run'
import { messages } from './messages'
import { refreshRunFile } from './refresh-run-file'

export async function extractPlan(content: FileContent, file: string): Promise<Plan> {
  if (content.kind === 'plan') return content.plan
  if (content.kind !== 'sheet') {
    throw new UserError(messages.notAPlan)
  }
  const { readPlanTable } = await import('../../test-plans/formats/plans/read-table')
  return readPlanTable(content.table, path.parse(file).name)
}

/** Reads a plan in any supported format. */
export function readPlanFile(file: string): Promise<Plan> {
  return withFileErrorContext(file, async () => extractPlan(await readContent(file), file))
}

/** Reads a run file, or a results file in any supported format. */
export function readRunFile(file: string): Promise<LoadedRun> {
  return withFileErrorContext(file, async () => {
    const content = await readContent(file)
    if ('run' in content) return refreshRunFile(content.run)
    throw new UserError(messages.notARun)
  })
}
