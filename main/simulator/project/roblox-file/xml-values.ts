// Decodes the property elements of the XML format, as specified in rbx-dom's docs/xml.md.
import { encodeByteColor, encodeNumber, encodeSequence, encodeTuple, type TupleType } from '../values'
import type { SerializedValue } from './properties'

export interface PropertyElement {
  /** The element's name. */
  type: string
  /** The scriptable name of the property. */
  name: string
  /** The text of each innermost element, in document order: `X`, `Y` and `Z` for a Vector3. */
  texts: string[]
}

const tupleTypes = new Map<string, [type: TupleType, componentCount: number]>([
  ['Vector3', ['Vector3', 3]],
  ['Vector2', ['Vector2', 2]],
  ['Vector3int16', ['Vector3int16', 3]],
  ['Vector2int16', ['Vector2int16', 2]],
  ['Color3', ['Color3', 3]],
  ['UDim', ['UDim', 2]],
  ['UDim2', ['UDim2', 4]],
  ['Rect2D', ['Rect', 4]],
  ['NumberRange', ['NumberRange', 2]],
  ['CoordinateFrame', ['CFrame', 12]],
  ['OptionalCoordinateFrame', ['CFrame', 12]],
])

function parseNumber(text: string): number {
  return Number(text.replace(/inf/i, 'Infinity'))
}

function parseComponents(texts: string[]): number[] {
  return (texts.join(' ').match(/\S+/g) ?? []).map((text) => Math.fround(parseNumber(text)))
}

function parseKeypoints(texts: string[], stride: number, componentCount: number): number[][] {
  const numbers = parseComponents(texts)
  const length = Math.floor(numbers.length / stride)
  return Array.from({ length }, (_, index) => numbers.slice(index * stride, index * stride + componentCount))
}

function parsePackedColor(text: string): SerializedValue {
  return encodeByteColor([16, 8, 0].map((shift) => (Number(text) >>> shift) & 0xff))
}

/** Returns undefined for a type that is not read, or an unset value. */
export function parseXmlValue({ type, name, texts }: PropertyElement, className: string): SerializedValue | undefined {
  const [text = ''] = texts
  switch (type) {
    case 'string':
    case 'ProtectedString':
    case 'Content':
    case 'ContentId':
      return text
    case 'BinaryString':
      return Buffer.from(text, 'base64')
    case 'bool':
      return text.trim() === 'true'
    case 'float':
      return encodeNumber(Math.fround(parseNumber(text)))
    case 'double':
    case 'int64':
      return encodeNumber(parseNumber(text))
    case 'int':
    case 'BrickColor': {
      // Studio writes a BrickColor as an `int`.
      const isBrickColor = type === 'BrickColor' || name.endsWith('Color') || className === 'BrickColorValue'
      return isBrickColor ? { type: 'BrickColor', value: Number(text) | 0 } : Number(text) | 0
    }
    case 'token':
      return { type: 'Enum', value: Number(text) >>> 0 }
    case 'Color3uint8':
      return parsePackedColor(text)
    case 'NumberSequence':
      return encodeSequence(type, parseKeypoints(texts, 3, 3))
    case 'ColorSequence':
      return encodeSequence(type, parseKeypoints(texts, 5, 4))
  }
  if (type === 'Color3' && texts.length === 1) return parsePackedColor(text)
  const [tupleType, componentCount] = tupleTypes.get(type) ?? []
  if (!tupleType) return undefined
  const components = parseComponents(texts)
  return components.length === componentCount ? encodeTuple(tupleType, components) : undefined
}
