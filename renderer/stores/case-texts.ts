import { shallowRef } from 'vue'
import { casesPerPart, type CaseText } from '../../test-plans/model/split-plan'
import { api } from '../api'

export type CaseTextLookup = (caseIndex: number) => CaseText | undefined

/**
 * Looks up the case text that a large plan's skeleton omits. A part is fetched on first access, and reactive callers
 * rerun when it arrives.
 */
export function createCaseTextLookup(hash: string): CaseTextLookup {
  const parts = shallowRef(new Map<number, CaseText[]>())
  const requestedParts = new Set<number>()
  let queuedParts: number[] = []

  // Fetches in one batch, so that a search reruns once instead of once per part.
  async function fetchQueuedParts(): Promise<void> {
    const batch = queuedParts
    queuedParts = []
    try {
      const fetched = await Promise.all(
        batch.map(async (part) => [part, await api.plans.revisionText({ hash, part })] as const),
      )
      parts.value = new Map([...parts.value, ...fetched])
    } finally {
      for (const part of batch) requestedParts.delete(part)
    }
  }

  return (caseIndex) => {
    const part = Math.floor(caseIndex / casesPerPart)
    const texts = parts.value.get(part)
    if (!texts && !requestedParts.has(part)) {
      requestedParts.add(part)
      queuedParts.push(part)
      if (queuedParts.length === 1) void Promise.resolve().then(fetchQueuedParts)
    }
    return texts?.[caseIndex % casesPerPart]
  }
}
