// Writes the subset of Roblox's binary format that the tests need.
import { zstdCompressSync } from 'node:zlib'

export type Compression = 'none' | 'lz4' | 'zstd'
export type TestChunk = [name: string, data: Buffer]

export const parseHex = (hex: string) => Buffer.from(hex.replaceAll(' ', ''), 'hex')
export const encodeUint32 = (value: number) => Buffer.from(Uint32Array.of(value).buffer)

export function encodeString(value: string | Buffer): Buffer {
  return Buffer.concat([encodeUint32(Buffer.byteLength(value)), Buffer.from(value)])
}

export function encodeUint32Column(values: number[]): Buffer {
  return Buffer.from([24, 16, 8, 0].flatMap((shift) => values.map((value) => (value >>> shift) & 0xff)))
}

export function encodeReferents(referents: number[]): Buffer {
  const differences = referents.map((referent, index) => referent - (referents[index - 1] ?? 0))
  return encodeUint32Column(differences.map((value) => (value << 1) ^ (value >> 31)))
}

export function createInstanceChunk(classId: number, className: string, referents: number[]): TestChunk {
  const header = [encodeUint32(classId), encodeString(className), Buffer.of(0), encodeUint32(referents.length)]
  return ['INST', Buffer.concat([...header, encodeReferents(referents)])]
}

export function createPropertyChunk(classId: number, name: string, typeId: number, values: Buffer): TestChunk {
  return ['PROP', Buffer.concat([encodeUint32(classId), encodeString(name), Buffer.of(typeId), values])]
}

export function createStringChunk(classId: number, name: string, values: (string | Buffer)[]): TestChunk {
  return createPropertyChunk(classId, name, 0x01, Buffer.concat(values.map(encodeString)))
}

export function createSharedStringChunk(values: string[]): TestChunk {
  const entries = values.flatMap((value) => [Buffer.alloc(16), encodeString(value)])
  return ['SSTR', Buffer.concat([encodeUint32(0), encodeUint32(values.length), ...entries])]
}

/** The referent of each child is its index, unless `children` is given. */
export function createParentChunk(parents: number[], children = [...parents.keys()]): TestChunk {
  const header = [Buffer.of(0), encodeUint32(parents.length)]
  return ['PRNT', Buffer.concat([...header, encodeReferents(children), encodeReferents(parents)])]
}

/** A greedy encoder that takes the previous occurrence of each four bytes. */
export function compressLz4(input: Buffer): Buffer {
  const parts: Buffer[] = []
  const encodeLength = (length: number) =>
    Buffer.from(length < 15 ? [] : [...Array(Math.floor((length - 15) / 255)).fill(255), (length - 15) % 255])
  function writeLiterals(literals: Buffer, matchCode: number) {
    parts.push(Buffer.of((Math.min(literals.length, 15) << 4) | Math.min(matchCode, 15)))
    parts.push(encodeLength(literals.length), literals)
  }
  const offsetsByWord = new Map<number, number>()
  let literalStart = 0
  for (let offset = 0; offset + 4 <= input.length; offset = Math.max(offset + 1, literalStart)) {
    const word = input.readInt32LE(offset)
    const distance = offset - (offsetsByWord.get(word) ?? -Infinity)
    offsetsByWord.set(word, offset)
    if (distance > 0xffff) continue
    let length = 4
    while (offset + length < input.length && input[offset + length] === input[offset + length - distance]) length++
    writeLiterals(input.subarray(literalStart, offset), length - 4)
    parts.push(Buffer.of(distance & 0xff, distance >> 8), encodeLength(length - 4))
    literalStart = offset + length
  }
  writeLiterals(input.subarray(literalStart), 0)
  return Buffer.concat(parts)
}

function encodeChunk([name, data]: TestChunk, compression: Compression): Buffer {
  const body = compression === 'none' ? data : compression === 'lz4' ? compressLz4(data) : zstdCompressSync(data)
  const lengths = [compression === 'none' ? 0 : body.length, data.length, 0]
  return Buffer.concat([Buffer.from(name), ...lengths.map(encodeUint32), body])
}

export function writeBinaryFile(chunks: TestChunk[], compression: Compression = 'lz4'): Buffer {
  return Buffer.concat([
    Buffer.from('<roblox!\x89\xff\r\n\x1a\n'.padEnd(32, '\0'), 'latin1'),
    ...chunks.map((chunk) => encodeChunk(chunk, compression)),
    encodeChunk(['END\0', Buffer.from('</roblox>')], 'none'),
  ])
}

/** Writes instances by dotted path, each after its parent. A class name may be followed by `:` and a script's source. */
export function writeBinaryTree(instances: Record<string, string>): Buffer {
  const paths = Object.keys(instances)
  const chunks = paths.flatMap((path, index) => {
    const [className, source] = instances[path].split(':')
    return [
      createInstanceChunk(index, className, [index]),
      createStringChunk(index, 'Name', [path.split('.').at(-1)]),
      ...(source === undefined ? [] : [createStringChunk(index, 'Source', [source])]),
    ]
  })
  const parents = paths.map((path) => paths.indexOf(path.split('.').slice(0, -1).join('.')))
  return writeBinaryFile([...chunks, createParentChunk(parents)])
}
