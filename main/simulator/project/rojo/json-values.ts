// Converts the property values of Rojo's JSON files.
import {
  encodeByteColor,
  encodeSequence,
  encodeTuple,
  type PropertyValue,
  type SequenceType,
  type TupleType,
} from '../values'

const componentCounts: Record<TupleType, number> = {
  Vector3: 3,
  Vector2: 2,
  Color3: 3,
  NumberRange: 2,
  UDim: 2,
  UDim2: 4,
  Rect: 4,
  Vector3int16: 3,
  Vector2int16: 2,
  CFrame: 12,
}

/** The Color3 properties. Any other untyped array of three numbers is a Vector3. */
const colorPropertyPattern = /Color|Ambient$|Tint$|^Decay$/

export function toRecord(json: unknown): Record<string, unknown> {
  return typeof json === 'object' && json !== null ? (json as Record<string, unknown>) : {}
}

function isPrimitive(json: unknown): json is string | number | boolean {
  return typeof json === 'string' || typeof json === 'boolean' || Number.isFinite(json)
}

function toNumbers(json: unknown, expectedCount: number): number[] | undefined {
  const items = [json].flat(4)
  const isValid = items.length === expectedCount && items.every((item) => typeof item === 'number')
  return isValid ? items.map(Math.fround) : undefined
}

function convertTuple(type: TupleType, json: unknown): PropertyValue | undefined {
  const components = toNumbers(json, componentCounts[type])
  return components && encodeTuple(type, components)
}

function convertSequence(type: SequenceType, json: unknown): PropertyValue | undefined {
  if (!Array.isArray(json)) return undefined
  const keypoints = json.map(toRecord).map(({ time, value, envelope, color }) => {
    return type === 'ColorSequence' ? toNumbers([time, color], 4) : toNumbers([time, value, envelope ?? 0], 3)
  })
  return keypoints.every((keypoint) => keypoint !== undefined) ? encodeSequence(type, keypoints) : undefined
}

function convertTypedValue(type: string, json: unknown): PropertyValue | undefined {
  const fields = toRecord(json)
  switch (type) {
    case 'BrickColor':
    case 'Enum':
      return typeof json === 'number' ? { type, value: json } : undefined
    case 'EnumItem':
      return { type: 'Enum', value: Number(fields.value) >>> 0, enumType: String(fields.type) }
    case 'CFrame':
    case 'OptionalCFrame':
      return convertTuple('CFrame', Array.isArray(json) ? json : [fields.position, fields.orientation])
    case 'Color3uint8': {
      const channels = toNumbers(json, 3)
      return channels && encodeByteColor(channels)
    }
    case 'NumberSequence':
    case 'ColorSequence':
      return convertSequence(type, fields.keypoints)
    case 'BinaryString':
      return Buffer.from(String(json), 'base64').toString()
    case 'Content':
      return typeof fields.Uri === 'string' ? fields.Uri : undefined
    case 'Ref':
    case 'PhysicalProperties':
      return undefined
  }
  if (Object.hasOwn(componentCounts, type)) return convertTuple(type as TupleType, json)
  return isPrimitive(json) ? json : undefined
}

/**
 * Converts a typed value, such as `{ "Vector3": [1, 2, 3] }`, or an untyped one. An untyped enum item stays a string.
 * Returns undefined for a type that is not read.
 */
export function convertJsonValue(json: unknown, name: string, className: string): PropertyValue | undefined {
  if (isPrimitive(json)) return json
  if (Array.isArray(json)) {
    const isColor = colorPropertyPattern.test(name) || className === 'Color3Value'
    return (
      convertTuple(isColor ? 'Color3' : 'Vector3', json) ??
      convertTuple('Vector2', json) ??
      convertTuple('CFrame', json)
    )
  }
  const fields = toRecord(json)
  // Rojo 6 wrote `{ "Type": "Vector3", "Value": [1, 2, 3] }`.
  const [type, value] =
    typeof fields.Type === 'string' ? [fields.Type, fields.Value] : (Object.entries(fields)[0] ?? [])
  return type === undefined ? undefined : convertTypedValue(type, value)
}
