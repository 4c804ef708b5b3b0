import * as v from 'valibot'

export const storeKinds = ['dataStore', 'cachedDataStore', 'hashMap', 'sortedMap', 'queue', 'table'] as const
export type StoreKind = (typeof storeKinds)[number]

export const answers = {
  valuable: ['yes', 'no'],
  lifetime: ['server', 'hours', 'permanent'],
  rebuildable: ['yes', 'no'],
  sharing: ['oneServer', 'sometimes', 'often'],
  nextRead: ['byKey', 'topRange', 'inOrder'],
} as const
export type Question = keyof typeof answers

/** Stated in docs/design-sheet.md. */
export const maxDataKinds = 200

/** Numbers are also stored as the entered text, so that invalid input is never discarded. */
const defineText = (fallback = '') => v.optional(v.string(), fallback)
const defineFlag = (fallback: 'yes' | 'no') => v.optional(v.picklist(['yes', 'no']), fallback)
const defineChoice = <const Options extends readonly string[]>(options: Options) =>
  v.optional(v.picklist(['', ...options]), '')

const dataKindSchema = v.strictObject({
  /** Part of the id of each case that is generated for this data kind. */
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
  label: defineText(),

  valuable: defineChoice(answers.valuable),
  lifetime: defineChoice(answers.lifetime),
  rebuildable: defineChoice(answers.rebuildable),
  sharing: defineChoice(answers.sharing),
  nextRead: defineChoice(answers.nextRead),
  /** If empty, the recommended store is used. */
  store: defineChoice(storeKinds),

  dataStoreName: defineText(),
  memoryStoreName: defineText(),
  ttl: defineText(),
  workTime: defineText(),
  invisibilityTimeout: defineText(),
  readCount: defineText(),
  valueSize: defineText(),
  shards: defineText(),
  writesPerPlayer: defineText(),
  readsPerPlayer: defineText(),
  readsPerServer: defineText(),
  itemsPerPlayer: defineText(),

  hasJobId: defineFlag('no'),
  savesIdWithEffect: defineFlag('no'),
  isStamped: defineFlag('no'),
  usesUpdate: defineFlag('no'),
  hasOneKey: defineFlag('no'),
  shardsAtRandom: defineFlag('no'),
})

export const sheetSchema = v.strictObject({
  /** The schema version. It also distinguishes a sheet file from a plan file. */
  designSheet: v.literal('1'),
  players: defineText(),
  playersPerServer: defineText('20'),
  maxAttempts: defineText('5'),
  firstDelay: defineText('0.5'),
  delayGrowth: defineText('2'),
  longestDelay: defineText('8'),
  hasJitter: defineFlag('yes'),
  stopsOnConfigErrors: defineFlag('yes'),
  /** The id of the drill target. If empty, the data kind with the highest drill coverage is used. */
  drilled: defineText(),
  data: v.optional(v.pipe(v.array(dataKindSchema), v.maxLength(maxDataKinds)), () => []),
})

export type DataKind = v.InferOutput<typeof dataKindSchema>
export type DesignSheet = v.InferOutput<typeof sheetSchema>

export function createDataKind(fields: Pick<DataKind, 'id'> & Partial<DataKind>): DataKind {
  return v.parse(dataKindSchema, fields)
}

export function createDesignSheet(fields: Partial<DesignSheet> = {}): DesignSheet {
  return v.parse(sheetSchema, { designSheet: '1', ...fields })
}
