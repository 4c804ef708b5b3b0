import { describe, expect, test } from 'vitest'
import { UserError } from '../../../../test-plans/common/user-error'
import { encodeBytes } from '../../vm/bytes'
import { computeCodeHash } from '../code-hash'
import { ReadContext } from '../read-context'
import { createNode, listDescendants } from '../tree'
import {
  createInstanceChunk,
  createParentChunk,
  createPropertyChunk,
  createSharedStringChunk,
  createStringChunk,
  encodeReferents,
  encodeString,
  encodeUint32,
  encodeUint32Column,
  parseHex,
  writeBinaryFile,
  type TestChunk,
} from './binary-writer.testing'
import { decompressLz4 } from './lz4'
import { readRobloxBinary } from './read-binary'
import { readRobloxXml } from './read-xml'

const readBinary = (bytes: Buffer) => readRobloxBinary(bytes, new ReadContext())
const readXml = (xml: string) => readRobloxXml(xml, new ReadContext())
const encodeFloats = (...values: number[]) => Buffer.from(Float32Array.of(...values).buffer)
const formatElements = (names: string, values: unknown[]) =>
  names
    .split(' ')
    .map((name, index) => `<${name}>${values[index]}</${name}>`)
    .join('\n')

const identity = [1, 0, 0, 0, 1, 0, 0, 0, 1]
/** CFrame.Angles(0, math.pi / 2, 0), whose rotation id is 0x20. */
const rotationY90 = [0, 0, 1, 0, 1, 0, -1, 0, 0]
const position = '7f000000 80000000 80800001'
const formatCFrame = (rotation: number[]) =>
  formatElements('X Y Z R00 R01 R02 R10 R11 R12 R20 R21 R22', [1, 2, -3, ...rotation])
const typed = (type: string, value: unknown) => ({ type, value })

/** An XML element's name and content, the binary type id and value, and the value that both decode to. */
const valueCases: [string, string, number, string | Buffer, unknown][] = [
  ['string', '코인', 0x01, encodeString('코인'), '코인'],
  ['bool', 'true', 0x02, '01', true],
  ['int', '-30', 0x03, '0000003b', -30],
  ['float', '-0.15625', 0x04, '7c400001', -0.15625],
  ['double', '-INF', 0x05, '000000000000f0ff', typed('Number', '-inf')],
  ['UDim', formatElements('S O', [1, 2]), 0x06, '7f000000 00000004', typed('UDim', [1, 2])],
  [
    'UDim2',
    formatElements('XS XO YS YO', [1, -1, 2, 3]),
    0x07,
    '7f000000 80000000 00000001 00000006',
    typed('UDim2', [1, -1, 2, 3]),
  ],
  ['BrickColor', '1004', 0x0b, '000003ec', typed('BrickColor', 1004)],
  ['Color3', formatElements('R G B', [1, 0.5, 0]), 0x0c, '7f000000 7e000000 00000000', typed('Color3', [1, 0.5, 0])],
  ['Vector2', formatElements('X Y', [1, 2]), 0x0d, '7f000000 80000000', typed('Vector2', [1, 2])],
  ['Vector3', formatElements('X Y Z', [1, 2, -3]), 0x0e, position, typed('Vector3', [1, 2, -3])],
  ['CoordinateFrame', formatCFrame(rotationY90), 0x10, `20 ${position}`, typed('CFrame', [1, 2, -3, ...rotationY90])],
  ['token', '256', 0x12, '00000100', typed('Enum', 256)],
  ['Vector3int16', formatElements('X Y Z', [1, 2, -3]), 0x14, '0100 0200 fdff', typed('Vector3int16', [1, 2, -3])],
  [
    'NumberSequence',
    '0 6 3 ',
    0x15,
    Buffer.concat([encodeUint32(1), encodeFloats(0, 6, 3)]),
    typed('NumberSequence', [[0, 6, 3]]),
  ],
  [
    'ColorSequence',
    '0 1 0.5 1 0 ',
    0x16,
    Buffer.concat([encodeUint32(1), encodeFloats(0, 1, 0.5, 1, 0)]),
    typed('ColorSequence', [[0, 1, 0.5, 1]]),
  ],
  ['NumberRange', '0.5 7 ', 0x17, encodeFloats(0.5, 7), typed('NumberRange', [0.5, 7])],
  ['Color3uint8', String(0xffff00ff), 0x1a, 'ff00ff', typed('Color3', [1, 0, 1])],
  ['int64', '-5000000000', 0x1b, '00000002540be3ff', -5_000_000_000],
  [
    'OptionalCoordinateFrame',
    `<CFrame>${formatCFrame(identity)}</CFrame>`,
    0x1e,
    `10 02 ${position} 02 01`,
    typed('CFrame', [1, 2, -3, ...identity]),
  ],
  ['OptionalCoordinateFrame', '', 0x1e, `10 02 ${position} 02 00`, undefined],
  ['FutureType', '1', 0x7f, '01', undefined],
]

