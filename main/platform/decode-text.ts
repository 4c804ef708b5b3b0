import { isUtf8 } from 'node:buffer'
import type { Encoding } from '../../test-plans/formats/encodings'

export interface DecodedText {
  text: string
  encoding: Encoding
  /** Some bytes are invalid in `encoding`, and were decoded as U+FFFD. */
  hasInvalidBytes: boolean
}

/**
 * Excel saves CSV in the system's code page without declaring it. Hangul takes two consecutive high bytes, which is
 * rare in Western text. Statistical detectors miss Hangul in a sheet that is mostly API names.
 */
function detectEncodings(bytes: Buffer): Encoding[] {
  if (bytes[0] === 0xff || bytes[1] === 0) return ['UTF-16LE']
  if (bytes[0] === 0xfe || bytes[0] === 0) return ['UTF-16BE']
  if (isUtf8(bytes)) return ['UTF-8']
  return /[\xa1-\xfe]{2}/.test(bytes.toString('latin1')) ? ['CP949', 'UTF-8'] : ['windows-1252']
}

async function decode(bytes: Buffer, encoding: Encoding): Promise<DecodedText> {
  if (encoding === 'UTF-8') return { text: new TextDecoder().decode(bytes), encoding, hasInvalidBytes: !isUtf8(bytes) }
  const text = (await import('iconv-lite')).default.decode(bytes, encoding)
  return { text, encoding, hasInvalidBytes: text.includes('\uFFFD') }
}

export async function decodeText(content: Uint8Array, explicitEncoding?: Encoding): Promise<DecodedText> {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length)
  const [primaryEncoding = 'UTF-8', fallbackEncoding] = explicitEncoding ? [explicitEncoding] : detectEncodings(bytes)
  const decoded = await decode(bytes, primaryEncoding)
  return decoded.hasInvalidBytes && fallbackEncoding ? decode(bytes, fallbackEncoding) : decoded
}
