// Decodes the `AttributesSerialize` property, which is the same in the binary and XML formats.
import { decodeBytes } from '../../vm/bytes'
import type { ReadContext } from '../read-context'
import {
  encodeNumber,
  encodeSequence,
  encodeTuple,
  type PropertyValue,
  type PropertyValues,
  type SequenceType,
  type TupleType,
} from '../values'
import { ByteReader } from './byte-reader'
import { readRotation } from './rotation'

type AttributeReader = (reader: ByteReader) => PropertyValue | undefined

function createTupleReader(type: TupleType, componentCount: number): AttributeReader {
  return (reader) => encodeTuple(type, reader.readFloat32Array(componentCount))
}

function readUDim(reader: ByteReader): number[] {
  return [reader.readFloat32(), reader.readInt32()]
}

/** A serialized keypoint starts with its envelope. */
function readSequence(reader: ByteReader, type: SequenceType): PropertyValue {
  const keypoints = reader.readArray(reader.readUint32(), 12, () => {
    const envelope = reader.readFloat32()
    return type === 'ColorSequence' ? reader.readFloat32Array(4) : [...reader.readFloat32Array(2), envelope]
  })
  return encodeSequence(type, keypoints)
}

function skipFont(reader: ByteReader): undefined {
  reader.skip(3)
  reader.readPrefixedBytes()
  reader.readPrefixedBytes()
}

const readersByTypeId = new Map<number, AttributeReader>([
  [0x02, (reader) => decodeBytes(reader.readPrefixedBytes())],
  [0x03, (reader) => reader.readUint8() !== 0],
  [0x04, (reader) => reader.readInt32()],
  [0x05, (reader) => encodeNumber(reader.readFloat32())],
  [0x06, (reader) => encodeNumber(reader.readFloat64())],
  [0x09, (reader) => encodeTuple('UDim', readUDim(reader))],
  [0x0a, (reader) => encodeTuple('UDim2', [...readUDim(reader), ...readUDim(reader)])],
  [0x0e, (reader) => ({ type: 'BrickColor', value: reader.readUint32() })],
  [0x0f, createTupleReader('Color3', 3)],
  [0x10, createTupleReader('Vector2', 2)],
  [0x11, createTupleReader('Vector3', 3)],
  [0x14, (reader) => encodeTuple('CFrame', [...reader.readFloat32Array(3), ...readRotation(reader)])],
  [0x15, (reader) => ({ type: 'Enum', enumType: reader.readString(), value: reader.readUint32() })],
  [0x17, (reader) => readSequence(reader, 'NumberSequence')],
  [0x19, (reader) => readSequence(reader, 'ColorSequence')],
  [0x1b, createTupleReader('NumberRange', 2)],
  [0x1c, createTupleReader('Rect', 4)],
  [0x21, skipFont],
])

export function readAttributes(bytes: Buffer, context: ReadContext): PropertyValues {
  const reader = new ByteReader(bytes, 'attributes')
  const attributes = new Map<string, PropertyValue>()
  const count = reader.readUint32()
  reader.checkRemaining(count)
  context.addUsage('propertyValues', bytes.length / 4)
  for (let index = 0; index < count; index++) {
    const name = reader.readString()
    const readValue = readersByTypeId.get(reader.readUint8())
    // The length of an unknown type is unknown, so the attributes after it cannot be located.
    if (!readValue) break
    const value = readValue(reader)
    if (value !== undefined) attributes.set(name, value)
  }
  return Object.fromEntries(attributes)
}
