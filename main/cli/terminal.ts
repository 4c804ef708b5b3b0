import { parseArgs } from 'node:util'
import { getLocaleLanguage, type Language, type Message } from '../../test-plans/common/language'

function detectLanguage(): Language {
  const { lang } = parseArgs({ options: { lang: { type: 'string' } }, strict: false }).values
  if (typeof lang === 'string') return getLocaleLanguage(lang)
  if (process.platform === 'win32') return getLocaleLanguage(new Intl.DateTimeFormat().resolvedOptions().locale)
  return getLocaleLanguage(process.env.LC_ALL || process.env.LC_MESSAGES || process.env.LANG || 'en')
}

/**
 * `--lang`, or else the system's language. Resolved before commander parses the arguments, because help is localized.
 */
export const language = detectLanguage()

export const t = (message: Message): string => message[language]

/** Replaces control characters in user text, so that it prints on one line and contains no escape sequences. */
export function toSingleLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, ' ').trim()
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2))
}

export type ProgressCallback = (label: Message, done?: number, total?: number) => void

/** Runs `task`, showing a one-line progress indicator if stderr is a terminal. Pipes and CI logs get no progress. */
export async function withProgress<Result>(task: (showProgress: ProgressCallback) => Promise<Result>): Promise<Result> {
  const { stderr } = process
  if (!stderr.isTTY) return task(() => {})
  const clearLine = '\r\u001B[K'
  // `clearLine` erases one row only, so line wrapping is disabled while the line is written.
  const disableWrapping = (line: string): string => `\u001B[?7l${line}\u001B[?7h`
  try {
    return await task((label, done, total) => {
      const count = total === undefined ? '' : ` ${done}/${total}`
      stderr.write(clearLine + disableWrapping(`${toSingleLine(t(label))}…${count}`))
    })
  } finally {
    stderr.write(clearLine)
  }
}
