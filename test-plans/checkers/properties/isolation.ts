import type { TraceEventOfType } from '../../trace/events'
import type { TraceIndex } from '../trace-index'
import { messages } from './messages'
import type { RawFinding } from './raw-finding'

// Must not match "DevProducts" (developer products), "Contest", "Stage" (of an obby) or "2v2".
const environmentMarkerPattern =
  /(?<![a-z])((dev(?!.?product)|development|test|testing|qa|staging|sandbox)(?![a-z])|(?<!\d)v\d)|개발|테스트/
const camelCaseBoundary = /(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g

function getQualifiedName({ store, scope }: TraceEventOfType<'open'>): string {
  return scope ? `${store}/${scope}` : store
}

function isMarked(name: string): boolean {
  return environmentMarkerPattern.test(name.replace(camelCaseBoundary, ' ').toLowerCase())
}

export function listStructureNames(traceIndex: TraceIndex): string[] {
  return [...new Set(traceIndex.getEvents('open').map(getQualifiedName))]
}

export function findUnmarkedNames(traceIndex: TraceIndex): string[] {
  return listStructureNames(traceIndex).filter((name) => !isMarked(name))
}

export function checkIsolation(traceIndex: TraceIndex): RawFinding[] {
  const unmarked = findUnmarkedNames(traceIndex)
  if (unmarked.length === 0) return []
  const listedNames = unmarked.slice(0, 10)
  const list = listedNames.join(', ') + (unmarked.length > listedNames.length ? ', …' : '')
  return [
    {
      rule: 'unmarked-name',
      severity: 'fail',
      sentence: messages.unmarkedNames(list),
      fix: messages.unmarkedNamesFix,
      witness: listedNames.map((name) => traceIndex.getEvents('open').find((open) => getQualifiedName(open) === name)),
    },
  ]
}
