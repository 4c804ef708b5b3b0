import path from 'node:path'

type Level = 'info' | 'warn' | 'error'

let logPath: string | undefined

export const getLogPath = (dataDirectory: string): string => path.join(dataDirectory, 'logs', 'storeproof.log')

export function startLog(dataDirectory: string): void {
  logPath = getLogPath(dataDirectory)
}

/** Imports electron-log at the first message, because a normal launch logs nothing. */
export async function writeLog(level: Level, parts: unknown[]): Promise<void> {
  const target = logPath
  if (!target) return
  const { default: library } = await import('electron-log/node')
  library.transports.console.level = false
  library.transports.file.resolvePathFn = () => target
  library[level](...parts)
}

function writeInBackground(level: Level, parts: unknown[]): void {
  writeLog(level, parts).catch((error) => console.error('The log could not be written.', error))
}

/** Users attach the log to bug reports, so log causes and counts, never the text of plans or runs. */
export const log: Record<Level, (...parts: unknown[]) => void> = {
  info: (...parts) => writeInBackground('info', parts),
  warn: (...parts) => writeInBackground('warn', parts),
  error: (...parts) => writeInBackground('error', parts),
}
