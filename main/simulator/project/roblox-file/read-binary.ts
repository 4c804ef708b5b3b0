// Reads .rbxl and .rbxm files, as specified in rbx-dom's docs/binary.md.
import { setImmediate } from 'node:timers/promises'
import { zstdDecompressSync } from 'node:zlib'
import { UserError } from '../../../../test-plans/common/user-error'
import { checkDepth } from '../limits'
import { messages } from '../messages'
import type { ReadContext } from '../read-context'
import { createNode, type ProjectNode } from '../tree'
import { columnReadersByTypeId, readReferentColumn, readUint32Column, type ColumnReader } from './binary-values'
import { ByteReader, createCorruptFileError } from './byte-reader'
import { decompressLz4 } from './lz4'
import { getScriptableName, isSharedStringNeeded, setProperty } from './properties'

export const binaryMagic = '<roblox!'
const signature = `${binaryMagic}\x89\xff\r\n\x1a\n`
const zstdMagic = Buffer.from([0x28, 0xb5, 0x2f, 0xfd])
const typeIds = { reference: 0x13, sharedString: 0x1c }
const nullReferent = -1
/** The reader yields to the event loop at this interval, so that the app stays responsive. */
const yieldIntervalMs = 10

interface Chunk {
  name: string
  body: Buffer
  isCompressed: boolean
  decompressedLength: number
}

function readChunk(reader: ByteReader): Chunk {
  const name = reader.readBytes(4).toString('latin1')
  const compressedLength = reader.readUint32()
  const decompressedLength = reader.readUint32()
  reader.skip(4)
  const body = reader.readBytes(compressedLength || decompressedLength)
  return { name, body, isCompressed: compressedLength > 0, decompressedLength }
}

function decompressZstd(body: Buffer, expectedLength: number): Buffer {
  let output: Buffer
  try {
    output = zstdDecompressSync(body, { maxOutputLength: Math.max(expectedLength, 1) })
  } catch (error) {
    throw createCorruptFileError(`ZSTD frame: ${(error as Error).message}`)
  }
  if (output.length === expectedLength) return output
  throw createCorruptFileError(`ZSTD frame: ${output.length} bytes of output, expected ${expectedLength}`)
}

/** Builds the instance tree from chunks in file order. */
class TreeBuilder {
  private readonly nodesByClassId = new Map<number, ProjectNode[]>()
  private readonly nodesByReferent = new Map<number, ProjectNode>()
  private readonly parentedNodes = new Set<ProjectNode>()
  private readonly roots: ProjectNode[] = []
  /** Decompressed on first use, because it usually contains only meshes. */
  private sharedStringChunk?: Chunk
  private sharedStrings?: Buffer[]

  constructor(private readonly context: ReadContext) {}

  addChunk(chunk: Chunk): void {
    if (chunk.name === 'SSTR') this.sharedStringChunk = chunk
    else if (chunk.name === 'INST') this.readInstances(this.openChunk(chunk))
    else if (chunk.name === 'PROP') this.readProperty(this.openChunk(chunk))
    else if (chunk.name === 'PRNT') this.readParents(this.openChunk(chunk))
  }

  /** Returns the top-level instances. Throws if any instance is not below one, as in a parent cycle. */
  getRoots(): ProjectNode[] {
    let unreachableCount = this.nodesByReferent.size
    for (let level = this.roots, depth = 1; level.length > 0; depth++) {
      checkDepth(depth)
      unreachableCount -= level.length
      level = level.flatMap((node) => node.children)
    }
    if (unreachableCount > 0) throw createCorruptFileError(`${unreachableCount} instances have no valid parent`)
    return this.roots
  }

  private openChunk({ name, body, isCompressed, decompressedLength }: Chunk): ByteReader {
    this.context.addUsage('decompressedMegabytes', decompressedLength / 2 ** 20)
    const decompress = zstdMagic.equals(body.subarray(0, 4)) ? decompressZstd : decompressLz4
    return new ByteReader(isCompressed ? decompress(body, decompressedLength) : body, `${name} chunk`)
  }

