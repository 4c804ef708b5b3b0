// A Luau string is any sequence of bytes. In JavaScript, a byte that is not part of valid UTF-8 is represented by a
// lone surrogate, U+DC80 to U+DCFF, so that the conversion is lossless.
import { isUtf8 } from 'node:buffer'

const surrogateBase = 0xdc00

function getSequenceLength(leadByte: number): number {
  if (leadByte < 0xc0) return 1
  if (leadByte < 0xe0) return 2
  return leadByte < 0xf0 ? 3 : 4
}

export function decodeBytes(bytes: Buffer): string {
  const text = bytes.toString('utf8')
  if (!text.includes('\ufffd') || isUtf8(bytes)) return text
  let decoded = ''
  let validStart = 0
  for (let offset = 0; offset < bytes.length;) {
    const length = getSequenceLength(bytes[offset]!)
    if (bytes[offset]! < 0x80 || isUtf8(bytes.subarray(offset, offset + length))) {
      offset += length
    } else {
      decoded += bytes.toString('utf8', validStart, offset) + String.fromCharCode(surrogateBase + bytes[offset]!)
      validStart = ++offset
    }
  }
  return decoded + bytes.toString('utf8', validStart)
}

export function encodeBytes(text: string): Buffer {
  if (text.isWellFormed()) return Buffer.from(text)
  const parts = text.split(/([\udc80-\udcff])/u)
  return Buffer.concat(
    parts.map((part, index) => (index % 2 ? Buffer.of(part.charCodeAt(0) - surrogateBase) : Buffer.from(part))),
  )
}
