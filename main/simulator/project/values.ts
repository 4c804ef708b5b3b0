// The JSON encoding in which properties and attributes are passed to Luau.

export type TupleType =
  | 'Vector3'
  | 'Vector2'
  | 'Color3'
  | 'NumberRange'
  | 'UDim'
  | 'UDim2'
  | 'Rect'
  | 'Vector3int16'
  | 'Vector2int16'
  | 'CFrame'
export type SequenceType = 'NumberSequence' | 'ColorSequence'

export type PropertyValue =
  | string
  | number
  | boolean
  /** Components are in constructor order. */
  | { type: TupleType; value: number[] }
  /** A keypoint is time, value and envelope, or time, red, green and blue. */
  | { type: SequenceType; value: number[][] }
  | { type: 'BrickColor' | 'Ref'; value: number }
  | { type: 'Enum'; value: number | string; enumType?: string }
  | { type: 'Number'; value: 'inf' | '-inf' | 'nan' }

export type PropertyValues = Record<string, PropertyValue>

/** JSON has no infinity. This value becomes one when it is rounded to a 32-bit float. */
const float32Overflow = 1e39

function encodeComponent(value: number): number {
  return Number.isFinite(value) ? value : Math.sign(value) * float32Overflow || 0
}

export function encodeNumber(value: number): PropertyValue {
  if (Number.isFinite(value)) return value
  return { type: 'Number', value: Number.isNaN(value) ? 'nan' : value > 0 ? 'inf' : '-inf' }
}

export function encodeTuple(type: TupleType, components: number[]): PropertyValue {
  return { type, value: components.map(encodeComponent) }
}

export function encodeSequence(type: SequenceType, keypoints: number[][]): PropertyValue {
  return { type, value: keypoints.map((keypoint) => keypoint.map(encodeComponent)) }
}

export function encodeByteColor(channels: number[]): PropertyValue {
  return { type: 'Color3', value: channels.map((channel) => Math.fround(channel / 255)) }
}

export function isReference(value: PropertyValue): value is { type: 'Ref'; value: number } {
  return typeof value === 'object' && value.type === 'Ref'
}

/** Replaces the referent of each `Ref` with its entry in `idsByReferent`, and omits a `Ref` that has no entry. */
export function resolveReferences(
  values: PropertyValues | undefined,
  idsByReferent: ReadonlyMap<number, number>,
): PropertyValues | undefined {
  if (!values || !Object.values(values).some(isReference)) return values
  const entries = Object.entries(values).flatMap(([name, value]): [string, PropertyValue][] => {
    if (!isReference(value)) return [[name, value]]
    const id = idsByReferent.get(value.value)
    return id === undefined ? [] : [[name, { type: 'Ref', value: id }]]
  })
  return Object.fromEntries(entries)
}
