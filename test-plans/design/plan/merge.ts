import type { Case, Plan, Step } from '../../model/plan'
import { mergeText } from './merge-text'

/** A merge conflict in which the user's edit was kept instead of the newly generated value. */
export interface KeptEdit {
  /** The title of the case, or of the plan. */
  title: string
  kept: string
  /** Absent if the sheet no longer generates the item. */
  suggested?: string
}

interface Versions<Value> {
  /** The last generated version. */
  base: Value
  /** The user's current version. */
  mine: Value
  /** The version generated from the current sheet. */
  next: Value
}

type ConflictHandler = (kept: string, suggested?: string) => void

// Sorts object keys, because a stored plan and a generated plan may order them differently.
const serializeCanonical = (root: unknown): string =>
  JSON.stringify(root, (_key, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value) ? Object.entries(value).sort() : value,
  )
const isEqual = (a: unknown, b: unknown): boolean => serializeCanonical(a) === serializeCanonical(b)

const proseFields = new Set(['title', 'description', 'preconditions', 'action', 'expected'])

function mergeFields<Fields extends object>(
  { base, mine, next }: Versions<Fields>,
  onConflict: ConflictHandler,
): Fields {
  const merged = { ...mine }
  for (const key of Object.keys(next) as (keyof Fields & string)[]) {
    if (isEqual(next[key], base[key]) || isEqual(next[key], mine[key])) continue
    const myText = String(mine[key])
    const nextText = String(next[key])
    const mergedText = proseFields.has(key) ? mergeText(String(base[key]), myText, nextText) : undefined
    if (isEqual(mine[key], base[key])) merged[key] = next[key]
    else if (mergedText !== undefined) Object.assign(merged, { [key]: mergedText })
    else onConflict(myText, nextText)
  }
  return merged
}

interface ListRules<Item> {
  merge(versions: Versions<Item>): Item
  /** Resolves an item that the user edited and that the sheet no longer generates. */
  resolveOrphan(mine: Item): Item
}

/** Preserves the user's order, additions and deletions. A new item is inserted after its predecessor in `next`. */
function mergeList<Item>({ base, mine, next }: Versions<Map<string, Item>>, rules: ListRules<Item>): Item[] {
  const additions = new Map<string | undefined, Item[]>()
  let anchor: string | undefined
  for (const [key, item] of next) {
    if (mine.has(key)) anchor = key
    else if (!base.has(key)) additions.set(anchor, [...(additions.get(anchor) ?? []), item])
  }
  function mergeItem(key: string, item: Item): Item[] {
    const baseItem = base.get(key)
    const nextItem = next.get(key)
    if (nextItem) return [rules.merge({ base: baseItem ?? nextItem, mine: item, next: nextItem })]
    if (!baseItem) return [item]
    return isEqual(item, baseItem) ? [] : [rules.resolveOrphan(item)]
  }
  return [
    ...(additions.get(undefined) ?? []),
    ...[...mine].flatMap(([key, item]) => [...mergeItem(key, item), ...(additions.get(key) ?? [])]),
  ]
}

/** An item with a duplicate key, which the editor allows during typing, gets a unique key from its index. */
function indexByKey<Item>(items: Item[], getKey: (item: Item) => string): Map<string, Item> {
  const map = new Map<string, Item>()
  items.forEach((item, index) => map.set(map.has(getKey(item)) ? `\n${index}` : getKey(item), item))
  return map
}

function mapVersions<Value, Part>({ base, mine, next }: Versions<Value>, pick: (value: Value) => Part): Versions<Part> {
  return { base: pick(base), mine: pick(mine), next: pick(next) }
}

/** The fraction of words that steps `a` and `b` have in common, from 0 to 1. */
function computeSimilarity(a: Step, b: Step): number {
  const getWords = (step: Step): Set<string> => new Set(`${step.action} ${step.expected}`.match(/[\p{L}\p{N}]+/gu))
  const first = getWords(a)
  const second = getWords(b)
  return first.intersection(second).size / (Math.max(first.size, second.size) || 1)
}

