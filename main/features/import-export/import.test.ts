import { expect, test } from 'vitest'
import { createComparedRun, game } from '../../../test-plans/releases/runs.testing'
import { setTrashed } from '../../workspace/trash'
import { addDocument, markCase, createMemoryWorkspace } from '../../workspace/workspace.testing'
import { importContent } from './import'

function importRun(workspace, document) {
  const content = { kind: 'run', format: 'Storeproof', run: { document, history: [], files: new Map() } }
  const choices = { game, planId: '', release: '', build: '' }
  return workspace.transact((transaction) => importContent(content, 'a.storeproof', choices, workspace, transaction))
}

const getFirstMark = async (workspace, runId) => (await workspace.runs.readContent(runId)).results[0].mark

test.each([
  { original: 'active', copy: 'active' },
  { original: 'active', copy: 'trashed' },
  { original: 'trashed', copy: 'trashed' },
])(
  'reimporting a file does not change its edited copy (original $original, copy $copy)',
  async ({ original, copy }) => {
    const workspace = createMemoryWorkspace()
    await addDocument(workspace, createComparedRun({ a: 'blocked' }))
    await setTrashed(workspace, { kind: 'run', id: 'run', trashed: original === 'trashed' })
    const { id } = await importRun(workspace, createComparedRun({ a: 'passed' }))
    await markCase(workspace, id, 'a', 'failed')
    await setTrashed(workspace, { kind: 'run', id, trashed: copy === 'trashed' })

    const reimported = await importRun(workspace, createComparedRun({ a: 'passed' }))
    expect([await getFirstMark(workspace, id), await getFirstMark(workspace, reimported.id)]).toEqual([
      'failed',
      'passed',
    ])
    expect(await importRun(workspace, createComparedRun({ a: 'passed' }))).toMatchObject({
      id: reimported.id,
      relation: 'same',
    })
  },
)
