import MarkdownIt, { type Token } from 'markdown-it'
import { UserError } from '../../common/user-error'
import { createIdAllocator, deriveIdFromTitle } from '../../model/ids'
import type { Plan, Step } from '../../model/plan'
import { checkCount, checkNesting, formatLimits } from '../limits'
import { readJson } from '../validate'
import { metadataPattern, restoreTrailingNewline } from './markdown-metadata'
import { messages } from './messages'
import { deserializePlan } from './plan-file'

/** A node of the document's block tree. `start` and `end` are zero-based line indexes, and `end` is exclusive. */
interface Block {
  token: Token
  start: number
  end: number
  children: Block[]
}

// markdown-it silently drops text beyond `maxNesting`, so `formatLimits.nesting` must be reached first.
const markdown = new MarkdownIt({ html: true, maxNesting: formatLimits.nesting + 10 })
const inlineMarkdown = new MarkdownIt()
const listMarker = /^\s*(?:[-*+]|\d+[.)])(?: {1,4}(?=\S)|\s|$)/
const checkbox = /^\[[ xX]?\](?:\s+|$)/
const expectedLabel = /^(?:[-*+] +)?[*_]*(?:expected(?: results?)?|(?:기대|예상) ?결과)[*_]*[ \t]*:[*_]*/im

function parseBlocks(text: string): Block[] {
  const tokens: Token[] = []
  markdown.block.parse(text, markdown, {}, tokens)
  const root: Block[] = []
  const stack = [root]
  for (const token of tokens) {
    const [start = 0, end = 0] = token.map ?? []
    const block = { token, start, end, children: [] }
    if (token.nesting < 0) stack.pop()
    else stack.at(-1)?.push(block)
    if (token.nesting > 0) {
      stack.push(block.children)
      checkNesting(stack.length, start + 1)
    }
  }
  return root
}

const isList = ({ token }: Block): boolean => token.type.endsWith('_list_open')
const toPlainText = (inline: string): string =>
  (inlineMarkdown.parseInline(inline, {})[0]?.children ?? [])
    .map(({ content, type }) => (type.endsWith('break') ? ' ' : content))
    .join('')
    .trim()
const stripBlockquote = (text: string): string => (/^(?!>)./m.test(text) ? text : text.replace(/^> ?/gm, ''))

/** Returns a list item's lines without its marker and indentation. */
function getItemLines(lines: string[], { start, end }: Block): string[] {
  const width = listMarker.exec(lines[start] ?? '')?.[0].length ?? 0
  const indentation = new RegExp(`^(?:\\t+| {0,${width}})`)
  return lines.slice(start, end).map((line, index) => (index === 0 ? line.slice(width) : line.replace(indentation, '')))
}

function parseStep(text: string, isVerbatim: boolean): Omit<Step, 'wait'> {
  const arrow = isVerbatim || text.includes('\n') ? null : / (?:→|->|=>) /.exec(text)
  const divider = expectedLabel.exec(text) ?? arrow
  if (!divider) return { action: text, expected: '' }
  return { action: text.slice(0, divider.index).trim(), expected: text.slice(divider.index + divider[0].length).trim() }
}

function readMetadata(lines: string[]): Record<string, unknown> | undefined {
  const json = lines.map((line) => metadataPattern.exec(line)?.[1]).find(Boolean)
  return json === undefined ? undefined : Object(readJson(json))
}

const extractProse = (lines: string[]): string =>
  stripBlockquote(
    lines
      .filter((line) => !metadataPattern.test(line))
      .join('\n')
      .trim(),
  )

