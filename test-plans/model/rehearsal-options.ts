import { UserError } from '../common/user-error'
import { messages } from './settings-messages'

export const defaultRehearsalOptions = { seeds: '200', servers: '2' }

const maxSeed = 2 ** 31 - 1
const maxSeedCount = 1_000_000

/** `200` is seeds 1 to 200, and `201-400` is that range. */
export function parseSeeds(text: string): number[] {
  const [, from = '1', to] = /^(?:(\d+)[-–~])?(\d+)$/.exec(text.replace(/\s|(?<=\d),(?=\d{3}\b)/g, '')) ?? []
  const first = Number(from)
  const count = Number(to) - first + 1
  if (!(count >= 1 && count <= maxSeedCount && Number(to) <= maxSeed)) {
    throw new UserError(messages.invalidSeeds(text))
  }
  return Array.from({ length: count }, (_, index) => first + index)
}

export function parseSeed(text: string): number {
  if (/^\d+$/.test(text.trim()) && Number(text) <= maxSeed) return Number(text)
  throw new UserError(messages.invalidSeed(text, maxSeed))
}

export function parseServers(text: string): number {
  if (/^[2-8]$/.test(text.trim())) return Number(text)
  throw new UserError(messages.invalidServerCount(text))
}

/** Formats the command that replays `seed`. `settings` are those from the plan, not those from the adapter. */
export function formatReplayCommand(
  project: string,
  seed: number,
  servers: number,
  settings: object,
  place?: string,
): string {
  const quotePath = (path: string): string => (/^[\p{L}\p{N}_./:-]+$/u.test(path) ? path : `"${path}"`)
  return [
    'storeproof rehearse',
    quotePath(project),
    ...(place ? [`--place ${quotePath(place)}`] : []),
    `--seed ${seed}`,
    ...(String(servers) === defaultRehearsalOptions.servers ? [] : [`--servers ${servers}`]),
    ...Object.entries(settings).flatMap(([name, value]) => (value === undefined ? [] : `--set ${name}=${value}`)),
  ].join(' ')
}
