import type { RunRecord } from './records'
import type { Workspace } from './workspace'

export const trashKinds = ['game', 'plan', 'run'] as const
export type TrashKind = (typeof trashKinds)[number]

export interface TrashItem {
  kind: TrashKind
  id: string
  title: string
  trashedAt: number
}

export function formatRunTitle({ run, planTitle }: RunRecord): string {
  return `${run.release} · ${planTitle}`
}

/** Sorted by `trashedAt`, newest first. */
export async function listTrash({ games, plans, runs }: Workspace): Promise<TrashItem[]> {
  const items = [
    ...(await games.listAll()).map((game) => ({ kind: 'game' as const, record: game, title: game.name })),
    ...(await plans.table.listAll()).map((plan) => ({ kind: 'plan' as const, record: plan, title: plan.head.title })),
    ...(await runs.table.listAll()).map((run) => ({
      kind: 'run' as const,
      record: run,
      title: formatRunTitle(run),
    })),
  ]
  return items
    .flatMap(({ kind, title, record: { id, trashedAt } }) =>
      trashedAt === undefined ? [] : { kind, id, title, trashedAt },
    )
    .sort((a, b) => b.trashedAt - a.trashedAt)
}

/** A trashed item is excluded from lists and verdicts. `main/features/erasure` removes it permanently. */
export async function setTrashed(
  workspace: Workspace,
  { kind, id, trashed }: { kind: TrashKind; id: string; trashed: boolean },
): Promise<void> {
  const table = { game: workspace.games, plan: workspace.plans.table, run: workspace.runs.table }[kind]
  await workspace.transact<unknown>((transaction) => table.setTrashed(transaction, id, trashed))
}
