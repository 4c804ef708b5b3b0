// A run file records its release's verdict at export, so that no report of that file alone is better than it.
import * as v from 'valibot'
import { checkVerdicts, messageSchema } from '../../test-plans/model/evidence'
import type { ReleaseStatus } from '../../test-plans/releases/release-status'

export const releaseLimitSchema = v.object({
  name: v.string(),
  readiness: v.picklist(['notReady', 'incomplete', 'readyWithWaivers', 'ready']),
  headline: messageSchema,
  criteria: v.array(v.tuple([v.string(), v.picklist([...checkVerdicts, 'waived'])])),
})

type ReleaseLimit = v.InferOutput<typeof releaseLimitSchema>

/** Omits the release's other runs, which the file must not disclose. */
export function toReleaseLimit(status: ReleaseStatus | undefined): ReleaseLimit | undefined {
  if (!status) return undefined
  const { name, readiness, headline, criteria } = status
  return { name, readiness, headline, criteria }
}

export function toReleaseStatus(limit: ReleaseLimit): ReleaseStatus {
  return { ...limit, runIds: [], uncountedPasses: [], missingCases: [], hasPendingCases: false, blockingRuns: [] }
}
