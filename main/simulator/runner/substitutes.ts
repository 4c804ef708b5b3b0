import type { SimulationOutput } from '../host/simulation-host'
import type { Substitutes } from './boot-report'

export function getSubstitutes({ stubs, substitutes }: SimulationOutput): Substitutes {
  const listNames = (kind: string): string[] =>
    substitutes.filter((substitute) => substitute.kind === kind).map(({ name }) => name)
  return { stubs: [...stubs], defaults: listNames('default'), placeholders: listNames('placeholder') }
}

/** Returns the sorted union of each list. */
export function mergeSubstitutes(results: readonly Substitutes[]): Substitutes {
  const mergeLists = (kind: keyof Substitutes): string[] =>
    [...new Set(results.flatMap((result) => result[kind]))].sort()
  return { stubs: mergeLists('stubs'), defaults: mergeLists('defaults'), placeholders: mergeLists('placeholders') }
}
