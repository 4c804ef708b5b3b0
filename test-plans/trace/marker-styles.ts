import type { Message } from '../common/language'
import type { TimelineEvent } from '../model/evidence'
import { messages } from './messages'

export type TimelineEventKind = TimelineEvent['kind']

export interface MarkerStyle {
  name: Message
  /** A theme variable, with a fallback for exported and printed reports. */
  color: string
  /** A relative SVG path around the current point, so that kinds differ by shape as well as color. */
  shape: string
}

const muted = 'var(--text-muted, #5d6470)'
const accent = 'var(--accent, #4150c9)'
const red = 'var(--fail, #c1232d)'

const dot = 'm-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0'
const bars = 'm-4.5-3h2v6h-2zm3.5-2h2v10h-2zm3.5 2h2v6h-2z'
const bolt = 'm1.8-7.5-6.8 8.7h4.2l-1 6.3 6.8-8.7h-4.2z'
const cross = 'm-5-3 2-2 3 3 3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3z'
const textLines = 'm-5-4h10v2h-10zm0 3h10v2h-10zm0 3h7v2h-7z'

/** In drawing order: later kinds cover earlier ones. */
export const markerStyles: Record<TimelineEventKind, MarkerStyle> = {
  call: { name: messages.callKind, color: muted, shape: bars },
  log: { name: messages.logKind, color: muted, shape: textLines },
  job: { name: messages.jobKind, color: accent, shape: dot },
  server: { name: messages.serverKind, color: muted, shape: 'm-4-4h8v8h-8z' },
  audit: { name: messages.auditKind, color: accent, shape: 'm0-6 6 6-6 6-6-6z' },
  error: { name: messages.errorKind, color: red, shape: cross },
  injectedFault: { name: messages.injectedFaultKind, color: 'var(--warn, #b26a00)', shape: bolt },
  realFault: { name: messages.realFaultKind, color: red, shape: 'm0-6 6.5 11.5h-13z' },
}

export const timelineEventKinds = Object.keys(markerStyles) as TimelineEventKind[]

export const formatServerName = (server: string): Message => messages.serverName(server)

export function formatTimeLabel(seconds: number, decimals = 1): Message {
  const value = seconds.toFixed(decimals)
  return messages.seconds(value)
}
