import type { Case } from '../../../test-plans/model/plan'
import { getPlanRoute, getRunRoute } from '../../../test-plans/model/routes'
import { getPlanKey } from '../../../test-plans/releases/observations'
import { Search } from '../../../test-plans/releases/search'
import type { Workspace } from '../../workspace/workspace'
import { getGameDigests } from './digests'

export interface SearchHit {
  kind: 'plan' | 'case' | 'run' | 'note'
  title: string
  snippet: string
  route: string
  gameId: string
}

function getSearchText({ id, section, tags, preconditions, steps }: Case): string {
  let text = `${id} ${section} ${tags.join(' ')} ${preconditions}`
  for (const { action, expected } of steps) text += ` ${action} ${expected}`
  return text
}

async function searchGame(search: Search<SearchHit>, workspace: Workspace, gameId: string): Promise<void> {
  const records = await workspace.plans.list(gameId)
  const [runs, plans] = await Promise.all([
    getGameDigests(workspace, gameId).listRunsWithNotes(),
    Promise.all(records.map(async ({ id }) => ({ id, plan: await workspace.plans.getDraft(id) }))),
  ])

  for (const { id, plan } of plans) {
    const { title } = plan
    search.addCandidate(
      title,
      () => plan.description,
      (snippet) => ({ kind: 'plan', title, snippet, route: getPlanRoute(id), gameId }),
    )
  }
  for (const [{ run, outline }] of runs) {
    const title = `${run.release} ${outline.title}`.trim()
    const getText = (): string => [run.build, run.place, run.tester].filter(Boolean).join(' · ')
    search.addCandidate(title, getText, (snippet) => ({
      kind: 'run',
      title,
      snippet,
      route: getRunRoute(run.id),
      gameId,
    }))
  }
  for (const { id, plan } of plans) {
    for (const testCase of plan.cases) {
      const { title } = testCase
      search.addCandidate(
        title,
        () => getSearchText(testCase),
        (snippet) => ({ kind: 'case', title, snippet, route: getPlanRoute(id, testCase.id), gameId }),
      )
    }
  }

  // Imported tests belong to no plan, so they are searched in the newest run that contains their suite.
  const searchedKeys = new Set(plans.map(({ id }) => id))
  for (const [{ run, outline }] of runs) {
    const suite = `${getPlanKey(run)}\n${outline.title}`
    if (searchedKeys.has(run.planId) || searchedKeys.has(suite)) continue
    searchedKeys.add(suite)
    for (const { id, title } of outline.cases) {
      search.addCandidate(
        title,
        () => id,
        (snippet) => ({ kind: 'case', title, snippet, route: getRunRoute(run.id, id), gameId }),
      )
    }
  }

  for (const [digestedRun, notes] of runs) {
    for (const [caseIndex, note] of notes) {
      search.addCandidate(
        '',
        () => note,
        (snippet) => {
          const { id, title = '' } = digestedRun.outline.cases[caseIndex] ?? {}
          return {
            kind: 'note',
            title: `${digestedRun.run.release} ${title}`.trim(),
            snippet,
            route: getRunRoute(digestedRun.run.id, id),
            gameId,
          }
        },
      )
    }
  }
}

/**
 * Searches every game. Among hits of equal rank, those of `firstGameId` come first. An empty `text` only preloads the
 * data.
 */
export async function searchEverything(workspace: Workspace, firstGameId: string, text: string): Promise<SearchHit[]> {
  const search = new Search<SearchHit>(text)
  const games = (await workspace.games.listActive()).sort(
    (a, b) => Number(b.id === firstGameId) - Number(a.id === firstGameId),
  )
  for (const { id } of games) await searchGame(search, workspace, id)
  return search.hits
}
