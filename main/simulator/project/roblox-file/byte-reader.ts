import { UserError } from '../../../../test-plans/common/user-error'
import { messages } from '../messages'

export function createCorruptFileError(detail: string): UserError {
  return new UserError(messages.corruptFile(detail))
}

/** A bounds-checked cursor over little-endian data. */
export class ByteReader {
  private offset = 0

  /** `label` names the data in error messages. */
  constructor(
    private readonly bytes: Buffer,
    private readonly label: string,
  ) {}

  /** Throws unless `length` more bytes can be read. */
  checkRemaining(length: number): void {
    if (length <= this.bytes.length - this.offset) return
    throw createCorruptFileError(
      `${this.label}: ${length} bytes at offset ${this.offset} exceed its length of ${this.bytes.length}`,
    )
  }

  isAtEnd(): boolean {
    return this.offset === this.bytes.length
  }

  /** Returns the offset of the first skipped byte. */
  skip(length: number): number {
    this.checkRemaining(length)
    this.offset += length
    return this.offset - length
  }

  readBytes(length: number): Buffer {
    return this.bytes.subarray(this.skip(length), this.offset)
  }

  readUint8(): number {
    return this.bytes.readUInt8(this.skip(1))
  }

  readInt16(): number {
    return this.bytes.readInt16LE(this.skip(2))
  }

  readInt32(): number {
    return this.bytes.readInt32LE(this.skip(4))
  }

  readUint32(): number {
    return this.bytes.readUInt32LE(this.skip(4))
  }

  readFloat32(): number {
    return this.bytes.readFloatLE(this.skip(4))
  }

  readFloat64(): number {
    return this.bytes.readDoubleLE(this.skip(8))
  }

  readPrefixedBytes(): Buffer {
    return this.readBytes(this.readUint32())
  }

  readString(): string {
    return this.readPrefixedBytes().toString()
  }

  readFloat32Array(count: number): number[] {
    return this.readArray(count, 4, () => this.readFloat32())
  }

  /** Checks `count` against the remaining length before it allocates. */
  readArray<Item>(count: number, minItemBytes: number, readItem: (index: number) => Item): Item[] {
    this.checkRemaining(count * minItemBytes)
    const items: Item[] = []
    for (let index = 0; index < count; index++) items.push(readItem(index))
    return items
  }
}
