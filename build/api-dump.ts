// Generates the simulator's table of Roblox classes, members and enums from the declarations in @rbxts/types.
import fs from 'node:fs'
import path from 'node:path'

const packageDirectory = 'node_modules/@rbxts/types'
const outputFile = 'main/simulator/runtime/instances/ApiDump.luau'
const yieldMarker = '@yields '

interface Declaration {
  name: string
  base?: string
  statements: string[]
}

/** Removes comments. A doc comment with the tag Yields is replaced by `yieldMarker`. */
function stripComments(source: string): string {
  return source
    .replaceAll('\r\n', '\n')
    .replace(/\/\*\*.*?\*\/\s*/gs, (comment) => (/\*\*Tags\*\*:.*\bYields\b/.test(comment) ? yieldMarker : ''))
    .replace(/^\s*\/\/.*$/gm, '')
}

/** Splits `text` at each `separator` outside brackets. */
function splitTopLevel(text: string, separator: string): string[] {
  const parts = ['']
  let depth = 0
  for (const [token] of text.matchAll(/=>|\w+|./gs)) {
    if ('{([<'.includes(token)) depth++
    else if ('})]>'.includes(token)) depth--
    if (token === separator && depth === 0) parts.push('')
    else parts[parts.length - 1] += token
  }
  return parts.map((part) => part.trim()).filter(Boolean)
}

function parseInterfaces(source: string): Declaration[] {
  const pattern = /^interface (\w+)(?:<[^\n]*?>)?(?: extends (\w+).*?)? \{(?:\}|\n(.*?)^\})$/gms
  return [...source.matchAll(pattern)].map(([, name = '', base, body = '']) => ({
    name: name === 'RBXObject' ? 'Object' : name,
    base: base === 'RBXObject' ? 'Object' : base,
    statements: splitTopLevel(body, ';'),
  }))
}

