import { ref } from 'vue'
import type { Language, Message } from '../../test-plans/common/language'

export const language = ref<Language>('en')

export function t(message: Message): string {
  return message[language.value]
}

const timeFormats: Partial<Record<Language, Intl.DateTimeFormat>> = {}

export function formatTime(timestamp: number): string {
  const format =
    timeFormats[language.value] ?? new Intl.DateTimeFormat(language.value, { dateStyle: 'medium', timeStyle: 'short' })
  timeFormats[language.value] = format
  return format.format(timestamp)
}

/** Formats `seconds` as m:ss, rounded up. For example, 65 is 1:05. */
export function formatClock(seconds: number): string {
  const totalSeconds = Math.max(0, Math.ceil(seconds))
  return `${Math.floor(totalSeconds / 60)}:${String(totalSeconds % 60).padStart(2, '0')}`
}
