import type { Message } from '../common/language'
import { computeQuota, robloxLimits, type Quota } from '../roblox/limits'
import { getDataNumber, isFlagSet } from './fields'
import { messages } from './messages'
import { formatNumber, formatSize, readNumberField } from './numbers'
import { getMemoryKind, getStore, hasDataStore } from './recommend'
import type { DataKind, DesignSheet } from './sheet'

const { memoryStore, dataStore } = robloxLimits

const quotas = {
  units: memoryStore.unitsPerMinute,
  memory: memoryStore.memoryBytes,
  reads: dataStore.experiencePerMinute.read,
  writes: dataStore.experiencePerMinute.write,
}
export type Resource = keyof typeof quotas

const formatAmount = (resource: Resource, amount: number): string =>
  resource === 'memory' ? formatSize(amount) : formatNumber(amount)

interface Demand {
  fixed: number
  perPlayer: number
  perServer: number
}

const createDemand = (parts: Partial<Demand> = {}): Demand => ({ fixed: 0, perPlayer: 0, perServer: 0, ...parts })

/** Defaults to one player per server, which is the worst case. */
export const getServerSize = (sheet: DesignSheet): number => readNumberField(sheet, 'playersPerServer') ?? 1

export function computeDemand({ fixed, perPlayer, perServer }: Demand, players: number, serverSize: number): number {
  return fixed + perPlayer * players + perServer * Math.ceil(players / serverSize)
}

/** One unit each for AddAsync, ReadAsync and RemoveAsync, which in the worst case removes one item per call. */
const unitsPerQueueItem = 3

/** The demand of `data` on each quota. docs/design-sheet.md documents these formulas. */
export function getDemands(data: DataKind, serverSize: number): Record<Resource, Demand> {
  const kind = getMemoryKind(data)
  const writes = getDataNumber(data, 'writesPerPlayer') ?? 0
  const playerReads = getDataNumber(data, 'readsPerPlayer') ?? 0
  const serverReads = getDataNumber(data, 'readsPerServer') ?? 0
  const items = getDataNumber(data, 'itemsPerPlayer') ?? 1
  const size = getDataNumber(data, 'valueSize') ?? 0

  // A cached item is read from its source at most once in each TTL.
  const refills = (items * 60) / (getDataNumber(data, 'ttl') ?? 1)
  const misses = getStore(data) === 'cachedDataStore' ? Math.min(playerReads + serverReads / serverSize, refills) : 0
  const hashMapWrite = isFlagSet(data, 'usesUpdate') ? memoryStore.hashMapUpdateUnits : 1
  const writeCost = kind === 'queue' ? unitsPerQueueItem : hashMapWrite
  const readCost = kind === 'sortedMap' ? (getDataNumber(data, 'readCount') ?? 1) : 1
  const units = { perPlayer: writes * writeCost + playerReads * readCost + misses, perServer: serverReads * readCost }
  const memory = isFlagSet(data, 'hasOneKey') ? { fixed: size } : { perPlayer: items * size }

  // Each save is assumed to be an UpdateAsync, which also counts as a read.
  const reads = kind ? { perPlayer: writes + misses } : { perPlayer: writes + playerReads, perServer: serverReads }
  return {
    units: createDemand(kind && units),
    memory: createDemand(kind && memory),
    reads: createDemand(hasDataStore(data) ? reads : undefined),
    writes: createDemand(hasDataStore(data) ? { perPlayer: writes } : undefined),
  }
}

/** Tolerance for floating-point error in sums of decimals such as 0.1. */
const epsilon = 1e-6
const maxPlayerCount = 1e8

/** The lowest player count at which `demand` exceeds `quota`. Undefined if there is none up to `maxPlayerCount`. */
export function findQuotaThreshold(demand: Demand, quota: Quota, serverSize: number): number | undefined {
  const computeHeadroom = (players: number): number =>
    computeQuota(quota, players) - computeDemand(demand, players, serverSize) + epsilon
  const deficitPerPlayer = demand.perPlayer - quota.perUser
  const deficitPerServer = deficitPerPlayer * serverSize + demand.perServer
  // Headroom is lowest on a full server if each player uses more quota than they add, and otherwise on a new server.
  const firstServerHeadroom = computeHeadroom(deficitPerPlayer > 0 ? serverSize : 1)
  if (firstServerHeadroom >= 0 && deficitPerServer <= 0) return undefined
  const serverCountWithinQuota = firstServerHeadroom < 0 ? 0 : Math.floor(firstServerHeadroom / deficitPerServer) + 1
  const nextServerPlayerCount = serverCountWithinQuota * serverSize + 1
  const players =
    computeHeadroom(nextServerPlayerCount) < 0
      ? nextServerPlayerCount
      : nextServerPlayerCount + Math.floor(computeHeadroom(nextServerPlayerCount) / deficitPerPlayer) + 1
  return players > 0 && players <= maxPlayerCount ? players : undefined
}

export interface QuotaUsage {
  resource: Resource
  quota: Quota
  demand: Demand
  serverSize: number
  thresholdPlayerCount: number | undefined
}

/** Omits the quotas for which the sheet has no demand. */
export function computeUsages(sheet: DesignSheet): QuotaUsage[] {
  const serverSize = getServerSize(sheet)
  const demands = sheet.data.map((data) => getDemands(data, serverSize))
  return (Object.keys(quotas) as Resource[]).flatMap((resource) => {
    const sumDemands = (component: keyof Demand): number =>
      demands.reduce((sum, dataDemands) => sum + dataDemands[resource][component], 0)
    const demand = {
      fixed: sumDemands('fixed'),
      perPlayer: sumDemands('perPlayer'),
      perServer: sumDemands('perServer'),
    }
    if (computeDemand(demand, 1, serverSize) === 0) return []
    const quota = quotas[resource]
    return [
      { resource, quota, demand, serverSize, thresholdPlayerCount: findQuotaThreshold(demand, quota, serverSize) },
    ]
  })
}

/** Such as "240 of 1,120". */
export function describeUsage({ resource, quota, demand, serverSize }: QuotaUsage, players: number): Message {
  const used = formatAmount(resource, computeDemand(demand, players, serverSize))
  const allowed = formatAmount(resource, computeQuota(quota, players))
  return messages.usageOfQuota(used, allowed)
}

export function describeQuotaThreshold({ thresholdPlayerCount: players }: QuotaUsage): Message {
  if (players === undefined) return messages.quotaNeverExceeded
  if (players === 1) return messages.quotaExceededByOnePlayer
  return messages.quotaExceededAt(formatNumber(players))
}

export const estimateNotice = messages.estimateNotice(robloxLimits.asOf)
