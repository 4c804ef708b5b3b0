// Decides which format a file has, and which files are ignored.
import path from 'node:path'
import picomatch from 'picomatch'
import type { RojoProject } from './schemas'

/** The values of a sync rule's `use`. */
export const fileFormats = [
  'serverScript',
  'clientScript',
  'moduleScript',
  'pluginScript',
  'legacyServerScript',
  'legacyClientScript',
  'runContextServerScript',
  'runContextClientScript',
  'project',
  'jsonModel',
  'json',
  'toml',
  'yaml',
  'csv',
  'text',
  'rbxm',
  'rbxmx',
  'ignore',
] as const
export type FileFormat = (typeof fileFormats)[number]

export interface FileMatch {
  format: FileFormat
  /** The name of the instance. */
  name: string
}

type PathMatcher = (file: string) => boolean

/** The settings of the enclosing Rojo projects. */
export interface SyncSettings {
  /** False in a directory of Luau. */
  isInProject: boolean
  emitLegacyScripts: boolean
  syncRules: { matches: PathMatcher; format: FileFormat; suffix?: string | null }[]
  ignoreRules: { matches: PathMatcher; isNegated: boolean }[]
}

export const directorySettings: SyncSettings = {
  isInProject: false,
  emitLegacyScripts: true,
  syncRules: [],
  ignoreRules: [],
}

export const projectFilePattern = /\.project\.jsonc?$/i
export const defaultProjectNames = ['default.project.json', 'default.project.jsonc']

/** The first match applies. */
const defaultRules: [suffix: RegExp, format: FileFormat][] = [
  [/\.server\.luau?$/i, 'serverScript'],
  [/\.client\.luau?$/i, 'clientScript'],
  [/\.plugin\.luau?$/i, 'pluginScript'],
  [/\.luau?$/i, 'moduleScript'],
  [projectFilePattern, 'project'],
  [/\.model\.jsonc?$/i, 'jsonModel'],
  [/\.meta\.jsonc?$/i, 'ignore'],
  [/\.jsonc?$/i, 'json'],
  [/\.toml$/i, 'toml'],
  [/\.csv$/i, 'csv'],
  [/\.txt$/i, 'text'],
  [/\.rbxmx?$/i, 'rbxm'],
  [/\.ya?ml$/i, 'yaml'],
]

/** Outside a project, such files configure tools, and could shadow a module of the same name. */
const projectOnlyFormats: FileFormat[] = ['toml', 'csv', 'yaml']

/** As in Rojo, a glob is relative to the project's directory, and `*` also matches a path separator. */
function compileGlob(glob: string, directory: string): PathMatcher {
  const isMatch = picomatch(glob, { dot: true, bash: true, nonegate: true, noextglob: true, strictSlashes: true })
  return (file) => {
    const segments = path.relative(directory, file).split(path.sep)
    // Rojo does not normalize `..`, so a glob that starts with a wildcard also matches outside the directory.
    return isMatch(segments.join('/')) || isMatch(segments.filter((segment) => segment !== '..').join('/'))
  }
}

/** A nested project inherits only the ignore rules. */
export function createSyncSettings(project: RojoProject, directory: string, parent: SyncSettings): SyncSettings {
  const ignoreRules = project.globIgnorePaths.map((glob) => {
    const isNegated = glob.length > 1 && glob.startsWith('!')
    return { matches: compileGlob(isNegated ? glob.slice(1) : glob, directory), isNegated }
  })
  const syncRules = project.syncRules.map(({ pattern, exclude, use, suffix }) => {
    const isIncluded = compileGlob(pattern, directory)
    const isExcluded = exclude ? compileGlob(exclude, directory) : undefined
    return { matches: (file: string) => isIncluded(file) && !isExcluded?.(file), format: use, suffix }
  })
  const emitLegacyScripts = project.emitLegacyScripts ?? true
  return { isInProject: true, emitLegacyScripts, syncRules, ignoreRules: [...parent.ignoreRules, ...ignoreRules] }
}

export function isIgnored(file: string, { isInProject, ignoreRules }: SyncSettings): boolean {
  const name = path.basename(file)
  if (!isInProject) return name === 'node_modules' || (name.startsWith('.') && name !== '.pesde')
  // macOS writes `._NAME` files with binary metadata.
  if (name === '.git' || name.startsWith('._')) return true
  return ignoreRules.findLast((rule) => rule.matches(file))?.isNegated === false
}

export function matchDefaultRule(fileName: string): FileMatch | undefined {
  const rule = defaultRules.find(([suffix]) => suffix.test(fileName))
  return rule && { format: rule[1], name: fileName.replace(rule[0], '') }
}

export function matchFile(file: string, { isInProject, syncRules }: SyncSettings): FileMatch | undefined {
  const { base, name } = path.parse(file)
  const rule = syncRules.find(({ matches }) => matches(file))
  if (rule) return { format: rule.format, name: rule.suffix ? path.basename(base, rule.suffix) : name }
  const match = matchDefaultRule(base)
  return match && (isInProject || !projectOnlyFormats.includes(match.format)) ? match : undefined
}
