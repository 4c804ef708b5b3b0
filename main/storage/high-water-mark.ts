// Stores the highest committed `Position`. Recovery compares it with the journal and IndexedDB to detect and report
// that both are truncated. The file may be stale or missing, so it is never fsynced.
import fs from 'node:fs/promises'
import path from 'node:path'
import { decodeLine, encodeLine } from './record-codec'
import type { Position } from './records'

const writeDelayMs = 1000

const getHighWaterMarkPath = (dataDirectory: string): string => path.join(dataDirectory, 'last-saved')

export function readHighWaterMark(dataDirectory: string): Promise<Position | undefined> {
  return fs
    .readFile(getHighWaterMarkPath(dataDirectory))
    .then((line) => decodeLine(line) as Position)
    .catch(() => undefined)
}

export class HighWaterMark {
  #position: Position | undefined
  #timer: NodeJS.Timeout | undefined

  constructor(private readonly dataDirectory: string) {}

  /** Schedules a write of `position` within `writeDelayMs`, so that it adds no latency to a save. */
  record(position: Position): void {
    this.#position = position
    this.#timer ??= setTimeout(() => void this.write(), writeDelayMs).unref()
  }

  async write(): Promise<void> {
    clearTimeout(this.#timer)
    this.#timer = undefined
    if (this.#position)
      await fs.writeFile(getHighWaterMarkPath(this.dataDirectory), encodeLine(this.#position)).catch(() => {})
  }
}
