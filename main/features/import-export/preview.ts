import type { Message } from '../../../test-plans/common/language'
import { getErrorMessage } from '../../../test-plans/common/user-error'
import type { Encoding } from '../../../test-plans/formats/encodings'
import type { ColumnMapping } from '../../../test-plans/formats/plans/column-messages'
import { countMatches } from '../../../test-plans/formats/results/match'
import { countPlanItems, describePlan, describeResults } from '../../../test-plans/formats/summary'
import type { Plan } from '../../../test-plans/model/plan'
import type { RunDocument } from '../../../test-plans/model/run'
import type { ImportOrder } from '../../../test-plans/releases/import-order'
import type { CaseOutcome } from '../../../test-plans/verdicts/case'
import { evaluateRun } from '../../../test-plans/verdicts/run'
import { getAssignedIdPrefix } from '../../files/assign-results'
import type { FileContent, SheetContent } from '../../files/content'
import type { LoadedRun } from '../../files/loaded-run'
import { extractPlan } from '../../files/read'
import type { WorkspaceReader } from '../../workspace/workspace-reader'
import type { ImportChoices } from './import-choices'
import { loadImportOrder } from './import-order'
import { findMatchingGame } from './receive-run'
import { classifyVersion, type VersionRelation } from './run-versions'

export interface SheetPreview {
  /** `example` is the column's first non-empty cell. */
  columns: { header: string; example: string; field: ColumnMapping[number] }[]
  sheets?: SheetContent['sheets']
}

export interface ContentPreview {
  /** `results` is any run that has no game yet. */
  kind: 'plan' | 'results' | 'run'
  title: string
  summary: Message
  caseCount: number
  /** At most `maxPreviewCases`. For a run, failed cases come first. */
  cases: { id: string; title: string; steps: number; outcome?: CaseOutcome }[]
  /** The game's plans that the file could replace, or be matched to. */
  plans: { id: string; title: string; matched?: number }[]
  suggested: Omit<ImportChoices, 'game'>
  relation?: VersionRelation['kind']
  game?: { name: string; isNew: boolean }
  /** Present for `results`. */
  order?: ImportOrder
}

/** `sheet` is present even with a `problem`, because correcting the column mapping often resolves it. */
export interface ImportPreview {
  format?: string
  encoding?: Encoding
  sheet?: SheetPreview
  reading?: ContentPreview
  problem?: Message
}

const maxPreviewCases = 30
const truncateText = (text: string): string => text.slice(0, 200)

function createSheetPreview({ table, sheets }: SheetContent): SheetPreview {
  const columns = table.header.map((header, columnIndex) => ({
    header: truncateText(header),
    example: truncateText(table.rows.find(({ cells }) => cells[columnIndex]?.trim())?.cells[columnIndex] ?? ''),
    field: table.columns[columnIndex] ?? '',
  }))
  return { columns, sheets }
}

async function createPlanPreview(
  plan: Plan,
  rowCount: number | undefined,
  reader: WorkspaceReader,
  gameId = '',
): Promise<ContentPreview> {
  const plans = (await reader.plans.list(gameId)).map(({ id, head }) => ({ id, title: head.title }))
  return {
    kind: 'plan',
    title: plan.title,
    summary: describePlan(countPlanItems(plan, rowCount)),
    caseCount: plan.cases.length,
    cases: plan.cases
      .slice(0, maxPreviewCases)
      .map(({ id, title, steps }) => ({ id, title: truncateText(title), steps: steps.length })),
    plans,
    suggested: { planId: '', release: '', build: '' },
  }
}

async function suggestImportTarget(
  document: RunDocument,
  reader: WorkspaceReader,
  gameId = '',
): Promise<Partial<ContentPreview>> {
  const plans = []
  for (const { id, head } of await reader.plans.list(gameId)) {
    const matched = countMatches(document, await reader.plans.getDraft(id))
    if (matched > 0) plans.push({ id, title: head.title, matched })
  }
  plans.sort((a, b) => b.matched - a.matched)
  const runs = (await reader.runs.list(gameId)).map(({ run }) => run)
  const duplicate = runs.find(({ id }) => id.startsWith(getAssignedIdPrefix(document.run.id)))
  const { release, build } = duplicate ?? document.run
  const planId = plans.find(({ id }) => !duplicate || id === duplicate.planId)?.id ?? ''
  return {
    plans,
    suggested: { planId, release: release || (runs[0]?.release ?? ''), build },
    relation: duplicate && 'same',
  }
}

async function matchStoredRun(
  { document, history }: LoadedRun,
  reader: WorkspaceReader,
): Promise<Partial<ContentPreview>> {
  const { game, ...content } = document
  const storedGame = await findMatchingGame(reader, document)
  const { kind } = await classifyVersion(reader, { content, history })
  return { kind: 'run', relation: kind, game: { name: (storedGame ?? game).name, isNew: !storedGame } }
}

async function createRunPreview(
  run: LoadedRun,
  reader: WorkspaceReader,
  gameId = '',
  batchRunIds?: ReadonlySet<string>,
): Promise<ContentPreview> {
  const { document } = run
  const { cases, counts } = evaluateRun(document)
  const failedFirst = cases.toSorted((a, b) => Number(b.outcome === 'failed') - Number(a.outcome === 'failed'))
  return {
    kind: 'results',
    title: document.plan.title,
    summary: describeResults(counts),
    caseCount: cases.length,
    cases: failedFirst.slice(0, maxPreviewCases).map(({ testCase: { id, title, steps }, outcome }) => ({
      id,
      title: truncateText(title),
      steps: steps.length,
      outcome,
    })),
    plans: [],
    suggested: { planId: '', release: document.run.release, build: document.run.build },
    ...(await (document.game.id ? matchStoredRun(run, reader) : suggestImportTarget(document, reader, gameId))),
    order: document.game.id
      ? undefined
      : await loadImportOrder(reader, gameId, { run: document.run, hasFailure: counts.failed > 0 }, batchRunIds),
  }
}

export async function previewImport(
  content: FileContent,
  name: string,
  reader: WorkspaceReader,
  gameId?: string,
  batchRunIds?: ReadonlySet<string>,
): Promise<ImportPreview> {
  const { format, encoding } = content
  if ('run' in content) {
    const legacyEncoding = encoding?.startsWith('UTF') ? undefined : encoding
    return {
      format,
      encoding: legacyEncoding,
      reading: await createRunPreview(content.run, reader, gameId, batchRunIds),
    }
  }
  const sheet = content.kind === 'sheet' ? content : undefined
  const filePreview = { format, encoding, sheet: sheet && createSheetPreview(sheet) }
  try {
    return {
      ...filePreview,
      reading: await createPlanPreview(await extractPlan(content, name), sheet?.table.rows.length, reader, gameId),
    }
  } catch (error) {
    return { ...filePreview, problem: getErrorMessage(error) }
  }
}
