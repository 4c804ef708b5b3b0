// The commands of the model-based verdict test, as plain data that fast-check generates and shrinks.
import * as fc from 'fast-check'

export const caseIds = ['save', 'duplicate', 'cache', 'attempts', 'library', 'optional', 'added'] as const
export type CaseId = (typeof caseIds)[number]
export type Mark = 'passed' | 'failed' | 'blocked' | 'skipped' | 'untested'

export interface Variables {
  storeName: string
  maxAttempts: string
}

export interface Details {
  release: string
  /** `next` is a number above all builds so far, and `same` is the build that was used last. */
  build: string
  variables: Variables
}

/** Counts back from the newest run, and wraps around. */
type Target = { runOffset: number }

export type Command =
  | { kind: 'start'; details: Details; passesAll: boolean }
  | ({ kind: 'rerun'; details: Details; passesAll: boolean } & Target)
  | ({ kind: 'changeDetails'; details: Details } & Target)
  | ({ kind: 'passAll' | 'addMissingCases' | 'addEvidence' } & Target)
  | ({ kind: 'mark'; caseId: CaseId; mark: Mark } & Target)
  | ({ kind: 'measure'; attempts: string } & Target)
  | ({ kind: 'waive'; caseId: CaseId; enabled: boolean } & Target)
  | ({ kind: 'adoptDefinition'; caseId: CaseId } & Target)
  | ({ kind: 'setFinished' | 'setTrashed' | 'setAccepted'; enabled: boolean } & Target)
  | { kind: 'redefineCase' | 'renameCase'; caseId: CaseId }
  | { kind: 'toggleAddedCase' | 'toggleNotApplicable' | 'toggleRequired' | 'restart' }
  | { kind: 'import'; details: Details; caseId: CaseId | 'unit'; passes: boolean; modifiedAt: number }
  | ({ kind: 'rehearse'; details: Details; code: 'naive' | 'safe' } & Target)

export const defaultVariables: Variables = { storeName: 'dev_Wallets_v1', maxAttempts: '10' }

/** Shrinks towards `usual`. */
const preferValue = <Value>(weight: number, preferred: Value, ...others: Value[]): fc.Arbitrary<Value> =>
  fc.constantFrom(...Array<Value>(weight).fill(preferred), ...others)

const runOffset = preferValue(6, 0, 1, 1, 2, 3)
const caseId = fc.constantFrom(...caseIds)
const enabled = preferValue(2, true, false)
const details = fc.record({
  release: preferValue(5, '1.0.0', '2.0.0'),
  build: preferValue(8, 'next', 'same', 'same', '', '7', 'a1b2c3d', 'e4f5a6b'),
  variables: fc.record({
    storeName: preferValue(7, defaultVariables.storeName, 'dev_Wallets_v2'),
    maxAttempts: preferValue(4, defaultVariables.maxAttempts, '3'),
  }),
})

function createEntry(weight: number, kind: Command['kind'], fields = {}) {
  const arbitrary = fc.record({ kind: fc.constant(kind), ...fields }, { noNullPrototype: true })
  return { weight, arbitrary: arbitrary as fc.Arbitrary<Command> }
}

const start = createEntry(5, 'start', { details, passesAll: enabled })

const command = fc.oneof(
  start,
  createEntry(5, 'rerun', { runOffset, details, passesAll: enabled }),
  createEntry(2, 'changeDetails', { runOffset, details }),
  createEntry(6, 'passAll', { runOffset }),
  createEntry(5, 'mark', {
    runOffset,
    caseId,
    mark: fc.constantFrom('failed', 'failed', 'blocked', 'blocked', 'passed', 'skipped', 'untested'),
  }),
  createEntry(2, 'measure', { runOffset, attempts: fc.constantFrom('8', '12', '') }),
  createEntry(3, 'waive', { runOffset, caseId, enabled }),
  createEntry(3, 'addEvidence', { runOffset }),
  createEntry(3, 'setAccepted', { runOffset, enabled: fc.boolean() }),
  createEntry(4, 'setFinished', { runOffset, enabled }),
  createEntry(2, 'setTrashed', { runOffset, enabled }),
  createEntry(2, 'toggleAddedCase'),
  createEntry(2, 'addMissingCases', { runOffset }),
  createEntry(1, 'redefineCase', { caseId }),
  createEntry(1, 'adoptDefinition', { runOffset, caseId }),
  createEntry(1, 'renameCase', { caseId }),
  createEntry(1, 'toggleNotApplicable'),
  createEntry(1, 'toggleRequired'),
  createEntry(4, 'import', {
    details,
    caseId: fc.constantFrom('unit', 'unit', 'duplicate', 'cache'),
    passes: enabled,
    modifiedAt: fc.integer({ min: 1.7e12, max: 1.9e12 }),
  }),
  createEntry(3, 'rehearse', { runOffset, details, code: fc.constantFrom('safe', 'safe', 'naive') }),
  createEntry(1, 'restart'),
)

/** Every sequence starts with a run, because most commands need one. */
export const commandSequences: fc.Arbitrary<Command[]> = fc
  .tuple(start.arbitrary, fc.array(command, { maxLength: 14, size: 'max' }))
  .map(([first, rest]) => [first, ...rest])
