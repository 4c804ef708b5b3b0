import { existsSync } from 'node:fs'
import { readdir, realpath, stat } from 'node:fs/promises'
import path from 'node:path'
import type * as v from 'valibot'
import { decodeText } from '../../../platform/decode-text'
import { withFileErrorContext } from '../../../platform/file-error-context'
import { checkDepth, createProjectTooLargeError } from '../limits'
import { messages } from '../messages'
import { findAdvice, formatMissingCode, hasWallyDependencies, isInSubmodule } from '../missing-path'
import { ReadContext } from '../read-context'
import { GitLfsPointerError, readRobloxFile } from '../roblox-file/read-roblox-file'
import { createNode, type MissingPath, type ProjectNode } from '../tree'
import { createDataModuleSource, createLocalizationContents } from './data-files'
import { MetadataApplier } from './metadata'
import {
  metadataSchema,
  modelSchema,
  parseJsonWithComments,
  projectSchema,
  treeNodeSchema,
  validateJson,
} from './schemas'
import {
  createSyncSettings,
  defaultProjectNames,
  directorySettings,
  isIgnored,
  matchDefaultRule,
  matchFile,
  type FileFormat,
  type FileMatch,
  type SyncSettings,
} from './sync-rules'

/** In order of precedence. */
const initFileNames = ['', '.server', '.client', '.plugin']
  .flatMap((suffix) => [`init${suffix}.luau`, `init${suffix}.lua`])
  .concat('init.csv')

/** The children whose name is their class. */
const implicitClassPatterns = new Map([
  [
    'DataModel',
    /Service$|^(?:Workspace|Players|Lighting|Teams|Chat|ServerStorage|Replicated(?:First|Storage)|Starter(?:Gui|Pack|Player))$/,
  ],
  ['StarterPlayer', /^Starter(?:Player|Character)Scripts$/],
  ['Workspace', /^Terrain$/],
])

/** Wally names each package's project after the directory `_Index/SCOPE_NAME@VERSION/NAME`. */
const wallyPackagePattern = /[\\/]_Index[\\/][^\\/]+[\\/][^\\/]+$/

interface Scope {
  settings: SyncSettings
  depth: number
}

interface ProjectScope extends Scope {
  projectFile: string
  parentClassName?: string
}

function createScriptNode(name: string, format: FileFormat, emitLegacyScripts: boolean): ProjectNode {
  if (format === 'moduleScript') return createNode(name, 'ModuleScript')
  const runContext = /client/i.test(format) ? 2 : /server/i.test(format) ? 1 : 3
  const isLegacy = format.startsWith('legacy') || (emitLegacyScripts && /^(?:server|client)/.test(format))
  if (isLegacy) return createNode(name, runContext === 2 ? 'LocalScript' : 'Script')
  return { ...createNode(name, 'Script'), properties: { RunContext: { type: 'Enum', value: runContext } } }
}

/** Converts files to instances by Rojo's rules. */
export class FileReader {
  private readonly metadata: MetadataApplier

  /** Paths in nodes and warnings are relative to `rootDirectory`. */
  constructor(
    private readonly rootDirectory: string,
    private readonly context = new ReadContext(),
  ) {
    this.metadata = new MetadataApplier(context)
  }

  /** Returns the instance that the file or directory `file` maps to, if any. */
  async read(file: string): Promise<ProjectNode | undefined> {
    const node = await this.readPath(path.resolve(file), { settings: directorySettings, depth: 0 })
    this.metadata.linkReferences()
    return node
  }

  private async readPath(file: string, scope: Scope): Promise<ProjectNode | undefined> {
    checkDepth(scope.depth)
    this.context.addUsage('files', 1)
    if ((await stat(file)).isDirectory()) return this.readDirectory(file, scope)
    const match = matchFile(file, scope.settings)
    const node = match && (await this.readFile(file, match, scope))
    if (node && match.format !== 'project') await this.applyMetaFiles(node, path.join(path.dirname(file), match.name))
    return node
  }