  private readInstances(reader: ByteReader): void {
    const classId = reader.readUint32()
    const className = reader.readString()
    reader.skip(1)
    const count = reader.readUint32()
    reader.checkRemaining(count * 4)
    this.context.addUsage('instances', count)
    // Each node repeats the class name when the tree is serialized.
    this.context.addUsage('decompressedMegabytes', (count * className.length) / 2 ** 20)
    if (this.nodesByClassId.has(classId)) throw createCorruptFileError(`duplicate class id ${classId}`)
    const nodes = readReferentColumn(reader, count).map((referent) => {
      if (this.nodesByReferent.has(referent)) throw createCorruptFileError(`duplicate referent ${referent}`)
      const node = createNode(className, className)
      this.nodesByReferent.set(referent, node)
      return node
    })
    this.nodesByClassId.set(classId, nodes)
  }

  private readProperty(reader: ByteReader): void {
    const classId = reader.readUint32()
    const nodes = this.nodesByClassId.get(classId)
    if (!nodes) throw createCorruptFileError(`PROP chunk: unknown class id ${classId}`)
    const name = getScriptableName(reader.readString())
    // Studio writes some chunks without a type id.
    if (name === undefined || reader.isAtEnd()) return
    const readColumn = this.findColumnReader(reader.readUint8(), name)
    if (!readColumn) return
    this.context.addUsage('propertyValues', nodes.length)
    this.context.addUsage('decompressedMegabytes', (nodes.length * name.length) / 2 ** 20)
    readColumn(reader, nodes.length).forEach((value, index) => {
      if (value !== undefined) setProperty(nodes[index]!, name, value, this.context)
    })
  }

  private findColumnReader(typeId: number, name: string): ColumnReader | undefined {
    if (typeId === typeIds.reference) {
      return (reader, count) =>
        readReferentColumn(reader, count).map((referent) => {
          const target = this.nodesByReferent.get(referent)
          return target && this.context.createReference(target)
        })
    }
    if (typeId === typeIds.sharedString && isSharedStringNeeded(name)) {
      return (reader, count) => readUint32Column(reader, count).map((index) => this.getSharedString(index))
    }
    return columnReadersByTypeId.get(typeId)
  }

  private getSharedString(index: number): Buffer {
    if (!this.sharedStrings && this.sharedStringChunk) {
      const reader = this.openChunk(this.sharedStringChunk)
      reader.skip(4)
      const count = reader.readUint32()
      reader.checkRemaining(count)
      this.context.addUsage('propertyValues', count)
      this.sharedStrings = reader.readArray(count, 20, () => {
        // The MD5 hash.
        reader.skip(16)
        return reader.readPrefixedBytes()
      })
    }
    const bytes = this.sharedStrings?.[index]
    if (!bytes) throw createCorruptFileError(`unknown shared string index ${index}`)
    this.context.addUsage('decompressedMegabytes', bytes.length / 2 ** 20)
    return bytes
  }

  private readParents(reader: ByteReader): void {
    reader.skip(1)
    const count = reader.readUint32()
    if (count > this.nodesByReferent.size) {
      throw createCorruptFileError(`PRNT chunk: ${count} entries for ${this.nodesByReferent.size} instances`)
    }
    const childReferents = readReferentColumn(reader, count)
    readReferentColumn(reader, count).forEach((parentReferent, index) => {
      const child = this.nodesByReferent.get(childReferents[index]!)
      const siblings = parentReferent === nullReferent ? this.roots : this.nodesByReferent.get(parentReferent)?.children
      if (!child || !siblings || this.parentedNodes.has(child)) {
        throw createCorruptFileError(`PRNT chunk: invalid entry at index ${index}`)
      }
      this.parentedNodes.add(child)
      siblings.push(child)
    })
  }
}

/** Returns the top-level instances of a place or model in Roblox's binary format. */
export async function readRobloxBinary(bytes: Buffer, context: ReadContext): Promise<ProjectNode[]> {
  const reader = new ByteReader(bytes, 'file')
  if (reader.readBytes(signature.length).toString('latin1') !== signature) {
    throw createCorruptFileError('invalid signature')
  }
  const version = reader.readInt16()
  if (version !== 0) throw new UserError(messages.unsupportedVersion(version))
  // The class and instance counts, which the chunks repeat, and reserved bytes.
  reader.skip(16)
  const builder = new TreeBuilder(context)
  let lastYieldTime = performance.now()
  for (let chunk = readChunk(reader); chunk.name !== 'END\0'; chunk = readChunk(reader)) {
    builder.addChunk(chunk)
    if (performance.now() - lastYieldTime > yieldIntervalMs) {
      await setImmediate()
      lastYieldTime = performance.now()
    }
  }
  return builder.getRoots()
}
