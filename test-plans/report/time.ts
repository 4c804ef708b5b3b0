import type { Message } from '../common/language'
import { messages } from './messages'

const padTwoDigits = (value: number): string => String(value).padStart(2, '0')

/** "2027-01-02 18:30 UTC+9": the same in both languages, and clear to a reader in another time zone. */
export function formatTimestamp(timestamp: number): string {
  const offsetMinutes = -new Date(timestamp).getTimezoneOffset()
  const minutes = Math.abs(offsetMinutes) % 60
  const offset = `${offsetMinutes < 0 ? '-' : '+'}${Math.floor(Math.abs(offsetMinutes) / 60)}${minutes ? `:${padTwoDigits(minutes)}` : ''}`
  const local = new Date(timestamp + offsetMinutes * 60_000).toJSON()?.replace(/T(\d\d:\d\d).*/, ' $1')
  return `${local} UTC${offsetMinutes ? offset : ''}`
}

export function formatDuration(seconds: number): Message {
  const rounded = seconds < 10 ? Math.round(seconds * 1000) / 1000 : Math.round(seconds)
  if (rounded < 120) return messages.seconds(rounded)
  return messages.minutes(Math.round(seconds / 60))
}
