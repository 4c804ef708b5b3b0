import { robloxDocumentationUrls, robloxLimits } from '../../roblox/limits'
import { getDataNumber, getRelevantFields, type DataField } from '../fields'
import { formatDuration, formatNumber, formatSize } from '../numbers'
import { getMemoryKind, getStore, hasDataStore, listStructures } from '../recommend'
import type { DataKind } from '../sheet'
import { messages } from './messages'
import type { Advice } from './rule'

const { memoryStore, dataStore, sortedMap, queue } = robloxLimits
// The lookahead excludes "DevProducts", which refers to purchases and not to an environment.
const environmentPattern =
  /\b(dev(?! product)|development|test|testing|qa|staging|sandbox|prod|production|live)\b|개발|테스트|운영/i

function hasEnvironmentName(name: string): boolean {
  return environmentPattern.test(name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[가-힣]+/g)?.join(' ') ?? '')
}

export function* checkNames(data: DataKind): Iterable<Advice> {
  for (const { kind, name, field } of listStructures(data)) {
    if (name && !hasEnvironmentName(name)) {
      yield {
        rule: 'name-without-environment',
        severity: 'warning',
        field,
        sentence: messages.nameWithoutEnvironment(name),
        fix: messages.nameWithoutEnvironmentFix(name),
        link: kind === 'dataStore' ? robloxDocumentationUrls.dataStores : robloxDocumentationUrls.memoryStores,
      }
    }
    if (kind === 'dataStore' && name.length > dataStore.maxNameLength) {
      yield {
        rule: 'name-too-long',
        severity: 'error',
        field,
        sentence: messages.nameTooLong(name.length, dataStore.maxNameLength),
        fix: messages.nameTooLongFix,
        link: dataStore.source,
      }
    }
  }
}

export function* checkItemIdentity(data: DataKind): Iterable<Advice> {
  const isMissing = (field: DataField): boolean => getRelevantFields(data).includes(field) && data[field] === 'no'
  const isQueue = getStore(data) === 'queue'
  if (isMissing('hasJobId') && (isQueue || data.valuable === 'yes')) {
    yield {
      rule: 'no-job-id',
      severity: 'error',
      field: 'hasJobId',
      sentence: isQueue ? messages.noJobIdInQueue : messages.noJobIdInDataStore,
      fix: messages.noJobIdFix,
      link: isQueue ? robloxDocumentationUrls.queue : robloxDocumentationUrls.purchases,
    }
  }
  if (isMissing('savesIdWithEffect')) {
    yield {
      rule: 'id-apart-from-effect',
      severity: 'error',
      field: 'savesIdWithEffect',
      sentence: messages.idApartFromEffect,
      fix: messages.idApartFromEffectFix,
      link: robloxDocumentationUrls.purchases,
    }
  }
  if (isMissing('isStamped')) {
    yield {
      rule: 'no-stamp',
      severity: 'warning',
      field: 'isStamped',
      sentence: messages.noStamp,
      fix: messages.noStampFix,
      link: robloxDocumentationUrls.memoryStorePractices,
    }
  }
}

export function* checkItemLimits(data: DataKind): Iterable<Advice> {
  const kind = getMemoryKind(data)
  const ttl = getDataNumber(data, 'ttl') ?? 0
  if (ttl > memoryStore.maxTtl) {
    yield {
      rule: 'ttl-too-long',
      severity: 'error',
      field: 'ttl',
      sentence: messages.ttlTooLong(formatDuration(ttl), formatDuration(memoryStore.maxTtl)),
      fix: messages.ttlTooLongFix,
      link: memoryStore.source,
    }
  }

  const count = getDataNumber(data, 'readCount') ?? 0
  const { method, maxCount, link } =
    kind === 'queue'
      ? { method: 'ReadAsync', maxCount: queue.maxReadCount, link: robloxDocumentationUrls.queueReference }
      : { method: 'GetRangeAsync', maxCount: sortedMap.maxRangeCount, link: robloxDocumentationUrls.sortedMapReference }
  if (count > maxCount) {
    yield {
      rule: 'read-too-large',
      severity: 'error',
      field: 'readCount',
      sentence: messages.readTooLarge(method, maxCount, formatNumber(count)),
      fix: messages.readTooLargeFix,
      link,
    }
  }

  const size = getDataNumber(data, 'valueSize') ?? 0
  const { maxValueBytes, source } = kind ? memoryStore : dataStore
  if (size > maxValueBytes) {
    yield {
      rule: 'value-too-large',
      severity: 'error',
      field: 'valueSize',
      sentence: messages.valueTooLarge(`${formatNumber(size)} B`, formatSize(maxValueBytes)),
      fix: kind && hasDataStore(data) ? messages.valueTooLargeSummaryFix : messages.valueTooLargeSplitFix,
      link: source,
    }
  }
}
