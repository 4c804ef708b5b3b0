import { randomUUID } from 'node:crypto'
import type { Language, Message } from '../../../test-plans/common/language'
import { drillNames, environmentNames } from '../../../test-plans/model/messages'
import { createCase, type Plan } from '../../../test-plans/model/plan'
import { createResult, createRun, type Run, type RunDocument } from '../../../test-plans/model/run'
import { messages } from './messages'
import type { DrillResult, Rehearsal } from './rehearse'

/** Describes how many seeds failed, and the trial's size before and after shrinking. */
export function describeSeedFailures({ evidence, representativeTrial }: DrillResult): Message | undefined {
  const { seedsTried, failingSeeds, seed } = evidence.rehearsal!
  const seedsFailed = failingSeeds.length
  if (seedsFailed === 0 || !representativeTrial) return undefined
  return messages.seedFailures(
    seedsFailed,
    seedsTried,
    seed,
    messages.trialSize(representativeTrial.before),
    messages.trialSize(representativeTrial.after),
  )
}

/** A drill that the plan has no case for gets an optional one, so that its failure still counts. */
function addMissingDrillCases(plan: Plan, { drills }: Rehearsal, language: Language): Plan {
  const added = drills
    .map(({ evidence }) => evidence.drill)
    .filter((drill) => !plan.cases.some((testCase) => testCase.drill === drill))
    .map((drill) => {
      const title = drillNames[drill][language]
      const section = environmentNames.rehearsal[language]
      return createCase({ id: `rehearsed-${drill}`, title, section, drill, required: false })
    })
  return { ...plan, cases: [...plan.cases, ...added] }
}

/** A run of the plan, with each drill's evidence on the cases that name that drill, and the traces that it refers to. */
export function createRehearsalRun(
  rehearsal: Rehearsal,
  basePlan: Plan,
  fields: Partial<Run> & Pick<Run, 'startedAt'>,
  language: Language,
): Omit<RunDocument, 'game'> & { files: Map<string, Uint8Array> } {
  const plan = addMissingDrillCases(basePlan, rehearsal, language)
  const files = new Map<string, Uint8Array>()
  const results = plan.cases.flatMap(({ id, drill }) => {
    const result = rehearsal.drills.find(({ evidence }) => evidence.drill === drill)
    if (!result) return []
    const { evidence, representativeTrial } = result
    if (evidence.trace && representativeTrial) files.set(evidence.trace, Buffer.from(representativeTrial.outcome.trace))
    const hasNothingToTest = evidence.verdict === 'notApplicable' && evidence.findings.length === 0
    return createResult(id, {
      evidence: [evidence],
      notes: describeSeedFailures(result)?.[language] ?? '',
      ...(hasNothingToTest && { setAside: { kind: 'notApplicable', reason: messages.nothingToTest[language] } }),
    })
  })
  const run = createRun({ ...fields, id: randomUUID(), environment: 'rehearsal', codeHash: rehearsal.codeHash })
  return { run, plan, results, files }
}
