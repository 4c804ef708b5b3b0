import { getOverallVerdict, type CriterionVerdicts } from '../../test-plans/checkers/combine'
import type { CheckVerdict, Evidence, Finding, TimelineEvent } from '../../test-plans/model/evidence'
import { coreCriterionNames, verdictNames } from '../../test-plans/model/messages'
import { coreCriteria } from '../../test-plans/model/plan'
import { messages } from './messages'
import { t, toSingleLine } from './terminal'

const verdictSymbols = { pass: '✓', fail: '✗', inconclusive: '?', notApplicable: '-', warning: '!' }

export function formatVerdictLine(verdict: CheckVerdict, subject: string): string {
  return `${verdictSymbols[verdict]} ${subject}: ${t(verdictNames[verdict])}`
}

export function formatCriteriaLines(criteria: CriterionVerdicts): string[] {
  return coreCriteria.map((id) => formatVerdictLine(criteria[id], t(coreCriterionNames[id])))
}

function formatEventLine({ server, at: timestamp, label, place: sourceLocation }: TimelineEvent): string {
  return `${toSingleLine(server)} ${timestamp.toFixed(1).padStart(6)} s  ${toSingleLine(t(label) + (sourceLocation ? ` (${sourceLocation})` : ''))}`
}

/** Formats a finding's sentence, witness and fix, indented for output below the drill's verdict line. */
export function formatFindingLines({ severity, sentence, witness, fix }: Finding): string[] {
  return [
    `  ${verdictSymbols[severity]} ${toSingleLine(t(sentence))}`,
    ...witness.map((event) => `      ${formatEventLine(event)}`),
    `    ${t(messages.fixLabel)}: ${t(fix)}`,
  ]
}

/** Determines the exit code and `verdict` in `--json`. A drill such as log hygiene can fail without any criterion. */
export function getCommandVerdict(
  criteria: CriterionVerdicts,
  drills: readonly Pick<Evidence, 'verdict'>[],
): ReturnType<typeof getOverallVerdict> {
  return drills.some(({ verdict }) => verdict === 'fail') ? 'fail' : getOverallVerdict(criteria)
}
