import { UserError } from '../common/user-error'
import type { Game } from '../model/game'
import { createIdAllocator } from '../model/ids'
import { getReleaseKey } from '../model/release-order'
import type { RunDocument } from '../model/run'
import { evaluateCases } from '../verdicts/run'
import { computePlacement, type OrderedRun } from './import-order'
import { messages } from './messages'

export interface RunFile {
  path: string
  document: RunDocument
}

const normalizeName = (name: string): string => name.normalize().trim().toLowerCase()

/** Teammates' copies of a game have different ids, and a renamed game keeps its id. */
const isSameGame = (a: Game, b: Game): boolean =>
  (a.id !== '' && a.id === b.id) || normalizeName(a.name) === normalizeName(b.name)

/** Returns the release name. A file that names no release belongs to that of the others. */
function resolveReleaseName(files: readonly RunFile[]): string {
  const named = files
    .map(({ path, document }) => ({ path, name: document.run.release.trim() }))
    .filter(({ name }) => name)
  const [first] = named
  const other = first && named.find(({ name }) => getReleaseKey(name) !== getReleaseKey(first.name))
  if (!first || !other) return first?.name ?? ''
  throw new UserError(messages.releaseMismatch(first.path, first.name, other.path, other.name))
}

function assertSameGame([first, ...rest]: readonly RunFile[]): void {
  const other = first && rest.find(({ document }) => !isSameGame(document.game, first.document.game))
  if (!first || !other) return
  throw new UserError(messages.gameMismatch(first.path, first.document.game.name, other.path, other.document.game.name))
}

/** `storeproof rehearse` names its game after the project directory, so such names are compared only with each other. */
function resolveGame(files: readonly RunFile[]): Pick<Game, 'name' | 'sample'> {
  const fromApp = files.filter(({ document }) => document.game.id)
  const fromRehearsals = files.filter(({ document }) => !document.game.id && document.game.name)
  assertSameGame(fromApp)
  assertSameGame(fromRehearsals)
  const name = (fromApp[0] ?? fromRehearsals[0])?.document.game.name ?? ''
  return { name, sample: files.some(({ document }) => document.game.sample) }
}

/**
 * Makes the runs of one release from `files`, or throws if they name different releases or games.
 * Results files are ordered by build number, else by recorded time, else by their index in `files`.
 */
export function mergeRunFiles(
  files: readonly RunFile[],
  currentTime: number,
): { game: Pick<Game, 'name' | 'sample'>; documents: RunDocument[] } {
  const game = resolveGame(files)
  const release = resolveReleaseName(files)
  // Shards with identical content, and two exports of one run, have the same id.
  const getUniqueId = createIdAllocator()
  const placed: OrderedRun[] = []
  const documents = files.map(({ document }) => {
    const run = { ...document.run, id: getUniqueId(document.run.id), release }
    const entry = { run, hasFailure: evaluateCases(document).some(({ outcome }) => outcome === 'failed') }
    const hasSortKey = run.orderedAt !== undefined || (run.environment !== 'imported' && run.startedAt > 0)
    const placedRun = hasSortKey ? run : computePlacement(entry, placed, currentTime).run
    placed.push({ ...entry, run: placedRun })
    // `currentTime` only orders an undated run, and must not be printed as its start.
    return { ...document, run: { ...run, orderedAt: placedRun.orderedAt } }
  })
  return { game, documents }
}
