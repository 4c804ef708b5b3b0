import { createCorruptFileError } from './byte-reader'

const minMatchLength = 4
/** One input byte adds at most 255 bytes to a match. */
const maxCompressionRatio = 255
/** Below this length, a loop is faster than a native call. */
const minNativeCopyLength = 64

/** Decompresses one LZ4 block, which must expand to exactly `outputLength` bytes. */
export function decompressLz4(input: Buffer, outputLength: number): Buffer {
  let inputOffset = 0
  let outputOffset = 0
  function reject(cause: string): never {
    throw createCorruptFileError(`LZ4 block: ${cause} at offset ${inputOffset}`)
  }
  function readByte(): number {
    return input[inputOffset++] ?? reject('unexpected end')
  }
  function readLength(nibble: number): number {
    let length = nibble
    for (let byte = nibble === 15 ? 255 : 0; byte === 255; length += byte) byte = readByte()
    return length
  }

  if (outputLength > input.length * maxCompressionRatio) reject(`impossible output length ${outputLength}`)
  const output = Buffer.alloc(outputLength)
  while (inputOffset < input.length) {
    const token = readByte()
    const literalLength = readLength(token >> 4)
    const literalEnd = inputOffset + literalLength
    if (literalEnd > input.length || outputOffset + literalLength > outputLength) reject('literal out of bounds')
    if (literalLength < minNativeCopyLength) {
      while (inputOffset < literalEnd) output[outputOffset++] = input[inputOffset++]!
    } else {
      outputOffset += input.copy(output, outputOffset, inputOffset, literalEnd)
      inputOffset = literalEnd
    }
    if (inputOffset === input.length) break

    const distance = readByte() | (readByte() << 8)
    const matchEnd = outputOffset + readLength(token & 15) + minMatchLength
    if (distance === 0 || distance > outputOffset || matchEnd > outputLength) reject('match out of bounds')
    // A match may overlap its own output, and then repeats the last `distance` bytes.
    for (; outputOffset < matchEnd; outputOffset++) output[outputOffset] = output[outputOffset - distance]!
  }
  if (outputOffset !== outputLength) reject(`${outputOffset} bytes of output, expected ${outputLength},`)
  return output
}
