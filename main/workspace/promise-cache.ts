import { LRUCache } from 'lru-cache'

/** `memo(key)` calls `load` on a miss. Concurrent callers share the promise, and a rejected promise is evicted. */
export function createPromiseCache<Value>(load: (key: string) => Promise<Value>): LRUCache<string, Promise<Value>> {
  // Not `fetchMethod`: a `set` or `delete` during a fetch would reject the callers that are waiting for it.
  const cache: LRUCache<string, Promise<Value>> = new LRUCache({
    max: 8,
    memoMethod(key) {
      const promise = load(key)
      promise.catch(() => cache.delete(key))
      return promise
    },
  })
  return cache
}
