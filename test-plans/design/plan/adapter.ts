import type { Language, Message } from '../../common/language'
import { toLuauString } from '../../roblox/luau-literal'
import { getDataNumber } from '../fields'
import { readNumberField } from '../numbers'
import { getStore, hasDataStore } from '../recommend'
import { getInvisibilityTimeout } from '../retries'
import type { DesignSheet } from '../sheet'
import { findDrillTarget, findDrillTargetCache } from './drill-target'
import { adapterComments } from './messages'

export const adapterName = 'StoreproofAdapter'

/** Each function that the user must implement throws, so that an unedited skeleton cannot pass a drill. */
export function generateAdapterSkeleton(sheet: DesignSheet, language: Language): string | undefined {
  const data = findDrillTarget(sheet)
  if (!data) return undefined
  const formatComment = (text: Message): string => `-- ${text[language]}`
  const formatFunction = (name: string, parameters: string, note: Message, body?: string): string[] => [
    `${name} = function(${parameters})`,
    `\t${formatComment(note)}`,
    `\t${body ?? `error("${adapterName}: ${name} is not written yet")`}`,
    'end,',
  ]

  const isQueue = getStore(data) === 'queue'
  const cache = findDrillTargetCache(sheet)
  const maxAttempts = readNumberField(sheet, 'maxAttempts')
  const groupSize = getDataNumber(data, 'readCount') ?? 1
  const queueName = toLuauString(data.memoryStoreName.trim() || 'TODO')
  const storeName = toLuauString(data.dataStoreName.trim() || 'TODO')
  const addStatement = `queue:AddAsync({ jobId = job.id, userId = job.userId, amount = job.amount }, ${getDataNumber(data, 'ttl') ?? 600})`

  const members = [
    isQueue && formatFunction('start', '', adapterComments.start),
    isQueue
      ? formatFunction('submit', 'job', adapterComments.enqueue, addStatement)
      : formatFunction('submit', 'job', adapterComments.grant),
    hasDataStore(data)
      ? [
          ...formatFunction('source', 'userId', adapterComments.source, `return ${storeName}, \`player_{userId}\``),
          ...formatFunction('effect', 'saved', adapterComments.effect),
        ]
      : [formatComment(adapterComments.happened), `groupSize = ${groupSize},`],
    cache && formatFunction('shown', 'userId', adapterComments.shown),
    maxAttempts !== undefined && [`maxAttempts = ${maxAttempts},`],
  ]
  return [
    formatComment(adapterComments.location(adapterName)),
    formatComment(adapterComments.services),
    'local Storeproof = require(game:GetService("ServerScriptService").Storeproof)',
    ...(isQueue
      ? [`local queue = Storeproof.MemoryStoreService:GetQueue(${queueName}, ${getInvisibilityTimeout(data) ?? 'nil'})`]
      : []),
    '',
    'return Storeproof.adapter({',
    ...members.flatMap((lines) => lines || []).map((line) => `\t${line}`),
    '})',
    '',
  ].join('\n')
}
