import { formatRojoFileName, initScriptName, parseRojoFileName } from '../../../test-plans/roblox/rojo'

const initFileName = formatRojoFileName({ name: initScriptName, className: 'ModuleScript' })

/** Luau's long strings and comments can end in `]]>`, which would end the section too. */
const formatCdata = (text: string): string => `<![CDATA[${text.replaceAll(']]>', ']]]]><![CDATA[>')}]]>`

function formatItem(
  className: string,
  name: string,
  referent: string,
  source: string | undefined,
  children: string,
): string {
  const script = source === undefined ? '' : `<ProtectedString name="Source">${formatCdata(source)}</ProtectedString>`
  return `<Item class="${className}" referent="${referent}">
<Properties><string name="Name">${name}</string>${script}</Properties>
${children}</Item>\n`
}

function formatDirectory(name: string, path: string, files: ReadonlyMap<string, string>): string {
  const descendantFiles = [...files.keys()].filter((file) => file.startsWith(path) && file !== path + initFileName)
  const childNames = new Set(descendantFiles.map((file) => file.slice(path.length).replace(/\/.*/, '')))
  const children = [...childNames].map((child) => {
    const source = files.get(path + child)
    if (source === undefined) return formatDirectory(child, `${path}${child}/`, files)
    const script = parseRojoFileName(child)!
    return formatItem(script.className, script.name, `RBX/${path}${child}`, source, '')
  })
  const source = files.get(path + initFileName)
  return formatItem(source === undefined ? 'Folder' : 'ModuleScript', name, `RBX/${path}`, source, children.join(''))
}

/** Serializes `files` as a Roblox XML model (.rbxmx), with the instances that Rojo would create from them. */
export function serializeModel(name: string, files: ReadonlyMap<string, string>): string {
  return `<roblox version="4">\n${formatDirectory(name, '', files)}</roblox>\n`
}
