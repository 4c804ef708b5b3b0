import { createDataKind, createDesignSheet, type DataKind, type DesignSheet } from './sheet'
import { starters } from './starters'

const createDataFactory =
  (title: string, id: string) =>
  (fields: Partial<DataKind> = {}) => {
    const { label, fields: starterFields } = starters.find((candidate) => candidate.title.en === title)!
    return createDataKind({ ...starterFields, id, label: label.en, ...fields })
  }

export const createCoinsData = createDataFactory('Currency', 'coins')
export const createMatchesData = createDataFactory('Matchmaking', 'matches')
export const createScoresData = createDataFactory('Leaderboard', 'scores')
export const createPreviewsData = createDataFactory('Profile cache', 'previews')

export const createRewardsData = (fields: Partial<DataKind> = {}) =>
  createMatchesData({
    id: 'rewards',
    label: 'Rewards',
    valuable: 'yes',
    memoryStoreName: 'dev_Rewards_v1',
    dataStoreName: 'dev_Wallets_v1',
    savesIdWithEffect: 'yes',
    ...fields,
  })

export const createTestSheet = (data: DataKind | DataKind[], fields: Partial<DesignSheet> = {}) =>
  createDesignSheet({ players: '1000', data: [data].flat(), ...fields })
