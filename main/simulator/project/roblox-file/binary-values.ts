// Decodes the value arrays of the binary format, as specified in rbx-dom's docs/binary.md.
import { encodeByteColor, encodeNumber, encodeSequence, encodeTuple, type TupleType } from '../values'
import type { ByteReader } from './byte-reader'
import type { SerializedValue } from './properties'
import { readRotation } from './rotation'

/** Reads one value for each of `count` instances. An unset value is undefined. */
export type ColumnReader = (reader: ByteReader, count: number) => (SerializedValue | undefined)[]
type NumberColumnReader = (reader: ByteReader, count: number) => number[]

/** Reads big-endian integers that are stored as all first bytes, then all second bytes, and so on. */
export function readUint32Column(reader: ByteReader, count: number): number[] {
  const bytes = reader.readBytes(count * 4)
  const values: number[] = []
  for (let index = 0; index < count; index++) {
    const high = (bytes[index]! << 24) | (bytes[count + index]! << 16)
    values.push((high | (bytes[2 * count + index]! << 8) | bytes[3 * count + index]!) >>> 0)
  }
  return values
}

/** Signed integers are zigzag-encoded. */
function readInt32Column(reader: ByteReader, count: number): number[] {
  return readUint32Column(reader, count).map((value) => (value >>> 1) ^ -(value & 1))
}

function readInt64Column(reader: ByteReader, count: number): number[] {
  const highWords = readUint32Column(reader, count)
  return readUint32Column(reader, count).map((lowWord, index) => {
    const isNegative = lowWord & 1
    const magnitude = highWords[index]! * 2 ** 31 + ((lowWord >>> 1) + isNegative)
    return isNegative ? -magnitude : magnitude
  })
}

/** The sign is stored in the lowest bit. */
function readFloat32Column(reader: ByteReader, count: number): number[] {
  const bits = new Uint32Array(readUint32Column(reader, count).map((value) => (value >>> 1) | (value << 31)))
  return Array.from(new Float32Array(bits.buffer))
}

/** Each referent is stored as its difference from the previous one. */
export function readReferentColumn(reader: ByteReader, count: number): number[] {
  let referent = 0
  return readInt32Column(reader, count).map((difference) => (referent += difference))
}

/** Reads one column for each component, and returns one row for each instance. */
function readRows(reader: ByteReader, count: number, componentReaders: NumberColumnReader[]): number[][] {
  const columns = componentReaders.map((readColumn) => readColumn(reader, count))
  return columns[0]!.map((_, index) => columns.map((column) => column[index]!))
}

function readFloat32Rows(reader: ByteReader, count: number, componentCount: number): number[][] {
  return readRows(reader, count, Array<NumberColumnReader>(componentCount).fill(readFloat32Column))
}

function createTupleReader(type: TupleType, componentCount: number): ColumnReader {
  return (reader, count) => readFloat32Rows(reader, count, componentCount).map((row) => encodeTuple(type, row))
}

/** For types whose values are stored one after another. */
function createSequentialReader(readValue: (reader: ByteReader) => SerializedValue): ColumnReader {
  return (reader, count) => reader.readArray(count, 1, () => readValue(reader))
}

const readUDimColumn: ColumnReader = (reader, count) =>
  readRows(reader, count, [readFloat32Column, readInt32Column]).map((row) => encodeTuple('UDim', row))

const readUDim2Column: ColumnReader = (reader, count) => {
  const rows = readRows(reader, count, [readFloat32Column, readFloat32Column, readInt32Column, readInt32Column])
  return rows.map(([xScale, yScale, xOffset, yOffset]) => encodeTuple('UDim2', [xScale!, xOffset!, yScale!, yOffset!]))
}

const readCFrameColumn: ColumnReader = (reader, count) => {
  const rotations = reader.readArray(count, 1, () => readRotation(reader))
  const positions = readFloat32Rows(reader, count, 3)
  return positions.map((position, index) => encodeTuple('CFrame', position.concat(rotations[index]!)))
}

/** A CFrame column and a boolean column, each after its type id. */
const readOptionalCFrameColumn: ColumnReader = (reader, count) => {
  reader.skip(1)
  const values = readCFrameColumn(reader, count)
  reader.skip(1)
  return values.map((value) => (reader.readUint8() ? value : undefined))
}

const readByteColorColumn: ColumnReader = (reader, count) => {
  const readChannel = (): number[] => Array.from(reader.readBytes(count))
  return readRows(reader, count, [readChannel, readChannel, readChannel]).map(encodeByteColor)
}

function readVector3int16(reader: ByteReader): SerializedValue {
  return encodeTuple('Vector3int16', [reader.readInt16(), reader.readInt16(), reader.readInt16()])
}

function readNumberSequence(reader: ByteReader): SerializedValue {
  const keypoints = reader.readArray(reader.readUint32(), 12, () => reader.readFloat32Array(3))
  return encodeSequence('NumberSequence', keypoints)
}

/** The fifth number of a keypoint is an unused envelope. */
function readColorSequence(reader: ByteReader): SerializedValue {
  const keypoints = reader.readArray(reader.readUint32(), 20, () => reader.readFloat32Array(5).slice(0, 4))
  return encodeSequence('ColorSequence', keypoints)
}

/** References and shared strings depend on other chunks, and are decoded in read-binary.ts. */
export const columnReadersByTypeId = new Map<number, ColumnReader>([
  [0x01, createSequentialReader((reader) => reader.readPrefixedBytes())],
  [0x02, createSequentialReader((reader) => reader.readUint8() !== 0)],
  [0x03, readInt32Column],
  [0x04, (reader, count) => readFloat32Column(reader, count).map(encodeNumber)],
  [0x05, createSequentialReader((reader) => encodeNumber(reader.readFloat64()))],
  [0x06, readUDimColumn],
  [0x07, readUDim2Column],
  [0x0b, (reader, count) => readUint32Column(reader, count).map((value) => ({ type: 'BrickColor', value }))],
  [0x0c, createTupleReader('Color3', 3)],
  [0x0d, createTupleReader('Vector2', 2)],
  [0x0e, createTupleReader('Vector3', 3)],
  [0x10, readCFrameColumn],
  [0x12, (reader, count) => readUint32Column(reader, count).map((value) => ({ type: 'Enum', value }))],
  [0x14, createSequentialReader(readVector3int16)],
  [0x15, createSequentialReader(readNumberSequence)],
  [0x16, createSequentialReader(readColorSequence)],
  [0x17, createSequentialReader((reader) => encodeTuple('NumberRange', reader.readFloat32Array(2)))],
  [0x18, createTupleReader('Rect', 4)],
  [0x1a, readByteColorColumn],
  [0x1b, readInt64Column],
  [0x1e, readOptionalCFrameColumn],
])
