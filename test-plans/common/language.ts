export const languages = ['en', 'ko'] as const
export type Language = (typeof languages)[number]

/** A localized string. The type requires a translation for every language. */
export type Message = Readonly<Record<Language, string>>

export function defineMessage(en: string, ko: string): Message {
  return { en, ko }
}

/** Joins `parts` in each language, skipping those that are `false` or `undefined`. */
export function joinMessages(parts: readonly (Message | false | undefined)[], separator: string): Message {
  const messages = parts.filter((part) => !!part)
  return defineMessage(messages.map(({ en }) => en).join(separator), messages.map(({ ko }) => ko).join(separator))
}

export function getLocaleLanguage(locale: string): Language {
  return locale.toLowerCase().startsWith('ko') ? 'ko' : 'en'
}

/**
 * Formats 1200 as "1,200". Avoids `Intl.NumberFormat`, whose first use loads locale data: 16 ms on Node 26.15, which
 * the command line would pay on every start.
 */
export function formatInteger(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',')
}

/** English only: `formatCount(2, 'case')` is "2 cases". */
export function formatCount(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatInteger(count)} ${count === 1 ? singular : plural}`
}
