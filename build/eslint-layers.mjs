// The layers of each source tree, and the ESLint rule that enforces them. docs/architecture.md explains each directory.
import path from 'node:path'

/**
 * Lowest layer first. A module imports only from its own directory and from lower layers. A directory that is a key
 * here has layers of its own.
 * @type {Record<string, string[][]>}
 */
const layersByDirectory = {
  '.': [['test-plans'], ['main'], ['preload'], ['renderer'], ['build']],
  'test-plans': [
    ['common'],
    ['roblox'],
    ['model'],
    ['trace', 'verdicts', 'markdown', 'probe'],
    ['checkers', 'releases'],
    ['formats', 'content'],
    ['design'],
    ['report'],
  ],
  main: [
    ['platform'],
    ['storage', 'files', 'simulator'],
    ['workspace', 'desktop'],
    ['features'],
    ['ipc', 'cli'],
    ['index'],
  ],
  'main/features': [
    ['context'],
    ['attachments', 'design'],
    ['studio'],
    ['backups', 'releases', 'simulation'],
    ['erasure', 'import-export', 'reports'],
  ],
  'main/simulator': [['vm'], ['project'], ['host'], ['runner']],
  renderer: [['api', 'locales'], ['ui'], ['stores'], ['features'], ['screens'], ['shell'], ['index']],
  'renderer/features': [
    ['backups', 'compare', 'erasure', 'games', 'plans', 'reports', 'settings', 'simulation'],
    ['evidence', 'import-export', 'releases'],
    ['design'],
    ['runs'],
    ['companion'],
  ],
}

/**
 * Importers that are narrower than their layer: the pattern of what each may import outside its own directory.
 * @type {[importerPrefix: string, allowed: RegExp, reason: string][]}
 */
const restrictions = [
  ['main/cli/', /^(test-plans|main\/(cli|platform|files|simulator))\//, 'The command line runs without Electron.'],
  ['renderer/', /^(test-plans\/|renderer\/|main\/ipc\/contract$)/, 'The renderer sees main through its contract only.'],
]

/**
 * @param {string} importer
 * @param {string} imported Both paths are relative to the repository and have no extension.
 * @returns {string | undefined} Why the import is not allowed.
 */
function findLayerViolation(importer, imported) {
  const restriction = restrictions.find(([prefix, allowed]) => importer.startsWith(prefix) && !allowed.test(imported))
  if (restriction) return restriction[2]

  const [importerSegments, importedSegments] = [importer.split('/'), imported.split('/')]
  const depth = importerSegments.findIndex((segment, index) => segment !== importedSegments[index])
  const directory = importerSegments.slice(0, depth).join('/') || '.'
  const layers = layersByDirectory[directory]
  if (!layers) return undefined

  const [source = '', target = ''] = [importerSegments[depth], importedSegments[depth]]
  const getLayer = (/** @type {string} */ name) => layers.findIndex((names) => names.includes(name)) + 1
  const unlisted = [source, target].find((name) => getLayer(name) === 0)
  if (unlisted) return `${directory}/${unlisted} has no layer. Add it to build/eslint-layers.mjs.`
  if (getLayer(target) < getLayer(source)) return undefined
  return `In ${directory}, ${source} (layer ${getLayer(source)}) may not import ${target} (layer ${getLayer(target)}).`
}

/** @param {string} absolutePath */
const toModulePath = (absolutePath) =>
  path
    .relative(path.dirname(import.meta.dirname), absolutePath)
    .replaceAll(path.sep, '/')
    .replace(/(\.(ts|vue|mjs))?(\?.*)?$/, '')

/** @type {import('eslint').Rule.RuleModule} */
export const layersRule = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    /** @param {import('estree').Literal} node The specifier of a static, dynamic or type import, or of a re-export. */
    function checkSpecifier(node) {
      if (typeof node.value !== 'string' || !node.value.startsWith('.')) return
      const imported = toModulePath(path.resolve(path.dirname(context.filename), node.value))
      if (/^(node_modules\/|package\.json$)/.test(imported)) return
      const message = findLayerViolation(toModulePath(context.filename), imported)
      if (message) context.report({ node, message })
    }
    return { 'Literal.source': checkSpecifier }
  },
}
