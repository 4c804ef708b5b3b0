import type { Message } from '../../../test-plans/common/language'
import type { Finding } from '../../../test-plans/model/evidence'

/** The part of the player's session in which an event occurred. */
export type BootPhase = 'startup' | 'session' | 'leave' | 'shutdown'

export interface FileLocation {
  /** The source file or, in a place or model, the script's full name. */
  file?: string
  line?: number
}

/** All store calls that share their operation, store, key, phase, source location and result. */
export interface StoreAccess extends FileLocation {
  service: 'DataStore' | 'MemoryStore'
  store: string
  operation: string
  key?: string
  phase: BootPhase
  count: number
  /** The error that the call threw. */
  error?: string
}

export interface UncaughtError extends FileLocation {
  text: string
  phase: BootPhase
}

/** What the simulation supplied in place of the project's content or of Roblox's behavior. */
export interface Substitutes {
  stubs: string[]
  defaults: string[]
  placeholders: string[]
}

/** The result of the boot workload: one server, one player and no faults. */
export interface BootReport extends Substitutes {
  seed: number
  userId: number
  /** True if the simulation reached the end of the shutdown. */
  booted: boolean
  /** Why `booted` is false. */
  abortReason?: Finding
  scriptCount: number
  /** The project's Scripts that are disabled, or are where a server does not run them, by full name. */
  inactiveScripts: string[]
  /** True if a DataStore read of the player's data succeeded before the player left. */
  loaded: boolean
  /** True if a later write of the player's data was committed to a store that `loads` lists. */
  saved: boolean
  /** True if `loads`, `saves` and `otherCalls` are those of a second session, with generated client actions. */
  usedClientActions: boolean
  /** Set if the game kicked the player. */
  kickMessage?: string
  loads: StoreAccess[]
  saves: StoreAccess[]
  /** Calls that failed, that wrote nothing, that went to a MemoryStore, or that do not name the player. */
  otherCalls: StoreAccess[]
  uncaughtErrors: UncaughtError[]
}

/** A BootReport as text, which the command line and the app both display. */
export interface BootSummary {
  headline: Message
  isComplete: boolean
  sections: { title: Message; items: Message[] }[]
  conclusion: Message
}
