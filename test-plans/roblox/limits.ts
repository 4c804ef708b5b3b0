/** A quota that scales with the user count: `base + perUser × users`. */
export interface Quota {
  readonly base: number
  readonly perUser: number
}

const KB = 1024
const MB = 1024 * KB
const docs = 'https://create.roblox.com/docs'

export const robloxDocumentationUrls = {
  choosingAStore: `${docs}/cloud-services/data-stores-vs-memory-stores`,
  memoryStores: `${docs}/cloud-services/memory-stores`,
  memoryStoreLimits: `${docs}/cloud-services/memory-stores#limits-and-quotas`,
  memoryStorePractices: `${docs}/cloud-services/memory-stores/best-practices`,
  partitions: `${docs}/cloud-services/memory-stores/per-partition-limits`,
  queue: `${docs}/cloud-services/memory-stores/queue`,
  queueReference: `${docs}/reference/engine/classes/MemoryStoreQueue`,
  sortedMap: `${docs}/cloud-services/memory-stores/sorted-map`,
  sortedMapReference: `${docs}/reference/engine/classes/MemoryStoreSortedMap`,
  hashMap: `${docs}/cloud-services/memory-stores/hash-map`,
  dataStores: `${docs}/cloud-services/data-stores`,
  dataStoreLimits: `${docs}/cloud-services/data-stores/error-codes-and-limits`,
  dataStoreCache: `${docs}/cloud-services/data-stores/versioning-listing-and-caching`,
  purchases: `${docs}/cloud-services/data-stores/player-data-purchasing`,
  bindToClose: `${docs}/reference/engine/classes/DataModel#BindToClose`,
  http: `${docs}/cloud-services/http-service`,
} as const

/**
 * Roblox's documented limits. Plain data, so that it can be passed to Luau as JSON. Times are in seconds and sizes in
 * bytes. Roblox does not specify whether its KB is 1,000 or 1,024 bytes; here it is 1,024.
 */
export const robloxLimits = {
  /** The date of the documentation that these values were read from. */
  asOf: '2026-08-22',
  kilobyte: KB,

  memoryStore: {
    source: robloxDocumentationUrls.memoryStoreLimits,
    /** For the whole experience, by concurrent users. */
    unitsPerMinute: { base: 1000, perUser: 120 },
    memoryBytes: { base: 64 * KB, perUser: 1.2 * KB },
    /** Other calls cost one unit; a range or queue read costs one for each item returned. */
    hashMapUpdateUnits: 2,
    /** A waiting ReadAsync polls, and spends one more unit, this often. */
    queuePollSeconds: 2,
    maxTtl: 45 * 24 * 60 * 60,
    maxValueBytes: 32 * KB,
    /** For one sorted map or queue. */
    maxItems: 1_000_000,
    maxStructureBytes: 100 * MB,
  },
  partition: {
    source: robloxDocumentationUrls.partitions,
    /** The real limit varies and is not published. This is the value in Roblox's own example. */
    exampleRequestsPerMinute: 50_000,
  },
  queue: { source: robloxDocumentationUrls.queueReference, defaultInvisibilityTimeout: 30, maxReadCount: 100 },
  sortedMap: {
    source: robloxDocumentationUrls.sortedMap,
    maxRangeCount: 200,
    maxKeyLength: 128,
    maxSortKeyLength: 128,
  },
  hashMap: { source: robloxDocumentationUrls.hashMap, maxListCount: 200, maxKeyLength: 128 },

  dataStore: {
    source: robloxDocumentationUrls.dataStoreLimits,
    /** By players in the server. UpdateAsync spends a read and a write. */
    serverPerMinute: {
      read: { base: 60, perUser: 40 },
      write: { base: 60, perUser: 40 },
      remove: { base: 60, perUser: 40 },
      list: { base: 5, perUser: 2 },
      /** RemoveVersionAsync. */
      version: { base: 5, perUser: 2 },
      orderedRead: { base: 60, perUser: 40 },
      orderedWrite: { base: 30, perUser: 5 },
      orderedRemove: { base: 30, perUser: 5 },
      orderedList: { base: 5, perUser: 2 },
    },
    /** By concurrent users in the whole experience. */
    experiencePerMinute: {
      read: { base: 300, perUser: 40 },
      write: { base: 300, perUser: 20 },
      remove: { base: 300, perUser: 40 },
      list: { base: 300, perUser: 2 },
      orderedRead: { base: 300, perUser: 40 },
      orderedWrite: { base: 300, perUser: 20 },
      orderedRemove: { base: 300, perUser: 40 },
      orderedList: { base: 300, perUser: 2 },
    },
    /** Each call is rounded up to a KB. */
    keyBytesPerMinute: { read: 25 * MB, write: 4 * MB },
    /** Throttled calls wait in a queue of this length; the next one is dropped. */
    throttleQueueLength: 30,
    maxNameLength: 50,
    maxScopeLength: 50,
    maxKeyLength: 50,
    maxValueBytes: 4_194_304,
    maxMetadataLength: 300,
    maxMetadataKeyLength: 50,
    maxMetadataValueLength: 250,
    /** Documented for Open Cloud. The engine's error 512 does not state its limit. */
    maxUserIdCount: 4,
    maxSortedPageSize: 100,
    maxBatchKeyCount: 100,
  },
  dataStoreCache: { source: robloxDocumentationUrls.dataStoreCache, seconds: 4 },

  bindToClose: { source: robloxDocumentationUrls.bindToClose, seconds: 30 },
  http: { source: robloxDocumentationUrls.http, requestsPerMinute: 500 },
} as const

export function computeQuota(quota: Quota, users: number): number {
  return quota.base + quota.perUser * users
}
