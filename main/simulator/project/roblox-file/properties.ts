// Maps serialized properties to the fields of a node, for both the binary and the XML format.
import { isUtf8 } from 'node:buffer'
import { decodeBytes } from '../../vm/bytes'
import type { ReadContext } from '../read-context'
import type { ProjectNode } from '../tree'
import type { PropertyValue } from '../values'
import { readAttributes } from './attributes'

/** A string of the binary format is a byte array, and its encoding depends on the property. */
export type SerializedValue = PropertyValue | Buffer

const scriptableNames = new Map([
  ['AttributesSerialize', 'Attributes'],
  ['Color3uint8', 'Color'],
  ['EmitterSize', 'RollOffMinDistance'],
  ['SignalBehavior2', 'SignalBehavior'],
  ['WorldPivotData', 'WorldPivot'],
  ['xmlRead_MaxDistance_3', 'RollOffMaxDistance'],
])
const serializedSuffix = /(?:_xml|_XML|Xml|Internal|Raw|Serialized?)$/

/** Geometry, terrain, legacy surface parameters, and identifiers that change on each save. */
const omittedNames = new RegExp(
  [
    '^(?:Parent|ClassName|UniqueId|HistoryId|ScriptGuid|SourceAssetId|LinkedSource|Capabilities|DefinesCapabilities)$',
    '^(?:SmoothGrid|PhysicsGrid|MaterialColors|CollisionGroupData|GuidBinaryString|InitialSize)$',
    '^(?:Back|Bottom|Front|Left|Right|Top)(?:ParamA|ParamB|SurfaceInput)$',
    '^(?:ModelMesh|AeroMesh|Unscaled|HSR)',
    '(?:Child|Mesh|Physics|PhysicalConfig|LOD)Data2?$',
    '.Content$',
  ].join('|'),
)

/** Returns the name by which scripts know the property, or undefined if it is not read. */
export function getScriptableName(serializedName: string): string | undefined {
  const stem = scriptableNames.get(serializedName) ?? serializedName.replace(serializedSuffix, '')
  const name = stem.charAt(0).toUpperCase() + stem.slice(1)
  return /^[A-Z]/.test(name) && !omittedNames.test(name) ? name : undefined
}

/** Other shared strings contain meshes and physics data. */
export function isSharedStringNeeded(name: string): boolean {
  return ['Tags', 'Attributes', 'Source', 'Value'].includes(name)
}

export function setProperty(node: ProjectNode, name: string, value: SerializedValue, context: ReadContext): void {
  if (Buffer.isBuffer(value)) {
    if (name === 'Attributes') {
      if (value.length > 0) node.attributes = readAttributes(value, context)
    } else if (isUtf8(value) || ['Name', 'Source', 'Value', 'Tags'].includes(name)) {
      setProperty(node, name, decodeBytes(value), context)
    }
  } else if (name === 'Name') {
    if (typeof value === 'string') node.name = value
  } else if (name === 'Source' && typeof value === 'string') {
    node.source = value
  } else if (name === 'Tags' && typeof value === 'string') {
    context.addUsage('propertyValues', value.length / 4)
    if (value) node.tags = value.split('\0').filter(Boolean)
  } else {
    node.properties ??= {}
    node.properties[name] = value
    // A script has both properties, and only `Disabled` is serialized.
    if (name === 'Disabled' && node.className.endsWith('Script')) node.properties.Enabled = !value
  }
}
