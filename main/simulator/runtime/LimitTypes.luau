--!strict
-- The shape of `robloxLimits` in test-plans/roblox/limits.ts, which the host sends as JSON.
export type Quota = { base: number, perUser: number }

export type Limits = {
	kilobyte: number,
	memoryStore: {
		unitsPerMinute: Quota,
		memoryBytes: Quota,
		hashMapUpdateUnits: number,
		queuePollSeconds: number,
		maxTtl: number,
		maxValueBytes: number,
	},
	queue: { defaultInvisibilityTimeout: number, maxReadCount: number },
	sortedMap: { maxRangeCount: number, maxKeyLength: number, maxSortKeyLength: number },
	hashMap: { maxListCount: number, maxKeyLength: number },
	dataStore: {
		serverPerMinute: { [string]: Quota },
		experiencePerMinute: { [string]: Quota },
		keyBytesPerMinute: { [string]: number },
		throttleQueueLength: number,
		maxNameLength: number,
		maxScopeLength: number,
		maxKeyLength: number,
		maxValueBytes: number,
		maxMetadataLength: number,
		maxMetadataKeyLength: number,
		maxMetadataValueLength: number,
		maxUserIdCount: number,
		maxSortedPageSize: number,
		maxBatchKeyCount: number,
	},
	dataStoreCache: { seconds: number },
	bindToClose: { seconds: number },
	http: { requestsPerMinute: number },
}

return {}
