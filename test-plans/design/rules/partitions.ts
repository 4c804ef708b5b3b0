import { robloxDocumentationUrls, robloxLimits } from '../../roblox/limits'
import { getDataNumber, isFlagSet } from '../fields'
import { storeNames } from '../messages'
import { formatNumber, formatSize, readNumberField } from '../numbers'
import { computeDemand, getDemands, getServerSize } from '../quotas'
import { getMemoryKind } from '../recommend'
import type { DataKind, DesignSheet } from '../sheet'
import { messages } from './messages'
import type { Advice } from './rule'

const { partition, memoryStore } = robloxLimits
/** Roblox does not publish the actual limit, so the warning threshold is half of its documented example. */
const busyPartitionThreshold = partition.exampleRequestsPerMinute / 2

export function* checkKeys(data: DataKind): Iterable<Advice> {
  if (isFlagSet(data, 'hasOneKey')) {
    yield {
      rule: 'hot-key',
      severity: 'warning',
      field: 'hasOneKey',
      sentence: messages.hotKey,
      fix: messages.hotKeyFix,
      link: getMemoryKind(data) ? robloxDocumentationUrls.partitions : robloxDocumentationUrls.dataStoreLimits,
    }
  }
  if (isFlagSet(data, 'shardsAtRandom')) {
    yield {
      rule: 'random-shards',
      severity: 'warning',
      field: 'shardsAtRandom',
      sentence: messages.randomShards,
      fix: messages.shardingFix,
      link: robloxDocumentationUrls.memoryStorePractices,
    }
  }
}

export function* checkPartitions(data: DataKind, sheet: DesignSheet): Iterable<Advice> {
  const kind = getMemoryKind(data)
  const players = readNumberField(sheet, 'players')
  if ((kind !== 'queue' && kind !== 'sortedMap') || players === undefined) return
  const name = storeNames[kind].en
  const shards = getDataNumber(data, 'shards') ?? 1
  const serverSize = getServerSize(sheet)
  const { units, memory } = getDemands(data, serverSize)

  const unitsPerMinute = Math.round(computeDemand(units, players, serverSize) / shards)
  if (unitsPerMinute > busyPartitionThreshold) {
    const exampleLimit = formatNumber(partition.exampleRequestsPerMinute)
    yield {
      rule: 'busy-partition',
      severity: 'warning',
      field: 'shards',
      sentence: messages.busyPartition(shards === 1, name, formatNumber(unitsPerMinute), exampleLimit),
      fix: messages.shardingFix,
      link: robloxDocumentationUrls.partitions,
    }
  }

  const items = (players * (getDataNumber(data, 'itemsPerPlayer') ?? 1)) / shards
  if (
    items > memoryStore.maxItems ||
    computeDemand(memory, players, serverSize) / shards > memoryStore.maxStructureBytes
  ) {
    yield {
      rule: 'structure-too-large',
      severity: 'error',
      field: 'shards',
      sentence: messages.structureTooLarge(
        name,
        formatNumber(memoryStore.maxItems),
        formatSize(memoryStore.maxStructureBytes),
      ),
      fix: messages.shardingFix,
      link: memoryStore.source,
    }
  }

  const writes = getDataNumber(data, 'writesPerPlayer')
  const writesPerShard = writes === undefined ? Infinity : (players * writes) / shards
  const itemsPerShard = kind === 'sortedMap' ? items : writesPerShard
  if (shards > 1 && itemsPerShard < Math.max(2, getDataNumber(data, 'readCount') ?? 0)) {
    const itemCount = formatNumber(itemsPerShard)
    const shardVolume =
      kind === 'queue' ? messages.queueShardVolume(itemCount) : messages.sortedMapShardVolume(itemCount)
    yield {
      rule: 'too-many-shards',
      severity: 'warning',
      field: 'shards',
      sentence: messages.tooManyShards(formatNumber(shards), shardVolume),
      fix: messages.tooManyShardsFix,
      link: robloxDocumentationUrls.memoryStorePractices,
    }
  }
}
