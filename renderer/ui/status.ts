import { Ban, CircleCheck, CircleDashed, CircleHelp, CircleMinus, CircleX, ShieldAlert, SkipForward } from '@lucide/vue'
import type { Component } from 'vue'
import type { Message } from '../../test-plans/common/language'
import { readinessNames, statusNames, verdictNames } from '../../test-plans/model/messages'
import type { CaseOutcome } from '../../test-plans/verdicts/case'
import type { Readiness } from '../../test-plans/verdicts/criteria'
import type { CriterionVerdict } from '../../test-plans/verdicts/vote-counts'

export type AnyStatus = CaseOutcome | CriterionVerdict | Readiness
export type Tone = 'pass' | 'fail' | 'warn' | 'neutral'

export const statusLabels: Record<AnyStatus, Message> = { ...statusNames, ...verdictNames, ...readinessNames }

export const statusStyles: Record<AnyStatus, { icon: Component; tone: Tone }> = {
  passed: { icon: CircleCheck, tone: 'pass' },
  pass: { icon: CircleCheck, tone: 'pass' },
  ready: { icon: CircleCheck, tone: 'pass' },
  failed: { icon: CircleX, tone: 'fail' },
  fail: { icon: CircleX, tone: 'fail' },
  notReady: { icon: CircleX, tone: 'fail' },
  blocked: { icon: Ban, tone: 'warn' },
  waived: { icon: ShieldAlert, tone: 'warn' },
  readyWithWaivers: { icon: ShieldAlert, tone: 'warn' },
  inconclusive: { icon: CircleHelp, tone: 'neutral' },
  incomplete: { icon: CircleDashed, tone: 'neutral' },
  untested: { icon: CircleDashed, tone: 'neutral' },
  skipped: { icon: SkipForward, tone: 'neutral' },
  notApplicable: { icon: CircleMinus, tone: 'neutral' },
}
