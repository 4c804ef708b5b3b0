import { expect, test } from 'vitest'
import { createRun } from '../model/run'
import { findPreviousReleaseRun } from './baseline'

const createBaselineRun = (id, release, startedAt, fields) =>
  createRun({ id, release, startedAt, environment: 'studio', finishedAt: 9, ...fields })

test("the baseline is the previous release's last finished run of the same plan and kind", () => {
  const current = createBaselineRun('current', '1.10', 8)
  const runs = [
    createBaselineRun('older release', '1.2', 7),
    createBaselineRun('first try', '1.9', 1),
    createBaselineRun('expected', '1.9', 2, { environment: 'published' }),
    createBaselineRun('open', '1.9', 3, { finishedAt: undefined }),
    createBaselineRun('rehearsal', '1.9', 4, { environment: 'rehearsal' }),
    createBaselineRun('other plan', '1.9', 5, { planId: 'other' }),
    createBaselineRun('same release', 'v1.10', 6),
    createBaselineRun('later release', '2.0', 0),
    current,
  ]
  expect(findPreviousReleaseRun(current, runs).id).toBe('expected')
  expect(findPreviousReleaseRun(current, runs.toReversed()).id).toBe('expected')
  expect(findPreviousReleaseRun(runs[0], runs)).toBeUndefined()
})
