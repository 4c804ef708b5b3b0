import type { BigIntStats } from 'node:fs'
import { open, readdir, stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import { join, posix, win32 } from 'node:path'

const chunkBytes = 1024 * 1024
const newline = 10
const timestampPattern = /^\d{4}-\d\d-\d\dT[\d:.]+Z/

/** Roblox Studio exists only for Windows and macOS. */
export function getStudioLogDirectory(
  platform = process.platform,
  env = process.env,
  home = homedir(),
): string | undefined {
  if (platform === 'darwin') return posix.join(home, 'Library/Logs/Roblox')
  if (platform !== 'win32') return undefined
  return win32.join(env.LOCALAPPDATA ?? win32.join(home, 'AppData/Local'), 'Roblox/logs')
}

/** The Roblox client writes its logs to the same directory. */
const isStudioLog = (name: string): boolean => /\.(log|txt)$/i.test(name) && !name.includes('_Player_')

function filterLinesSince(text: string, since: number): string {
  const isEarlier = (line: string): boolean => Date.parse(timestampPattern.exec(line)?.[0] ?? '') < since
  return text
    .split('\n')
    .filter((line) => !isEarlier(line))
    .join('\n')
}

interface ReadPosition {
  offset: number
  /** The file's size when it was discovered. Lines before this offset are filtered by timestamp. */
  initialSize: number
}

/**
 * Reads the complete lines that are appended to the logs in `directory`. Of a log's existing content it emits only
 * lines written after `since`, so that drills of an earlier build cannot pass the current one. It is polled, since
 * Windows reports no change to a file that its writer keeps open.
 */
export class LogFollower {
  /** Keyed by file identity instead of name, so that a renamed log is not read again. */
  private files = new Map<string, ReadPosition>()

  constructor(
    private readonly directory: string,
    private readonly since: number,
    private readonly onLines: (lines: string) => Promise<unknown>,
  ) {}

  get fileCount(): number {
    return this.files.size
  }

  async poll(): Promise<void> {
    const paths = (await readdir(this.directory)).filter(isStudioLog).map((name) => join(this.directory, name))
    const fileStats = await Promise.all(paths.map((path) => stat(path, { bigint: true }).catch(() => undefined)))
    const files = new Map<string, ReadPosition>()
    const grownFiles = paths.flatMap((path, index) => {
      const stats = fileStats[index]
      if (!stats?.isFile()) return []
      const identity = stats.ino ? `${stats.ino} ${stats.birthtimeNs}` : path
      const position = this.getReadPosition(identity, stats)
      files.set(identity, position)
      return stats.size > position.offset ? { path, position } : []
    })
    this.files = files
    const errors: unknown[] = []
    for (const { path, position } of grownFiles)
      await this.readNewLines(path, position).catch((error) => errors.push(error))
    if (errors.length > 0) throw errors[0]
  }

  private getReadPosition(identity: string, stats: BigIntStats): ReadPosition {
    const size = Number(stats.size)
    const previous = this.files.get(identity)
    if (previous && previous.offset <= size) return previous
    return { offset: stats.mtimeMs < this.since ? size : 0, initialSize: size }
  }

  private async readNewLines(path: string, position: ReadPosition): Promise<void> {
    const file = await open(path)
    try {
      for (;;) {
        const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(chunkBytes), 0, chunkBytes, position.offset)
        const completeLines = buffer.subarray(0, buffer.subarray(0, bytesRead).lastIndexOf(newline) + 1)
        const text = completeLines.toString()
        if (text) await this.onLines(position.offset < position.initialSize ? filterLinesSince(text, this.since) : text)
        const isAtEnd = bytesRead < chunkBytes
        // A line that fills a whole chunk is not a probe line, so it is skipped.
        position.offset += completeLines.length || (isAtEnd ? 0 : bytesRead)
        if (isAtEnd) return
      }
    } finally {
      await file.close()
    }
  }
}
