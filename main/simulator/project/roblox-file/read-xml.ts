// Reads .rbxlx and .rbxmx files.
import { setImmediate } from 'node:timers/promises'
import { SaxesParser } from 'saxes'
import { UserError } from '../../../../test-plans/common/user-error'
import { checkDepth } from '../limits'
import { messages } from '../messages'
import type { ReadContext } from '../read-context'
import { createNode, type ProjectNode } from '../tree'
import { createCorruptFileError } from './byte-reader'
import { getScriptableName, isSharedStringNeeded, setProperty } from './properties'
import { parseXmlValue, type PropertyElement } from './xml-values'

/** The parser yields to the event loop after each slice, so that the app stays responsive. */
const sliceLength = 1 << 17

/** The parser leaves a reference to a control character undecoded. */
function decodeControlCharacters(text: string): string {
  if (!text.includes('&#')) return text
  return text.replace(/&#([12]?\d|3[01]);/g, (_, code: string) => String.fromCharCode(Number(code)))
}

/** Returns the top-level instances of a place or model in Roblox's XML format. */
export async function readRobloxXml(xml: string, context: ReadContext): Promise<ProjectNode[]> {
  if (!/^\s*</.test(xml)) throw new UserError(messages.notRobloxFile)
  const root = createNode('', '')
  const openNodes = [root]
  const openElementNames: string[] = []
  const scriptableNames = new Map<string, string | undefined>()
  const nodesByReferent = new Map<string, ProjectNode>()
  const sharedStrings = new Map<string, string>()
  /** References and shared strings can precede their targets. */
  const deferredProperties: { node: ProjectNode; element: PropertyElement }[] = []
  let leafTexts: string[] = []
  /** The text of the open element, or undefined once it has had a child element. */
  let text: string | undefined

  function appendText(chunk: string): void {
    if (text !== undefined) text += chunk
  }

  function addProperty(type: string, serializedName: string): void {
    if (!scriptableNames.has(serializedName)) scriptableNames.set(serializedName, getScriptableName(serializedName))
    const name = scriptableNames.get(serializedName)
    if (name === undefined) return
    context.addUsage('propertyValues', 1)
    const node = openNodes.at(-1)!
    const element = { type, name, texts: leafTexts }
    if (type === 'Ref' || (type === 'SharedString' && isSharedStringNeeded(name))) {
      deferredProperties.push({ node, element })
    } else {
      const value = parseXmlValue(element, node.className)
      if (value !== undefined) setProperty(node, name, value, context)
    }
  }

  const parser = new SaxesParser()
  parser.on('opentag', ({ name, attributes }) => {
    if (openElementNames.length === 0 && name !== 'roblox') throw new UserError(messages.notRobloxFile)
    if (name === 'Item') {
      context.addUsage('instances', 1)
      checkDepth(openNodes.length)
      const node = createNode(attributes.class ?? '', attributes.class ?? '')
      if (attributes.referent) nodesByReferent.set(attributes.referent, node)
      openNodes.at(-1)!.children.push(node)
      openNodes.push(node)
    }
    if (openElementNames.at(-1) === 'Properties') leafTexts = []
    openElementNames.push(name)
    text = ''
  })
  parser.on('text', (chunk) => appendText(decodeControlCharacters(chunk)))
  parser.on('cdata', appendText)
  parser.on('closetag', ({ name, attributes }) => {
    openElementNames.pop()
    const parentName = openElementNames.at(-1)
    if (parentName === 'SharedStrings') sharedStrings.set(attributes.md5 ?? '', text ?? '')
    else if (text !== undefined) leafTexts.push(text)
    text = undefined
    if (name === 'Item') openNodes.pop()
    else if (parentName === 'Properties') {
      addProperty(name, attributes.name ?? '')
      leafTexts = []
    }
  })
  // Studio writes control characters as references that XML 1.0 forbids.
  parser.on('error', ({ message }) => {
    if (!/malformed character entity|disallowed character/.test(message)) throw createCorruptFileError(message)
  })
  for (let offset = 0; offset < xml.length; offset += sliceLength) {
    parser.write(xml.slice(offset, offset + sliceLength))
    await setImmediate()
  }
  parser.close()

  for (const { node, element } of deferredProperties) {
    const key = element.texts[0]?.trim() ?? ''
    if (element.type === 'Ref') {
      const target = nodesByReferent.get(key)
      if (target) setProperty(node, element.name, context.createReference(target), context)
    } else {
      const base64 = sharedStrings.get(key)
      if (base64 === undefined) throw createCorruptFileError(`unknown shared string "${key}"`)
      context.addUsage('decompressedMegabytes', base64.length / 2 ** 20)
      setProperty(node, element.name, Buffer.from(base64, 'base64'), context)
    }
  }
  return root.children
}
