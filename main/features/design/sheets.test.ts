import { expect, test } from 'vitest'
import { createDesignSheet } from '../../../test-plans/design/sheet'
import { createComparedRun, game } from '../../../test-plans/releases/runs.testing'
import { addDocument, createMemoryWorkspace } from '../../workspace/workspace.testing'
import { readRunSheet, saveSheet } from './sheets'

test('a run that finished before the game had a sheet has an empty sheet', async () => {
  const workspace = createMemoryWorkspace()
  await addDocument(workspace, createComparedRun({ a: 'passed' }, { finishedAt: Date.now() - 1000 }))
  await saveSheet(workspace, game.id, { ...createDesignSheet(), data: [{ name: 'Coins' }] })
  expect(await readRunSheet(workspace, 'run')).toEqual(createDesignSheet())
})
