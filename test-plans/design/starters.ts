import type { Language, Message } from '../common/language'
import { messages } from './messages'
import { createDataKind, type DataKind } from './sheet'

export interface Starter {
  title: Message
  label: Message
  fields: Partial<DataKind>
}

const shortLived = {
  valuable: 'no',
  lifetime: 'hours',
  rebuildable: 'yes',
  sharing: 'often',
  isStamped: 'yes',
} as const
const permanent = { lifetime: 'permanent', rebuildable: 'no', nextRead: 'byKey' } as const

export const starters: Starter[] = [
  {
    title: messages.currencyTitle,
    label: messages.currencyLabel,
    fields: {
      ...permanent,
      valuable: 'yes',
      sharing: 'oneServer',
      dataStoreName: 'dev_Wallets_v1',
      valueSize: '2 KB',
      writesPerPlayer: '1',
      readsPerPlayer: '0.1',
      hasJobId: 'yes',
      savesIdWithEffect: 'yes',
    },
  },
  {
    title: messages.matchmakingTitle,
    label: messages.matchmakingLabel,
    fields: {
      ...shortLived,
      nextRead: 'inOrder',
      memoryStoreName: 'dev_MatchRequests_v1',
      ttl: '120',
      workTime: '5',
      invisibilityTimeout: '30',
      readCount: '2',
      valueSize: '200',
      writesPerPlayer: '0.2',
      readsPerServer: '30',
      hasJobId: 'yes',
    },
  },
  {
    title: messages.leaderboardTitle,
    label: messages.leaderboardLabel,
    fields: {
      ...shortLived,
      nextRead: 'topRange',
      memoryStoreName: 'dev_RoundScores_v1',
      ttl: '120',
      workTime: '60',
      readCount: '20',
      valueSize: '100',
      writesPerPlayer: '4',
      readsPerServer: '6',
    },
  },
  {
    title: messages.profileCacheTitle,
    label: messages.profileCacheLabel,
    fields: {
      ...permanent,
      valuable: 'no',
      sharing: 'often',
      dataStoreName: 'dev_Profiles_v1',
      memoryStoreName: 'dev_ProfileCache_v1',
      ttl: '60',
      valueSize: '400',
      writesPerPlayer: '0.5',
      readsPerPlayer: '3',
      isStamped: 'yes',
    },
  },
]

export function createFromStarter({ label, fields }: Starter, id: string, language: Language): DataKind {
  return createDataKind({ ...fields, id, label: label[language] })
}