/** Reduces a TypeScript type to the names that select a default value. A tuple's are separated by commas. */
function simplifyType(type: string): string {
  const [first = 'void', ...alternatives] = splitTopLevel(type, '|')
  const [, tuple] = /^LuaTuple<\s*\[(.*)\]\s*>$/s.exec(first) ?? []
  if (tuple !== undefined) {
    return splitTopLevel(tuple, ',')
      .map((element) => simplifyType(element.replace(/^\w+\??: /, '')))
      .join(',')
  }
  const suffix = alternatives.includes('undefined') ? '?' : ''
  if (/^((Readonly)?(Array|Map|Set)<|Record<|Partial<|object$|[{[])/.test(first)) return `table${suffix}`
  if (/^("|(ContentId|ProtectedString|BinaryString)$)/.test(first)) return `string${suffix}`
  if (/^\d/.test(first)) return `number${suffix}`
  if (first === 'true' || first === 'false') return `boolean${suffix}`
  return (/^[\w.]+/.exec(first)?.[0] ?? 'unknown') + suffix
}

/** Returns the member's name and `KIND TYPE`, or undefined if `statement` declares no member of the engine. */
function parseMember(statement: string): [string, string] | undefined {
  const [signature = '', ...typeParts] = splitTopLevel(statement.replace(yieldMarker, ''), ':')
  const [, modifier, name, punctuation] = /^(?:(readonly|get|set) )?(\w+)(.?)/.exec(signature) ?? []
  const type = typeParts.join(': ')
  if (!name || name.startsWith('_nominal_') || type === 'never') return undefined
  if (modifier === 'set') return [name, `property ${simplifyType(/: (.*)\)$/s.exec(signature)![1]!)}`]
  if (modifier !== 'get' && (punctuation === '(' || punctuation === '<'))
    return [name, `${statement.startsWith(yieldMarker) ? 'yielding' : 'method'} ${simplifyType(type)}`]
  if (type.startsWith('RBXScriptSignal') || name === 'Changed') return [name, 'event void']
  if (/=>|^(T|Callback)\b/.test(type)) return [name, 'callback void']
  return [name, `property ${simplifyType(punctuation === '?' ? `${type} | undefined` : type)}`]
}

/** Merges declarations by name. Of a member's overloads, the first is kept. */
function mergeDeclarations(declarations: Declaration[]): Map<string, { base?: string; members: Map<string, string> }> {
  const merged = new Map<string, { base?: string; members: Map<string, string> }>()
  for (const { name, base, statements } of declarations) {
    const entry = merged.get(name) ?? { base, members: new Map<string, string>() }
    merged.set(name, entry)
    for (const member of statements.map(parseMember)) {
      if (member && !entry.members.has(member[0])) entry.members.set(...member)
    }
  }
  return merged
}

function formatEntry(name: string, header: string, rows: Iterable<[string, string]>): string {
  return `\t\t["${name}"] = "${[header, ...[...rows].map((row) => row.join(' '))].join(';')};",`
}

function formatEnums(source: string): string[] {
  return [...source.matchAll(/export namespace (\w+) \{(.*?)^ {4}\}/gms)].map(([, name = '', body = '']) => {
    const items = body.matchAll(/Name: "(\w+)";\s*Value: (-?\d+);/g)
    const legacyNames = body.matchAll(/export const (\w+): (?!\1;)(\w+);/g)
    const rows = [...items, ...legacyNames].map(([, item = '', value = '']): [string, string] => [item, value])
    return formatEntry(name, '', rows)
  })
}

/** Returns the Luau module that runtime/instances/Api.luau reads, which documents its format. */
export function generateApiDump(root: string): string {
  const readDeclarations = (file: string) =>
    stripComments(fs.readFileSync(path.join(root, packageDirectory, 'include', `${file}.d.ts`), 'utf8'))
  const interfaces = mergeDeclarations(
    ['generated/None', 'generated/PluginSecurity'].flatMap((file) => parseInterfaces(readDeclarations(file))),
  )
  const indexNames = ['Services', 'CreatableInstances', 'Instances', 'Objects']
  const [services, creatable] = indexNames.map((name) => interfaces.get(name)!.members)
  const classes = [...interfaces].filter(([name]) => !indexNames.includes(name))
  const returnTypes = new Set(classes.flatMap(([, { members }]) => [...members.values()].join(' ').split(/[ ,]/)))
  const records = [...mergeDeclarations(parseInterfaces(readDeclarations('roblox')))].filter(
    ([name]) => returnTypes.has(name) && /(?<!Tween)Info$|(Details|Status|Rules)$/.test(name),
  )
  const getCategory = (name: string) => (services!.has(name) ? 'service' : creatable!.has(name) ? 'creatable' : 'other')
  return [
    '--!strict',
    '-- Generated by build/api-dump.ts from @rbxts/types (MIT). Do not edit.',
    'return {',
    '\tclasses = {',
    ...classes.map(([name, { base = '-', members }]) => formatEntry(name, `${base} ${getCategory(name)}`, members)),
    '\t} :: { [string]: string },',
    '\trecords = {',
    ...records.map(([name, { members }]) => formatEntry(name, '', members)),
    '\t} :: { [string]: string },',
    '\tenums = {',
    ...formatEnums(readDeclarations('generated/enums')),
    '\t} :: { [string]: string },',
    '}\n',
  ].join('\n')
}

/** Writes the dump below `root`, unless it is newer than both the package and this generator. */
export function writeApiDumpIfStale(root: string): void {
  const getModificationTime = (file: string) =>
    fs.statSync(path.join(root, file), { throwIfNoEntry: false })?.ctimeMs ?? 0
  const inputTimes = [`${packageDirectory}/package.json`, 'build/api-dump.ts'].map(getModificationTime)
  if (getModificationTime(outputFile) > Math.max(...inputTimes)) return
  fs.writeFileSync(path.join(root, outputFile), generateApiDump(root))
}
