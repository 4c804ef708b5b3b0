import { applyWrites, createMemorySource } from '../storage/records'
import { Workspace } from './workspace'

/** Creates a workspace backed by `records`. Every file reads as present and empty. */
export function createMemoryWorkspace(records = new Map(), emit = () => {}) {
  const store = {
    read: async (key) => records.get(key),
    list: (prefix) => createMemorySource(records).list(prefix),
    readFile: async () => new Uint8Array(),
    commit: async (change) =>
      applyWrites(
        records,
        Array.from(change, ([key, json]) => [key, json ?? null]),
      ),
  }
  return new Workspace(store, emit)
}

/** Stores a run document with its game and plan. */
export function addDocument(workspace, { game, ...content }) {
  return workspace.transact(async (transaction) => {
    await workspace.saveGame(transaction, game)
    workspace.plans.create(transaction, game.id, content.plan, content.run.planId)
    workspace.runs.add(transaction, game.id, content, [])
  })
}

export function markCase(workspace, runId, caseId, status) {
  return workspace.transact((transaction) =>
    workspace.runs.edit(transaction, runId, [{ caseId, edit: { kind: 'mark', status } }]),
  )
}
