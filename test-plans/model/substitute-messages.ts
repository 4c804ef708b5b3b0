import { defineMessage, formatInteger, type Message } from '../common/language'
import type { RehearsalNote } from './evidence'

const maxListedNames = 20

const labels = {
  missingPaths: defineMessage('Missing, so read as empty', '없어서 빈 것으로 처리한 경로'),
  placeholders: defineMessage(
    'Not in the project, so replaced by placeholders',
    '프로젝트에 없어 임시 인스턴스로 대체',
  ),
  defaults: defineMessage('Not simulated, so given default values', '시뮬레이션하지 않아 기본값으로 대체'),
}

/** Returns one line for each kind of substitute that any of `notes` lists. */
export function describeSubstitutes(notes: readonly RehearsalNote[]): Message[] {
  return (['missingPaths', 'placeholders', 'defaults'] as const).flatMap((kind) => {
    const names = [...new Set(notes.flatMap((note) => note[kind] ?? []))]
    if (names.length === 0) return []
    const list = names.slice(0, maxListedNames).join(', ')
    const { en, ko } = labels[kind]
    if (names.length <= maxListedNames) return defineMessage(`${en}: ${list}`, `${ko}: ${list}`)
    const omittedCount = formatInteger(names.length - maxListedNames)
    return defineMessage(`${en}: ${list} and ${omittedCount} more`, `${ko}: ${list} 외 ${omittedCount}개`)
  })
}