function createValueChunk([, , typeId, bytes]: (typeof valueCases)[number], name: string): TestChunk {
  return createPropertyChunk(0, name, typeId, typeof bytes === 'string' ? parseHex(bytes) : bytes)
}

test.each(valueCases)('%s has the same value in both formats', async (...valueCase) => {
  const [type, content, , , expected] = valueCase
  const chunks = [createInstanceChunk(0, 'Part', [0]), createValueChunk(valueCase, 'Value'), createParentChunk([-1])]
  const xml = `<roblox><Item class="Part"><Properties><${type} name="Value">${content}</${type}></Properties></Item></roblox>`
  for (const [node] of [await readBinary(writeBinaryFile(chunks)), await readXml(xml)]) {
    expect(node.properties?.Value).toEqual(expected)
  }
})

const attributes = Buffer.concat([
  encodeUint32(5),
  ...[encodeString('Font'), parseHex('21 9001 00'), encodeString('family'), encodeString('')],
  ...[encodeString('Spawn'), parseHex('14'), encodeFloats(1, 2, 3), parseHex('02')],
  ...[encodeString('Material'), parseHex('15'), encodeString('Material'), encodeUint32(256)],
  ...[encodeString('Curve'), parseHex('17'), encodeUint32(1), encodeFloats(0.5, 0, 7)],
  ...[encodeString('Mode'), parseHex('02'), encodeString('dev')],
])
const source = 'print("coin") '.repeat(40)
const sampleChunks = [
  createSharedStringChunk(['', 'Coin\0Rare']),
  createInstanceChunk(0, 'Model', [0]),
  createInstanceChunk(1, 'Part', [1, 2]),
  createInstanceChunk(2, 'Script', [3]),
  createStringChunk(0, 'AttributesSerialize', [attributes]),
  createStringChunk(0, 'ModelMeshData', ['mesh']),
  createPropertyChunk(0, 'PrimaryPart', 0x13, encodeReferents([2])),
  createStringChunk(1, 'Name', ['A', 'B']),
  createPropertyChunk(1, 'Tags', 0x1c, encodeUint32Column([0, 1])),
  createPropertyChunk(1, 'shape', 0x12, encodeUint32Column([1, 2])),
  createStringChunk(2, 'Source', [source]),
  createPropertyChunk(2, 'Disabled', 0x02, parseHex('01')),
  createParentChunk([0, 2, 0, -1], [1, 3, 2, 0]),
]
const sampleXml = `<roblox version="4"><Item class="Model" referent="M"><Properties>
  <BinaryString name="AttributesSerialize">${attributes.toString('base64')}</BinaryString>
  <BinaryString name="ModelMeshData">bWVzaA==</BinaryString><Ref name="PrimaryPart">B</Ref></Properties>
  <Item class="Part"><Properties><string name="Name">A</string><token name="shape">1</token></Properties></Item>
  <Item class="Part" referent="B"><Properties><string name="Name">B</string><token name="shape">2</token>
    <SharedString name="Tags">key</SharedString></Properties>
    <Item class="Script"><Properties><ProtectedString name="Source"><![CDATA[${source}]]></ProtectedString>
      <bool name="Disabled">true</bool></Properties></Item></Item></Item>
  <SharedStrings><SharedString md5="key">${btoa('Coin\0Rare')}</SharedString></SharedStrings></roblox>`

test.each(['none', 'lz4', 'zstd', 'xml'] as const)('a model is read with its hierarchy: %s', async (format) => {
  const roots = await (format === 'xml' ? readXml(sampleXml) : readBinary(writeBinaryFile(sampleChunks, format)))
  const script = { ...createNode('Script', 'Script'), source, properties: { Disabled: true, Enabled: false } }
  expect(roots).toEqual([
    {
      ...createNode('Model', 'Model', [
        { ...createNode('A', 'Part'), properties: { Shape: { type: 'Enum', value: 1 } } },
        {
          ...createNode('B', 'Part', [script]),
          properties: { Shape: { type: 'Enum', value: 2 } },
          tags: ['Coin', 'Rare'],
          referent: 1,
        },
      ]),
      properties: { PrimaryPart: typed('Ref', 1) },
      attributes: {
        Spawn: typed('CFrame', [1, 2, 3, ...identity]),
        Material: { type: 'Enum', enumType: 'Material', value: 256 },
        Curve: typed('NumberSequence', [[0, 7, 0.5]]),
        Mode: 'dev',
      },
    },
  ])
})

test('a source that is not UTF-8 keeps its bytes', async () => {
  const bytes = Buffer.from('return "caf\xe9"', 'latin1')
  const chunks = [
    createInstanceChunk(0, 'Script', [0]),
    createStringChunk(0, 'Source', [bytes]),
    createParentChunk([-1]),
  ]
  const [script] = await readBinary(writeBinaryFile(chunks))
  expect(encodeBytes(script.source)).toEqual(bytes)
})

