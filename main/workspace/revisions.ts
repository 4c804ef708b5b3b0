import { UserError } from '../../test-plans/common/user-error'
import type { Plan } from '../../test-plans/model/plan'
import {
  casesPerPart,
  isSkeleton,
  joinPlan,
  splitPlan,
  type CaseText,
  type SplitPlan,
} from '../../test-plans/model/split-plan'
import { computeSha256 } from '../platform/hash'
import { messages } from './messages'
import { createPromiseCache } from './promise-cache'
import { getChunkKey, splitIntoChunks, type RecordReader } from './records'
import type { Transaction, WriteBatch } from './transaction'

const getTextKey = (hash: string, partIndex: number): string => getChunkKey(`revision/${hash}/`, partIndex)

/** Writes `plan` as a revision, and returns its hash. */
export function writeRevision(batch: WriteBatch, plan: Plan): string {
  const hash = computeSha256(JSON.stringify(plan))
  const { split, texts } = splitPlan(plan)
  batch.put(`revision/${hash}`, split)
  splitIntoChunks(texts, casesPerPart).forEach((part, partIndex) => batch.put(getTextKey(hash, partIndex), part))
  return hash
}

/** Immutable plans, addressed by the SHA-256 of their content. */
export class Revisions {
  private readonly planCache = createPromiseCache((hash) => this.readPlan(hash))

  constructor(private readonly store: RecordReader) {}

  private async readJson(key: string): Promise<string> {
    const json = await this.store.read(key)
    if (json === undefined) throw new UserError(messages.revisionMissing)
    return json
  }

  private async readPlan(hash: string): Promise<Plan> {
    const split = JSON.parse(await this.readSplitPlanJson(hash)) as SplitPlan
    const partCount = isSkeleton(split) ? Math.ceil(split.rows.length / casesPerPart) : 0
    const parts = Array.from(
      { length: partCount },
      async (_, partIndex) => JSON.parse(await this.readCaseTextJson(hash, partIndex)) as CaseText[],
    )
    return joinPlan(split, (await Promise.all(parts)).flat())
  }

  readSplitPlanJson(hash: string): Promise<string> {
    return this.readJson(`revision/${hash}`)
  }

  readCaseTextJson(hash: string, partIndex: number): Promise<string> {
    return this.readJson(getTextKey(hash, partIndex))
  }

  getPlan(hash: string): Promise<Plan> {
    return this.planCache.memo(hash)
  }

  /** Returns a plan that is sufficient for evaluating its cases. The case text of a large plan may be omitted. */
  async getPlanForEvaluation(hash: string): Promise<Plan> {
    return this.planCache.peek(hash) ?? joinPlan(JSON.parse(await this.readSplitPlanJson(hash)) as SplitPlan)
  }

  /** Writes and caches `plan`, and returns its hash. */
  put(transaction: Transaction, plan: Plan): string {
    const hash = writeRevision(transaction, plan)
    transaction.afterCommit(() => this.planCache.set(hash, Promise.resolve(plan)))
    return hash
  }
}
