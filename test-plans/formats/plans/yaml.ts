import { Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml'
import { findFirstDuplicate } from '../../model/ids'
import type { Plan } from '../../model/plan'
import { checkNesting, checkSize, createLineError, formatLimits } from '../limits'
import { quoteValue, type LineFinder, type ValuePath } from '../validate'
import { messages } from './messages'
import { deserializePlan, serializePlan } from './plan-file'

/** Returns the offset of the key or item at `path`, or of its nearest ancestor if it is missing. */
function findOffset(document: Document, path: ValuePath): number {
  if (path.length === 0) return document.contents?.range?.[0] ?? 0
  const parent = document.getIn(path.slice(0, -1), true)
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
    : document.getIn(path, true)
  return (isNode(node) ? node.range?.[0] : undefined) ?? findOffset(document, path.slice(0, -1))
}

function parseYamlDocument(text: string): { document: Document; getLineNumber: (offset: number) => number } {
  const lineCounter = new LineCounter()
  // The failsafe schema reads scalars as strings, so the id 1.10 does not become the number 1.1.
  const options = {
    schema: 'failsafe',
    merge: true,
    prettyErrors: false,
    logLevel: 'error',
    uniqueKeys: false,
  } as const
  const document = parseDocument(text.replace(/\r(?!\n)/g, '\n'), { ...options, customTags: ['null'], lineCounter })
  return { document, getLineNumber: (offset) => lineCounter.linePos(offset).line }
}

/** Locates values in JSON `text`, which is also valid YAML. Parses lazily, because only errors need a line number. */
export function createLineFinder(text: string): LineFinder {
  return (path) => {
    if (text.length > formatLimits.yamlBytes) return undefined
    const { document, getLineNumber } = parseYamlDocument(text)
    return getLineNumber(findOffset(document, path))
  }
}

function toPlainValue(document: Document): unknown {
  try {
    return document.toJS()
  } catch (error) {
    throw createLineError(undefined, messages.invalidYaml((error as Error).message))
  }
}

/** Checks nesting depth and duplicate keys. Replaces the library's `uniqueKeys` option, which takes quadratic time. */
function checkKeys(document: Document, getLineNumber: (offset: number) => number): void {
  visit(document, {
    Collection(_key, node, ancestors) {
      const keys = isMap(node) ? node.items.map(({ key }) => key).filter(isScalar) : []
      const duplicate = keys[findFirstDuplicate(keys.map(String))]
      // A level is a collection and the pair that holds it.
      checkNesting(ancestors.length / 2, getLineNumber(node.range?.[0] ?? 0))
      if (!duplicate) return
      const key = quoteValue(String(duplicate))
      throw createLineError(getLineNumber(duplicate.range?.[0] ?? 0), messages.duplicateKey(key))
    },
  })
}

export function readYaml(text: string): { value: unknown; findLine: LineFinder } {
  checkSize(text.length, formatLimits.yamlBytes)
  const { document, getLineNumber } = parseYamlDocument(text)
  const [error] = document.errors
  if (error?.code === 'RESOURCE_EXHAUSTION') checkNesting(Infinity, getLineNumber(error.pos[0]))
  if (error) throw createLineError(getLineNumber(error.pos[0]), messages.invalidYaml(error.message))
  checkKeys(document, getLineNumber)
  return { value: toPlainValue(document) ?? {}, findLine: (path) => getLineNumber(findOffset(document, path)) }
}

export function readPlanYaml(text: string): Plan {
  const { value, findLine } = readYaml(text)
  return deserializePlan(value, findLine)
}

/** Lines are never folded, so that changing a word changes one line. */
export function writePlanYaml(plan: Plan): string {
  const document = new Document(serializePlan(plan), { aliasDuplicateObjects: false })
  visit(document, {
    Scalar(_key, scalar) {
      // In a block scalar, leading whitespace would be parsed as indentation.
      if (/^\s/.test(String(scalar.value))) scalar.type = 'QUOTE_DOUBLE'
    },
  })
  const yaml = document.toString({ lineWidth: 0, blockQuote: 'literal', doubleQuotedAsJSON: true })
  checkSize(yaml.length, formatLimits.yamlBytes)
  return yaml
}
