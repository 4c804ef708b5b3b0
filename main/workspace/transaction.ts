import type { Change } from '../storage/record-store'

/** Collects serialized writes. */
export class WriteBatch {
  readonly change = new Map<string, string | undefined>()

  put(key: string, value: unknown): void {
    this.change.set(key, JSON.stringify(value))
  }

  remove(key: string): void {
    this.change.set(key, undefined)
  }
}

/** Writes that are saved atomically. Reads do not see them until the transaction ends. */
export class Transaction extends WriteBatch {
  readonly effects: (() => void)[] = []

  putSerialized(writes: Change): void {
    for (const [key, json] of writes) this.change.set(key, json)
  }

  /** Registers a cache update or an event, which runs once the whole transaction has been accepted. */
  afterCommit(effect: () => void): void {
    this.effects.push(effect)
  }
}
