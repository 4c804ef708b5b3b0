import { defineMessage, formatCount, joinMessages, type Language, type Message } from '../common/language'
import { sourceNames } from '../model/messages'
import type { Run } from '../model/run'
import { formatBuild } from './builds'
import type { CaseChange, ChangeKind, Comparison, ValueChange } from './compare-runs'

export const changeNames: Record<ChangeKind, Message> = {
  regressed: defineMessage('Regressed', '새로 실패'),
  stillFailing: defineMessage('Still failing', '계속 실패'),
  notRun: defineMessage('Not run', '실행 안 함'),
  fixed: defineMessage('Fixed', '해결됨'),
  added: defineMessage('Added', '추가됨'),
  removed: defineMessage('Removed', '삭제됨'),
  nowPassing: defineMessage('Now passing', '새로 통과'),
  stillPassing: defineMessage('Still passing', '계속 통과'),
}

export const comparisonMessages = {
  comparison: defineMessage('Comparison', '비교 결과'),
  before: defineMessage('Before', '이전'),
  after: defineMessage('After', '이후'),
  changed: defineMessage('What changed', '달라진 점'),
  definitionChanged: defineMessage('Definition changed', '정의 변경됨'),
  suiteError: defineMessage('Not run because of a suite error', '스위트 오류로 실행되지 않음'),
  carried: defineMessage('Carried over', '이전 결과 유지'),
  variables: defineMessage('Changed variables', '바뀐 변수'),
  noRelease: defineMessage('No release', '릴리스 없음'),
}

/** "1.4.0 (a1b2c3d)" */
export function formatRunName(run: Pick<Run, 'release' | 'build' | 'codeHash'>, language: Language): string {
  const build = formatBuild(run)
  return (run.release || comparisonMessages.noRelease[language]) + (build && ` (${build})`)
}

/** "Attempts 3 → 7" */
export function describeValueChange({ label, before, after, unit }: ValueChange): string {
  return `${label} ${before || '–'} → ${after || '–'}${unit && after ? ` ${unit}` : ''}`
}

/** Describes the differences other than the status. */
export function listChangeRemarks(change: CaseChange, language: Language): string[] {
  const { before, after, definitionChanged, measurements = [] } = change
  const remarks = measurements.map(describeValueChange)
  if (definitionChanged) remarks.push(comparisonMessages.definitionChanged[language])
  if (change.suiteError) remarks.push(comparisonMessages.suiteError[language])
  if (after?.carried) remarks.push(comparisonMessages.carried[language])
  if (before && after && before.source !== after.source && change.kind !== 'notRun') {
    remarks.push(`${sourceNames[before.source][language]} → ${sourceNames[after.source][language]}`)
  }
  return remarks
}

/** Summarizes the comparison. It always includes the count of cases not run, which qualifies "No case regressed". */
export function summarizeComparison({ counts, addedFailures: added }: Comparison): Message {
  const { regressed, fixed, stillFailing, notRun } = counts
  const sentences = [
    regressed > 0
      ? defineMessage(`${formatCount(regressed, 'case')} regressed.`, `케이스 ${regressed}개가 새로 실패했습니다.`)
      : defineMessage('No case regressed.', '기존 케이스 중 새로 실패한 것은 없습니다.'),
    added > 0 &&
      defineMessage(`${formatCount(added, 'added case')} failed.`, `추가된 케이스 ${added}개가 실패했습니다.`),
    stillFailing > 0 && defineMessage(`${stillFailing} still failing.`, `${stillFailing}개는 계속 실패합니다.`),
    notRun > 0 && defineMessage(`${notRun} not run.`, `${notRun}개는 실행하지 않았습니다.`),
    fixed > 0 && defineMessage(`${fixed} fixed.`, `${fixed}개는 해결되었습니다.`),
  ]
  return joinMessages(sentences, ' ')
}

/** Excludes cases that passed in both runs with the same definition and measurements. */
export function filterNotableChanges({ cases }: Comparison): CaseChange[] {
  return cases.filter((change) => change.kind !== 'stillPassing' || change.definitionChanged || change.measurements)
}
