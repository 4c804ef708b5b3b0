// Rojo's rules for mapping script file names to instances.

/** The script with this name becomes its directory's instance. */
export const initScriptName = 'init'

const scriptFilePattern = /^(.+?)(?:\.(server|client))?\.luau?$/i
const classNamesBySuffix = new Map([
  ['server', 'Script'],
  ['client', 'LocalScript'],
])

export interface RojoScript {
  name: string
  className: string
}

/** Returns undefined if `fileName` is not a script. */
export function parseRojoFileName(fileName: string): RojoScript | undefined {
  const [, name, suffix = ''] = scriptFilePattern.exec(fileName) ?? []
  if (name === undefined) return undefined
  return { name, className: classNamesBySuffix.get(suffix.toLowerCase()) ?? 'ModuleScript' }
}

export function formatRojoFileName({ name, className }: RojoScript): string {
  const suffix = classNamesBySuffix.keys().find((key) => classNamesBySuffix.get(key) === className)
  return suffix ? `${name}.${suffix}.luau` : `${name}.luau`
}
