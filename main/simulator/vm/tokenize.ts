/** Numbers are words too. Operators and whitespace are not reported. */
export interface Token {
  /** An interpolated string gives one `quotedString` for each section between its expressions. */
  kind: 'word' | 'comment' | 'quotedString' | 'longString'
  start: number
  end: number
}

const isWordCharacter = (character: string | undefined): boolean => character !== undefined && /\w/.test(character)

/** Returns the end of the long bracket that opens at `start`, or undefined if none opens there. */
function findLongBracketEnd(source: string, start: number): number | undefined {
  if (source[start] !== '[') return undefined
  let index = start + 1
  while (source[index] === '=') index++
  if (source[index] !== '[') return undefined
  const closing = `]${source.slice(start + 1, index)}]`
  const closingIndex = source.indexOf(closing, index)
  return closingIndex < 0 ? source.length : closingIndex + closing.length
}

/** Returns the index after the first unescaped character of `terminators` that follows `start`. */
function findStringEnd(source: string, start: number, terminators: string): number {
  for (let index = start + 1; index < source.length; index++) {
    if (terminators.includes(source[index]!)) return index + 1
    if (source[index] === '\\') index += source.startsWith('u{', index + 1) ? 2 : 1
  }
  return source.length
}

function findLineEnd(source: string, start: number): number {
  let index = start
  while (index < source.length && source[index] !== '\n' && source[index] !== '\r') index++
  return index
}

/** Splits Luau source as Luau's lexer does. Malformed source gives tokens too; the compiler reports the error. */
export function* tokenizeLuau(source: string): Generator<Token> {
  /** For each open brace, whether it starts an expression of an interpolated string. */
  const openBraces: boolean[] = []
  for (let start = 0, end; start < source.length; start = end) {
    const character = source[start]!
    end = start + 1
    if (isWordCharacter(character)) {
      while (isWordCharacter(source[end])) end++
      yield { kind: 'word', start, end }
    } else if (source.startsWith('--', start)) {
      end = findLongBracketEnd(source, start + 2) ?? findLineEnd(source, start)
      yield { kind: 'comment', start, end }
    } else if (character === '"' || character === "'") {
      end = findStringEnd(source, start, character)
      yield { kind: 'quotedString', start, end }
    } else if (character === '`' || (character === '}' && openBraces.pop())) {
      end = findStringEnd(source, start, '`{')
      if (source[end - 1] === '{') openBraces.push(true)
      yield { kind: 'quotedString', start, end }
    } else if (character === '{') {
      openBraces.push(false)
    } else if (character === '[') {
      end = findLongBracketEnd(source, start) ?? end
      if (end > start + 1) yield { kind: 'longString', start, end }
    }
  }
}