/** Ignores the checkbox state, which is a past result and not part of the plan. */
function parseCase(lines: string[], item: Block, section: string): Record<string, unknown> {
  const ownLines = getItemLines(lines, item)
  const stepItems = item.children.filter(isList).flatMap(({ children }) => children)
  const isInStep = new Array<boolean>(ownLines.length).fill(false)
  for (const { start, end } of stepItems) isInStep.fill(true, start - item.start, end - item.start)
  const titleLineCount = Math.max(1, (item.children[0]?.end ?? 0) - item.start)
  const bodyLines = ownLines.filter((_, index) => index >= titleLineCount && !isInStep[index])
  const metadata = readMetadata(bodyLines)
  const { waits, breaks, ...metadataFields } = metadata ?? {}
  const head = parseStep(ownLines.slice(0, titleLineCount).join('\n').replace(checkbox, ''), Boolean(metadata))
  const fullTitle = toPlainText(metadata ? (ownLines[0] ?? '').replace(checkbox, '') : head.action)
  const [label = '', bracketedId, prefixId] =
    (!metadata && /^(?:\[([\w.-]+)\]|([A-Z]+-?\d[\w.-]*):)\s+/.exec(fullTitle)) || []
  const title = fullTitle.slice(label.length)

  const steps = !metadata && head.expected ? [{ action: title, expected: head.expected }] : []
  for (const stepItem of stepItems) {
    const text = getItemLines(lines, stepItem).join('\n').trim()
    const step = parseStep(metadata ? text : text.replace(checkbox, ''), Boolean(metadata))
    const previousStep = steps.at(-1)
    if (!metadata && !step.action && previousStep && !previousStep.expected) previousStep.expected = step.expected
    else steps.push(step)
  }
  const stepsWithWaits = steps.map(({ action, expected }, index) => ({
    action: restoreTrailingNewline(action, 2 * index + 1, breaks),
    expected: restoreTrailingNewline(expected, 2 * index + 2, breaks),
    wait: Array.isArray(waits) ? waits[index] : undefined,
  }))
  // A bracketed word with no digit in it, such as [server], is a label that many cases share.
  const id = /\d/.test(bracketedId ?? '') ? bracketedId : prefixId
  return {
    id,
    ...metadataFields,
    title: id ? title : fullTitle,
    section,
    preconditions: restoreTrailingNewline(extractProse(bodyLines), 0, breaks),
    steps: stepsWithWaits,
  }
}

/** Headings are sections, list items with a checkbox are cases, and their nested items are steps. */
export function readPlanMarkdown(source: string, defaultTitle: string): Plan {
  const text = source
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00A0', ' ')
    .replace(/^---\n(?:\w.*\n)+---\n/, (frontMatter) => frontMatter.replace(/./g, ''))
  const lines = text.split('\n')
  const blocks = parseBlocks(text)
  const headings: string[] = []
  const cases: Record<string, unknown>[] = []
  const caseLines: number[] = []
  const otherLines: string[] = []
  const isCase = (item: Block): boolean => checkbox.test((lines[item.start] ?? '').replace(listMarker, ''))
  const containsCase = (item: Block): boolean => isCase(item) || item.children.some(containsCase)
  const getFirstText = (block: Block): string =>
    block.token.content || (block.children[0] ? getFirstText(block.children[0]) : '')

  function readList(list: Block, path: string[]): void {
    for (const item of list.children) {
      if (isCase(item)) {
        cases.push(parseCase(lines, item, path.filter(Boolean).join(' > ')))
        checkCount('cases', cases.length)
        caseLines.push(item.start + 1)
      } else if (containsCase(item)) {
        for (const nestedList of item.children.filter(isList))
          readList(nestedList, [...path, toPlainText(getFirstText(item))])
      } else otherLines.push(lines.slice(item.start, item.end).join('\n').trimEnd())
    }
  }

  const [titleBlock, secondTitle] = blocks.filter(({ token }) => token.tag === 'h1')
  const title = titleBlock && !secondTitle ? titleBlock : undefined
  for (const block of blocks) {
    if (block === title) continue
    if (block.token.type === 'heading_open') {
      headings.length = Number(block.token.tag.slice(1))
      headings.push(toPlainText(getFirstText(block)))
    } else if (isList(block)) readList(block, headings)
    else otherLines.push('', lines.slice(block.start, block.end).join('\n'))
  }

  const metadata = readMetadata(otherLines)
  const { breaks, ...settings } = metadata ?? {}
  if (cases.length === 0 && !metadata) {
    throw new UserError(messages.noChecklistItems)
  }
  const allocateId = createIdAllocator(cases.map(({ id }) => String(id ?? '')))
  for (const testCase of cases) testCase.id ??= allocateId(deriveIdFromTitle(String(testCase.title)))
  const head = {
    title: title ? toPlainText(getFirstText(title)) : defaultTitle,
    description: restoreTrailingNewline(extractProse(otherLines), 0, breaks),
  }
  return deserializePlan({ ...settings, ...head, cases }, ([, index]) => caseLines[Number(index)])
}
