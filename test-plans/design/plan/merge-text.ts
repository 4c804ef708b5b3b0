import { diffArrays } from 'diff'

/** Replaces the base tokens in the range [`start`, `end`) with `tokens`. */
interface Edit {
  start: number
  end: number
  tokens: string[]
}

// A decimal number is one token, separate from a Korean unit that follows it.
const tokenize = (text: string): string[] => text.match(/\w+(?:\.\d+)?|[^]/gu) ?? []
/** A text with more changed tokens than this is treated as rewritten, and is not merged. */
const maxEditLength = 400

function computeEdits(base: string[], text: string): Edit[] | undefined {
  const changes = diffArrays(base, tokenize(text), { maxEditLength })
  const edits: Edit[] = []
  let baseIndex = 0
  for (const { added, removed, value } of changes ?? []) {
    const start = baseIndex
    if (!added) baseIndex += value.length
    if (!added && !removed) continue
    const adjacentEdit = edits.at(-1)?.end === start ? edits.pop() : undefined
    edits.push({
      start: adjacentEdit?.start ?? start,
      end: baseIndex,
      tokens: [...(adjacentEdit?.tokens ?? []), ...(added ? value : [])],
    })
  }
  return changes && edits
}

/** Three-way merge by token. Undefined if `mine` and `theirs` have conflicting edits. */
export function mergeText(base: string, mine: string, theirs: string): string | undefined {
  const tokens = tokenize(base)
  const myEdits = computeEdits(tokens, mine)
  const theirEdits = computeEdits(tokens, theirs)
  if (!myEdits || !theirEdits) return undefined
  const distinct = new Map([...myEdits, ...theirEdits].map((edit) => [JSON.stringify(edit), edit]))
  let merged = ''
  let previousEnd = -1
  for (const edit of [...distinct.values()].sort((a, b) => a.start - b.start)) {
    if (edit.start <= previousEnd) return undefined
    merged += [...tokens.slice(Math.max(previousEnd, 0), edit.start), ...edit.tokens].join('')
    previousEnd = edit.end
  }
  return merged + tokens.slice(Math.max(previousEnd, 0)).join('')
}
