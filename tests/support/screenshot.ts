import { crc32, deflateSync } from 'node:zlib'

/** A 640×360 PNG of about 60 KB, different for each seed. */
export function generateScreenshot(seed: number) {
  const [width, height] = [640, 360]
  const pixels = Buffer.alloc((width + 1) * height, 200)
  for (let row = 0, noise = seed + 1; row < height; row++) {
    pixels[row * (width + 1)] = 0
    for (let column = 1; column <= 160; column++)
      pixels[row * (width + 1) + column] = (noise = (noise * 48271) % 2147483647) & 255
  }
  const word = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex')
  const chunk = (type: string, data: Buffer) => {
    const body = Buffer.concat([Buffer.from(type), data])
    return Buffer.concat([word(data.length), body, word(crc32(body))])
  }
  const header = Buffer.concat([word(width), word(height), Buffer.from([8, 0, 0, 0, 0])])
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(pixels)),
    chunk('IEND', Buffer.alloc(0)),
  ])
}
