import { SaxesParser } from 'saxes'
import { formatRojoFileName, initScriptName } from '../../test-plans/roblox/rojo'

/** Returns the scripts of a .rbxmx model by their Rojo file paths. */
export function readModel(xml: string) {
  const files = new Map<string, string>()
  const items = []
  let property
  const parser = new SaxesParser()
  function addText(text) {
    if (property) items.at(-1)[property] = (items.at(-1)[property] ?? '') + text
  }
  parser.on('text', addText)
  parser.on('cdata', addText)
  parser.on('opentag', ({ name, attributes }) => {
    property = attributes.name
    if (name !== 'Item') return
    if (items.length > 0) items.at(-1).hasChildren = true
    items.push({ className: attributes.class })
  })
  parser.on('closetag', (tag) => {
    property = undefined
    if (tag.name !== 'Item') return
    const path = items.map(({ Name }) => Name).join('/')
    const { className, hasChildren, Source } = items.pop()
    const name = hasChildren ? `${path}/${initScriptName}` : path
    if (className !== 'Folder') files.set(formatRojoFileName({ name, className }), Source)
  })
  parser.write(xml).close()
  return files
}
