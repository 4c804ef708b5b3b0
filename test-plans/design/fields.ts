import { defineMessage, type Message } from '../common/language'
import { messages } from './messages'
import { isNumberField, readNumberField, validateNumberField } from './numbers'
import { getMemoryKind, getStore, hasDataStore } from './recommend'
import type { DataKind, DesignSheet, Question } from './sheet'

export type DataField = Exclude<keyof DataKind, 'id' | 'label' | 'store' | Question>
export type SheetField = Exclude<keyof DesignSheet, 'designSheet' | 'drilled' | 'data'>
export type DesignField = DataField | SheetField

export const audienceFields = ['players', 'playersPerServer'] as const
export const retryFields = [
  'maxAttempts',
  'firstDelay',
  'delayGrowth',
  'longestDelay',
  'hasJitter',
  'stopsOnConfigErrors',
] as const
export const trafficFields = ['writesPerPlayer', 'readsPerPlayer', 'readsPerServer', 'itemsPerPlayer'] as const

export const isNameField = (field: DesignField): boolean => field === 'dataStoreName' || field === 'memoryStoreName'
export const isFlagField = (field: DesignField): boolean => !isNumberField(field) && !isNameField(field)

/** The fields that apply to the store of `data`. The others keep their values, in case the store changes back. */
export function getRelevantFields(data: DataKind): DataField[] {
  const store = getStore(data)
  if (!store || store === 'table') return []
  const kind = getMemoryKind(data)
  const inMemory = kind !== undefined
  const isQueue = kind === 'queue'
  const isOnePartition = isQueue || kind === 'sortedMap'
  const isRelevant: Record<DataField, boolean> = {
    memoryStoreName: inMemory,
    dataStoreName: isQueue || hasDataStore(data),
    ttl: inMemory,
    workTime: inMemory && store !== 'cachedDataStore',
    invisibilityTimeout: isQueue,
    readCount: isOnePartition,
    valueSize: true,
    shards: isOnePartition,
    writesPerPlayer: true,
    readsPerPlayer: !isQueue,
    readsPerServer: true,
    itemsPerPlayer: inMemory,
    hasJobId: isQueue || hasDataStore(data),
    savesIdWithEffect: hasDataStore(data) && data.hasJobId === 'yes',
    isStamped: inMemory,
    usesUpdate: store === 'hashMap',
    hasOneKey: !isOnePartition,
    shardsAtRandom: isOnePartition && (readNumberField(data, 'shards') ?? 1) > 1,
  }
  return (Object.keys(isRelevant) as DataField[]).filter((field) => isRelevant[field])
}

/** Also undefined if `field` does not apply to the store of `data`, so that a hidden field has no effect. */
export function getDataNumber(data: DataKind, field: DataField): number | undefined {
  return isNumberField(field) && getRelevantFields(data).includes(field) ? readNumberField(data, field) : undefined
}

export function isFlagSet(data: DataKind, field: DataField): boolean {
  return data[field] === 'yes' && getRelevantFields(data).includes(field)
}

// A name is inserted into Markdown code spans, where backticks and placeholder braces are syntax.
const invalidNamePattern = /[`{}\p{Cc}]/u

export function validateField(field: DesignField, input: string): Message | undefined {
  if (isNumberField(field)) return validateNumberField(field, input)
  if (!invalidNamePattern.test(input)) return undefined
  return messages.invalidNameCharacters
}

export const getDataLabel = ({ label }: DataKind): Message =>
  label.trim() ? defineMessage(label.trim(), label.trim()) : messages.unnamedData