const minSimilarity = 0.3

/** Steps have no id, so each is keyed by the index of the most similar step in `base`. */
function matchSteps(base: Step[], steps: Step[]): Map<string, Step> {
  const pairs = steps
    .flatMap((step, index) =>
      base.map((baseItem, baseIndex) => ({ index, baseIndex, score: computeSimilarity(step, baseItem) })),
    )
    .filter(({ score }) => score >= minSimilarity)
    .sort((a, b) => b.score - a.score)
  const baseIndexes = new Map<number, number>()
  const matchedBaseIndexes = new Set<number>()
  for (const { index, baseIndex } of pairs) {
    if (baseIndexes.has(index) || matchedBaseIndexes.has(baseIndex)) continue
    baseIndexes.set(index, baseIndex)
    matchedBaseIndexes.add(baseIndex)
  }
  return new Map(steps.map((step, index) => [String(baseIndexes.get(index) ?? `added ${index}`), step]))
}

function createDefaultRules<Item extends object>(onConflict: ConflictHandler): ListRules<Item> {
  return { merge: (versions) => mergeFields(versions, onConflict), resolveOrphan: (item) => item }
}

function mergeCase(versions: Versions<Case>, onConflict: ConflictHandler): Case {
  const { base, mine, next } = versions
  if (isEqual(next, base)) return mine
  if (isEqual(mine, base)) return next
  const indexByOrder = (steps: Step[]): Map<string, Step> => new Map(steps.map((step, index) => [String(index), step]))
  const steps = {
    base: indexByOrder(base.steps),
    mine: matchSteps(base.steps, mine.steps),
    next: indexByOrder(next.steps),
  }
  for (const [key, nextItem] of steps.next) {
    const baseItem = steps.base.get(key)
    if (baseItem && !steps.mine.has(key) && !isEqual(baseItem, nextItem))
      onConflict('', `${nextItem.action}\n${nextItem.expected}`)
  }
  const measurements = mapVersions(versions, (testCase) => indexByKey(testCase.measurements, ({ id }) => id))
  return {
    ...mergeFields(
      mapVersions(versions, (testCase) => ({ ...testCase, steps: [], measurements: [] })),
      onConflict,
    ),
    steps: mergeList(steps, createDefaultRules(onConflict)),
    measurements: mergeList(measurements, createDefaultRules(onConflict)),
  }
}

/** Three-way merge of design changes into a plan that the user may have edited. Never overwrites a user edit. */
export function mergePlans(versions: Versions<Plan>): { plan: Plan; keptEdits: KeptEdit[] } {
  const keptEdits: KeptEdit[] = []
  const createConflictHandler =
    (title: string): ConflictHandler =>
    (kept, suggested) => {
      keptEdits.push({ title, kept, suggested })
    }
  const onConflict = createConflictHandler(versions.mine.title)

  const cases = mergeList(
    mapVersions(versions, (plan) => indexByKey(plan.cases, ({ id }) => id)),
    {
      merge: (caseVersions) => mergeCase(caseVersions, createConflictHandler(caseVersions.mine.title)),
      resolveOrphan(testCase) {
        createConflictHandler(testCase.title)(testCase.title)
        // The drill now belongs to another case, or to none.
        return { ...testCase, drill: '' as const }
      },
    },
  )

  const text = JSON.stringify(cases)
  const variables = mergeList(
    mapVersions(versions, (plan) => indexByKey(plan.variables, ({ name }) => name)),
    createDefaultRules(onConflict),
  )
  const referencedVariables = versions.mine.variables.filter(
    ({ name }) => text.includes(`{${name}}`) && !variables.some((variable) => variable.name === name),
  )
  const criteria = mergeList(
    mapVersions(versions, (plan) => indexByKey(plan.criteria, ({ id }) => id)),
    createDefaultRules(onConflict),
  )
  const header = mergeFields(
    mapVersions(versions, ({ title, description }) => ({ title, description })),
    onConflict,
  )
  return { plan: { ...header, variables: [...variables, ...referencedVariables], criteria, cases }, keptEdits }
}