  private async readFile(file: string, { format, name }: FileMatch, scope: Scope): Promise<ProjectNode | undefined> {
    switch (format) {
      case 'ignore':
        return undefined
      case 'project':
        return this.readProjectFile(file, name, scope)
      case 'rbxm':
      case 'rbxmx':
        return this.readModelFile(file, name)
    }
    const text = await this.readText(file)
    switch (format) {
      case 'jsonModel':
        if (!text.trim()) return undefined
        return withFileErrorContext(file, async () => {
          return Object.assign(this.convertJsonModel(parseJsonWithComments(text), scope.depth), { name })
        })
      case 'text':
        return { ...createNode(name, 'StringValue'), properties: { Value: text.replaceAll('\r\n', '\n') } }
      case 'csv':
        return {
          ...createNode(name, 'LocalizationTable'),
          properties: { Contents: await createLocalizationContents(text) },
        }
      case 'json':
      case 'toml':
      case 'yaml': {
        const source = await createDataModuleSource(text, format)
        return { ...createNode(name, 'ModuleScript'), source, file: this.getRelativePath(file) }
      }
    }
    const script = createScriptNode(name, format, scope.settings.emitLegacyScripts)
    return { ...script, source: text, file: this.getRelativePath(file) }
  }

  /** Rojo rejects a model that does not have exactly one top-level instance. Here it becomes a Folder. */
  private async readModelFile(file: string, name: string): Promise<ProjectNode> {
    try {
      const roots = await readRobloxFile(file, this.context)
      return roots.length === 1 ? Object.assign(roots[0]!, { name }) : createNode(name, 'Folder', roots)
    } catch (error) {
      if (!((error as Error).cause instanceof GitLfsPointerError)) throw error
      const relativePath = this.getRelativePath(file)
      this.context.warnings.push({
        kind: 'missingPath',
        path: relativePath,
        message: messages.missingModel(relativePath),
      })
      return { ...createNode(name, 'Folder'), ignoreUnknownInstances: true }
    }
  }

  private async readDirectory(directory: string, scope: Scope): Promise<ProjectNode | undefined> {
    const [real, parent] = await Promise.all([realpath(directory), realpath(path.dirname(directory))])
    if (scope.depth > 0 && `${parent}${path.sep}`.startsWith(`${real}${path.sep}`)) throw createProjectTooLargeError()
    const name = path.basename(directory)
    // A symbolic link may be dangling.
    const entryNames = (await readdir(directory)).filter((entry) => existsSync(path.join(directory, entry))).sort()

    const projectName = defaultProjectNames.find((candidate) => entryNames.includes(candidate))
    if (projectName) {
      const node = await this.readProjectFile(path.join(directory, projectName), name, scope)
      return node && wallyPackagePattern.test(directory) ? Object.assign(node, { name }) : node
    }

    const initName = initFileNames.find((candidate) => entryNames.includes(candidate))
    const initMatch = initName && { ...matchDefaultRule(initName)!, name }
    const initNode = initMatch && (await this.readFile(path.join(directory, initName), initMatch, scope))
    const node = initNode || createNode(name, 'Folder')
    for (const entryName of entryNames) {
      const file = path.join(directory, entryName)
      if (initFileNames.includes(entryName) || isIgnored(file, scope.settings)) continue
      const child = await this.readPath(file, { settings: scope.settings, depth: scope.depth + 1 })
      if (child) node.children.push(child)
    }
    await this.applyMetaFiles(node, path.join(directory, 'init'))
    if (entryNames.length === 0 && (await isInSubmodule(directory))) this.markMissing(node, directory, 'submodule')
    return node
  }

  private async readProjectFile(file: string, fallbackName: string, scope: Scope): Promise<ProjectNode | undefined> {
    const project = await this.readJson(file, projectSchema)
    const directory = path.dirname(file)
    const isDefault = defaultProjectNames.includes(path.basename(file))
    const name = project.name ?? (isDefault ? path.basename(directory) : fallbackName)
    const settings = createSyncSettings(project, directory, scope.settings)
    return this.readTreeNode(name, project.tree, { settings, depth: scope.depth + 1, projectFile: file })
  }

