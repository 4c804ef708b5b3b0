import { decodeHTML } from 'entities'
import * as v from 'valibot'
import { readSeconds } from '../../model/parse-values'
import type { Step } from '../../model/plan'

const htmlTagPattern =
  /<\/?(?:p|div|br|ul|ol|li|b|i|u|strong|em|span|a|code|pre|h\d|table|tbody|tr|t[dh])(?:\s[^<>]*)?\/?>/gi
// Only a closing tag or <br> identifies HTML. An unclosed <b> or <code> is more likely literal text in a step.
const htmlMarkupPattern = /<\/(?:p|div|li|b|strong|em|span|a|code|pre)>|<br\s*\/?>/i

/** TestRail's rich text cells are HTML. */
export function stripHtml(cell: string): string {
  if (!htmlMarkupPattern.test(cell)) return cell
  let itemNumber: number | undefined
  const text = cell.replace(htmlTagPattern, (tag) => {
    const name = /[/\w]+/.exec(tag)?.[0].toLowerCase() ?? ''
    if (name === 'ol' || name === 'ul') itemNumber = name === 'ol' ? 0 : undefined
    if (name === 'li') {
      if (itemNumber === undefined) return '\n- '
      itemNumber++
      return `\n${itemNumber}. `
    }
    if (/^(br\/?|\/(p|div|ol|ul|pre|tr|h\d))$/.test(name)) return '\n'
    return /^\/t[dh]$/.test(name) ? ' ' : ''
  })
  return decodeHTML(text).replaceAll('\u00A0', ' ').trim()
}

const numberedLinePattern = /^[ \t]*(?:step ?)?(\d{1,3})(?:[.):]|단계[.:]?)(?!\d)[ \t]*/gim

/** Parses a numbered list such as "1. a\n2. b" into its items by number. Returns `undefined` for any other `cell`. */
function parseNumberedList(cell: string): Map<number, string> | undefined {
  const [prefix, ...tokens] = cell.split(numberedLinePattern)
  if (prefix !== '' || tokens.length === 0) return undefined
  const items = new Map<number, string>()
  for (let index = 0; index < tokens.length; index += 2)
    items.set(Number(tokens[index]), tokens[index + 1]?.trim() ?? '')
  return items.size * 2 === tokens.length ? items : undefined
}

/** Splits a `step` whose cells contain several steps. `hasStepPerLine` also splits cells that are not numbered. */
export function splitSteps(step: Step, hasStepPerLine: boolean): Step[] {
  const numberLines = (cell: string) => new Map(cell.split('\n').map((line, index) => [index + 1, line.trim()]))
  const numberedActions = parseNumberedList(step.action)
  const actions = numberedActions ?? (hasStepPerLine ? numberLines(step.action) : undefined)
  if (!actions) return [step]
  const expectedResults = parseNumberedList(step.expected) ?? (hasStepPerLine ? numberLines(step.expected) : undefined)
  const isPaired = expectedResults && [...expectedResults.keys()].every((number) => actions.has(number))
  // An expected result that cannot be paired with the actions by number applies to the last step.
  return [...actions].map(([number, action], index) => {
    const isLast = index === actions.size - 1
    const expected = isPaired ? (expectedResults.get(number) ?? '') : isLast ? step.expected : ''
    return { action, expected, wait: isLast ? step.wait : '' }
  })
}

export function splitList(cell: string): string[] {
  const quoted = v.safeParse(v.pipe(v.string(), v.startsWith('['), v.parseJson(), v.array(v.string())), cell)
  if (quoted.success) return quoted.output
  return cell.split(/[,;\n]/).flatMap((item) => item.trim() || [])
}

/** Joins `items` with commas if that round-trips through `splitList`, and as JSON otherwise. */
export function joinList(items: readonly string[]): string {
  const joined = items.join(', ')
  return JSON.stringify(splitList(joined)) === JSON.stringify(items) ? joined : JSON.stringify(items)
}

/** Returns the seconds in canonical form, or a `{variable}`. Returns `undefined` if `cell` is neither. */
export function readWait(cell: string): string | undefined {
  const quoted = v.safeParse(v.pipe(v.string(), v.startsWith('"'), v.parseJson(), v.string()), cell)
  if (quoted.success) return quoted.output
  if (/^(\{\w+\})?$/.test(cell)) return cell
  return readSeconds(cell)?.toString()
}

/** The editor stores `wait` verbatim. A value that would not round-trip through `readWait` is written as JSON. */
export const writeWait = (wait: string): string => (readWait(wait) === wait ? wait : JSON.stringify(wait))
