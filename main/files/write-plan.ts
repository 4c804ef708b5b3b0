import type { Language } from '../../test-plans/common/language'
import { UserError } from '../../test-plans/common/user-error'
import { writeCsv } from '../../test-plans/formats/csv'
import { planExtensions, type PlanExtension } from '../../test-plans/formats/output-formats'
import { serializePlan } from '../../test-plans/formats/plans/plan-file'
import { writePlanMarkdown } from '../../test-plans/formats/plans/write-markdown'
import { writePlanRows } from '../../test-plans/formats/plans/write-table'
import { writePlanYaml } from '../../test-plans/formats/plans/yaml'
import type { Plan } from '../../test-plans/model/plan'
import { withFileErrorContext } from '../platform/file-error-context'
import { writeFileAtomic } from '../platform/write-file-atomic'
import { matchExtension } from './extensions'
import { messages } from './messages'
import { writeWorkbook } from './workbook'

export const planWriters: Record<PlanExtension, (plan: Plan, language: Language) => string | Promise<Uint8Array>> = {
  '.yaml': writePlanYaml,
  '.yml': writePlanYaml,
  '.json': (plan) => `${JSON.stringify(serializePlan(plan), null, 2)}\n`,
  '.csv': (plan, language) => writeCsv(writePlanRows(plan, language)),
  '.xlsx': (plan, language) =>
    writeWorkbook({ name: messages.casesSheetName[language], cells: writePlanRows(plan, language) }),
  '.md': writePlanMarkdown,
}

/** The extension of `file` selects the format. */
export async function writePlanFile(file: string, plan: Plan, language: Language): Promise<void> {
  const content = await withFileErrorContext(file, async () => {
    if (/\.ctrf\.json$/i.test(file)) {
      throw new UserError(messages.planAsCtrf)
    }
    return planWriters[matchExtension(file, planExtensions, messages.planContentName)](plan, language)
  })
  await writeFileAtomic(file, content)
}