  private async readTreeNode(name: string, json: unknown, scope: ProjectScope): Promise<ProjectNode | undefined> {
    checkDepth(scope.depth)
    this.context.addUsage('instances', 1)
    const tree = await withFileErrorContext(scope.projectFile, async () => validateJson(treeNodeSchema, json))
    const isImplicit = implicitClassPatterns.get(scope.parentClassName ?? '')?.test(name)
    const isService = scope.parentClassName === 'DataModel' && !tree.$path
    const className = tree.$className ?? (isImplicit || isService ? name : undefined)

    const pathNode = tree.$path ? await this.readTreePath(tree.$path, scope) : undefined
    if (tree.$path && !pathNode && !className) return undefined
    const node = Object.assign(pathNode ?? createNode(name, 'Folder'), { name })
    if (!pathNode) node.ignoreUnknownInstances = true
    this.metadata.apply(node, {
      className,
      id: tree.$id,
      properties: tree.$properties,
      attributes: tree.$attributes,
      ignoreUnknownInstances: node.missingPath ? true : tree.$ignoreUnknownInstances,
    })
    const childScope = { ...scope, depth: scope.depth + 1, parentClassName: node.className }
    for (const [childName, childJson] of Object.entries(tree)) {
      const child = childName.startsWith('$') ? undefined : await this.readTreeNode(childName, childJson, childScope)
      if (child) node.children.push(child)
    }
    return node
  }

  /** Rojo rejects a missing `$path`. Git omits empty directories, so here it is an empty Folder and a warning. */
  private async readTreePath(
    target: string | { optional: string },
    scope: ProjectScope,
  ): Promise<ProjectNode | undefined> {
    const isOptional = typeof target === 'object'
    const projectDirectory = path.dirname(scope.projectFile)
    const file = path.resolve(projectDirectory, (isOptional ? target.optional : target).replaceAll('\\', '/'))
    const exists = existsSync(file)
    if (isOptional && !exists && !(await hasWallyDependencies(file))) return undefined
    const node = exists ? await this.readPath(file, scope) : createNode('', 'Folder')
    if (node?.className !== 'Folder' || node.children.length > 0 || node.missingPath) return node
    const advice = await findAdvice(file, projectDirectory)
    if (!exists || (advice && advice !== 'restore')) this.markMissing(node, file, advice)
    return node
  }

  private markMissing(node: ProjectNode, file: string, advice: MissingPath['advice'] | undefined): void {
    const relativePath = this.getRelativePath(file)
    node.ignoreUnknownInstances = true
    if (advice) node.missingPath = { path: relativePath, advice }
    if (this.context.warnings.some((warning) => warning.path === relativePath)) return
    const message = node.missingPath ? formatMissingCode(node.missingPath) : messages.missingPath(relativePath)
    this.context.warnings.push({ kind: 'missingPath', path: relativePath, message })
  }

  private convertJsonModel(json: unknown, depth: number): ProjectNode {
    checkDepth(depth)
    this.context.addUsage('instances', 1)
    const model = validateJson(modelSchema, json)
    const className = model.className ?? model.ClassName ?? 'Folder'
    const children = (model.children ?? model.Children ?? []).map((child) => this.convertJsonModel(child, depth + 1))
    const node = createNode(model.name ?? model.Name ?? className, className, children)
    this.metadata.apply(node, { ...model, properties: model.properties ?? model.Properties })
    return node
  }

  private async applyMetaFiles(node: ProjectNode, pathPrefix: string): Promise<void> {
    for (const file of [`${pathPrefix}.meta.json`, `${pathPrefix}.meta.jsonc`]) {
      if (existsSync(file)) this.metadata.apply(node, await this.readJson(file, metadataSchema))
    }
  }

  private getRelativePath(file: string): string {
    return path.relative(this.rootDirectory, file).replaceAll(path.sep, '/')
  }

  private async readText(file: string): Promise<string> {
    return (await decodeText(await this.context.readBytes(file))).text
  }

  private async readJson<Schema extends v.GenericSchema>(file: string, schema: Schema): Promise<v.InferOutput<Schema>> {
    const text = await this.readText(file)
    return withFileErrorContext(file, async () => validateJson(schema, parseJsonWithComments(text)))
  }
}
