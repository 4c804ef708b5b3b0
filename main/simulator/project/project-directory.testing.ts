import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { onTestFinished } from 'vitest'
import { listDescendants, type ProjectNode } from './tree'

/** Content by relative path. An object is written as JSON, and a path that ends in `/` is an empty directory. */
export type ProjectFiles = Record<string, string | Buffer | object>

/** The directory is removed when the test ends. */
export function createProjectDirectory(files: ProjectFiles): string {
  const directory = mkdtempSync(path.join(tmpdir(), 'storeproof-'))
  onTestFinished(() => rmSync(directory, { recursive: true }))
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(directory, name)
    mkdirSync(name.endsWith('/') ? file : path.dirname(file), { recursive: true })
    const isJson = typeof content === 'object' && !Buffer.isBuffer(content)
    if (!name.endsWith('/')) writeFileSync(file, isJson ? JSON.stringify(content) : content)
  }
  return directory
}

export function createGameProject(services: object, settings: object = {}): object {
  return { name: 'game', tree: { $className: 'DataModel', ...services }, ...settings }
}

export function indexByPath(root: ProjectNode): Record<string, ProjectNode> {
  return Object.fromEntries(listDescendants(root).map(({ node, path }) => [path.join('.'), node]))
}

export function getClassNames(root: ProjectNode): Record<string, string> {
  return Object.fromEntries(Object.entries(indexByPath(root)).map(([name, node]) => [name, node.className]))
}
