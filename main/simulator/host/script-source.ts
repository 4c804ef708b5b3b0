// Transformations of a script's source. Each preserves its line numbers.
import { tokenizeLuau, type Token } from '../vm/tokenize'

function replaceTokens(source: string, replace: (text: string, token: Token) => string): string {
  let result = ''
  let copiedEnd = 0
  for (const token of tokenizeLuau(source)) {
    result += source.slice(copiedEnd, token.start) + replace(source.slice(token.start, token.end), token)
    copiedEnd = token.end
  }
  return result + source.slice(copiedEnd)
}

function quoteLongString(text: string): string {
  const bracketLength = text.indexOf('[', 1) + 1
  const content = text.slice(bracketLength, -bracketLength).replaceAll('\r\n', '\n')
  // A long string drops the line break that directly follows its opening bracket.
  const droppedBreak = content.startsWith('\n') ? '\n' : ''
  const escaped = content.slice(droppedBreak.length).replace(/[\\"\n]/g, '\\$&')
  return `${droppedBreak}"${escaped.replaceAll('\r', '\\r')}"`
}

/** The compiler takes a C string. NUL becomes an escape in a literal, and elsewhere another invalid character. */
export function escapeNulCharacters(source: string): string {
  if (!source.includes('\0')) return source
  return replaceTokens(source, (text, { kind }) => {
    if (kind === 'comment' || !text.includes('\0')) return text
    return (kind === 'longString' ? quoteLongString(text) : text).replaceAll('\0', '\\000')
  }).replaceAll('\0', '\x01')
}

/** Adds the calls of runtime/LoopMonitor.luau to every loop. `registerLoop` returns the id of the loop at `line`. */
export function addLoopMonitoring(source: string, registerLoop: (line: number) => number): string {
  /** The ids of the `while` and `for` loops whose `do` has not been reached. */
  const pendingLoopIds: number[] = []
  let line = 1
  let scannedEnd = 0
  return replaceTokens(source, (text, { start }) => {
    if (text === 'do' && pendingLoopIds.length > 0) return `do __iterateLoop(${pendingLoopIds.pop()});`
    if (text !== 'while' && text !== 'for' && text !== 'repeat') return text
    for (; scannedEnd < start; scannedEnd++) if (source[scannedEnd] === '\n') line++
    const loopId = registerLoop(line)
    if (text === 'repeat') return ` __enterLoop(${loopId}); repeat __iterateLoop(${loopId});`
    pendingLoopIds.push(loopId)
    return ` __enterLoop(${loopId}); ${text}`
  })
}

/**
 * Wraps `source` in a function, so that each run has its own closure and environment. The compiler inlines the global
 * `type` and `typeof`, so the simulated ones are locals. The probe keeps the native `type`.
 */
export function wrapScript(source: string, isInternal: boolean): string {
  return `local ${isInternal ? 'typeof' : 'typeof, type'} = ...; return (function(...) ${source}\nend)`
}
