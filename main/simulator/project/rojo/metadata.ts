import type { ReadContext } from '../read-context'
import { setProperty } from '../roblox-file/properties'
import type { ProjectNode } from '../tree'
import { convertJsonValue, toRecord } from './json-values'
import type { Metadata } from './schemas'

const idAttribute = 'Rojo_Id'
/** The attribute `Rojo_Target_PrimaryPart` sets `PrimaryPart` to the instance with that id. */
const targetAttributePrefix = 'Rojo_Target_'

/** Applies the settings of project nodes, meta files and JSON models to instances. */
export class MetadataApplier {
  private readonly nodesById = new Map<string, ProjectNode>()
  private readonly references: { node: ProjectNode; propertyName: string; targetId: string }[] = []

  constructor(private readonly context: ReadContext) {}

  apply(node: ProjectNode, { className, id, properties, attributes, ignoreUnknownInstances }: Metadata): void {
    if (className && node.className === 'Folder') node.className = className
    if (typeof ignoreUnknownInstances === 'boolean') node.ignoreUnknownInstances = ignoreUnknownInstances
    if (id) this.nodesById.set(id, node)
    for (const [name, json] of Object.entries(properties ?? {})) this.applyProperty(node, name, json)
    this.applyAttributes(node, attributes ?? {})
  }

  /** Call this after every file has been read. */
  linkReferences(): void {
    for (const { node, propertyName, targetId } of this.references.splice(0)) {
      const target = this.nodesById.get(targetId)
      if (target) setProperty(node, propertyName, this.context.createReference(target), this.context)
    }
  }

  private applyProperty(node: ProjectNode, name: string, json: unknown): void {
    if (name === 'Tags') {
      const tags = toRecord(json).Tags ?? json
      if (Array.isArray(tags)) node.tags = tags.filter((tag) => typeof tag === 'string')
    } else if (name === 'Attributes') {
      this.applyAttributes(node, toRecord(toRecord(json).Attributes ?? json))
    } else if (name !== 'Name' && name !== 'Parent') {
      const value = convertJsonValue(json, name, node.className)
      if (value === undefined) return
      if (!node.className.endsWith('Script')) setProperty(node, name, value, this.context)
      else if (name === 'Enabled') setProperty(node, 'Disabled', !value, this.context)
      else if (name === 'RunContext' && typeof value === 'string') {
        setProperty(node, name, { type: 'Enum', value }, this.context)
      } else setProperty(node, name, value, this.context)
    }
  }

  private applyAttributes(node: ProjectNode, attributes: Record<string, unknown>): void {
    for (const [name, json] of Object.entries(attributes)) {
      const value = convertJsonValue(json, name, '')
      if (value === undefined) continue
      node.attributes ??= {}
      node.attributes[name] = value
      if (typeof value !== 'string') continue
      if (name === idAttribute) this.nodesById.set(value, node)
      else if (name.startsWith(targetAttributePrefix)) {
        this.references.push({ node, propertyName: name.slice(targetAttributePrefix.length), targetId: value })
      }
    }
  }
}