test('an LZ4 match may overlap its own output', () => {
  expect(decompressLz4(parseHex('2f 6162 0200 01 10 63'), 23).toString()).toBe(`${'ab'.repeat(11)}c`)
})

test.each([
  ['10 61', 0xffffffff, 'impossible output length'],
  ['20 61', 2, 'literal out of bounds'],
  ['10 61 0200', 5, 'match out of bounds'],
  ['10 61 0000', 5, 'match out of bounds'],
  ['11 61 0100', 5, 'match out of bounds'],
  ['f0 ff', 300, 'unexpected end'],
  ['10 61', 2, 'expected 2'],
])('the LZ4 block %s is rejected for an output length of %i', (hex, outputLength, cause) => {
  expect(() => decompressLz4(parseHex(hex), outputLength)).toThrow(cause)
})

const createFolderChunk = (count: number) => createInstanceChunk(0, 'Folder', [...Array(count).keys()])
test.each<[string, TestChunk[]]>([
  ['2 instances have no valid parent', [createFolderChunk(2), createParentChunk([1, 0])]],
  ['invalid entry at index 1', [createFolderChunk(2), createParentChunk([-1, 0], [0, 0])]],
  ['duplicate referent 0', [createFolderChunk(1), createInstanceChunk(1, 'Part', [0])]],
  ['unknown class id 7', [createStringChunk(7, 'Name', ['A'])]],
  ['unknown shared string index 3', [createFolderChunk(1), createPropertyChunk(0, 'Tags', 0x1c, parseHex('00000003'))]],
  ['100 levels deep', [createFolderChunk(101), createParentChunk([...Array(101).keys()].map((index) => index - 1))]],
  ['500,000 instances', [['INST', Buffer.concat([Buffer.alloc(9), encodeUint32(500_001), Buffer.alloc(2_000_004)])]]],
])('a binary file is rejected: %s', async (cause, chunks) => {
  await expect(readBinary(writeBinaryFile(chunks, 'zstd'))).rejects.toThrow(cause)
})

test.each([
  [1, /ZSTD frame/],
  [0xffffffff, /512 MB of decompressed data/],
])('a ZSTD chunk that declares %i bytes is rejected', async (declaredLength, cause) => {
  const bytes = writeBinaryFile([createFolderChunk(1)], 'zstd')
  bytes.writeUInt32LE(declaredLength, 40)
  await expect(readBinary(bytes)).rejects.toThrow(cause)
})

describe('a corrupted file gives a tree or a UserError', () => {
  const iterationCount = Number(process.env.FUZZ_ITERATIONS ?? 1500)
  const chunks = sampleChunks.concat(valueCases.map((valueCase, index) => createValueChunk(valueCase, `Value${index}`)))

  /** Overwrites bytes, writes an extreme length, removes a range or truncates. */
  function corruptBytes(original: Buffer, seed: number): Buffer {
    let state = Math.imul(seed, 0x9e3779b1)
    function nextInteger(bound: number) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0
      return Math.floor((state / 2 ** 32) * bound)
    }
    const bytes = Buffer.from(original)
    const offset = nextInteger(bytes.length - 4)
    const mutation = nextInteger(10)
    if (mutation === 0) return bytes.subarray(0, offset)
    if (mutation === 1) return Buffer.concat([bytes.subarray(0, offset), bytes.subarray(offset + nextInteger(40))])
    if (mutation < 5) bytes.writeUInt32LE([0, 0x00ffffff, 0x7fffffff, 0xffffffff][nextInteger(4)], offset)
    else for (let count = nextInteger(3); count >= 0; count--) bytes[nextInteger(bytes.length)] = nextInteger(256)
    return bytes
  }

  test.each(['none', 'lz4', 'zstd', 'xml'] as const)('%s', async (format) => {
    const original = format === 'xml' ? Buffer.from(sampleXml) : writeBinaryFile(chunks, format)
    const outcomes = new Set<string>()
    for (let seed = 1; seed <= iterationCount; seed++) {
      const bytes = corruptBytes(original, seed)
      const result = await (format === 'xml' ? readXml(bytes.toString()) : readBinary(bytes)).catch((error) => error)
      outcomes.add(Array.isArray(result) ? 'tree' : 'error')
      if (Array.isArray(result)) {
        const root = createNode('', '', result)
        expect(listDescendants(root).length, `seed ${seed}`).toBeLessThanOrEqual(4)
        expect(computeCodeHash(JSON.parse(JSON.stringify(root))), `seed ${seed}`).toBe(computeCodeHash(root))
      } else expect(result, `seed ${seed}`).toBeInstanceOf(UserError)
    }
    expect(outcomes).toEqual(new Set(['tree', 'error']))
  })
})
