import { expect, test } from 'vitest'
import { createComparedRun } from '../../test-plans/releases/runs.testing'
import { adoptNewText } from './run-commands'
import { addDocument, createMemoryWorkspace } from './workspace.testing'

test('adopting a case’s newer text adds only the criteria that the case references', async () => {
  const workspace = createMemoryWorkspace()
  await addDocument(workspace, createComparedRun({ a: 'untested' }))
  const criteria = [
    { id: 'privacy', title: 'Privacy', notApplicable: '' },
    { id: 'speed', title: 'Speed', notApplicable: '' },
    { id: 'recovery', title: '', notApplicable: 'No cache' },
  ]
  const { plan } = createComparedRun({ a: { case: { criteria: ['privacy', 'recovery'] } } }, { plan: { criteria } })
  await workspace.transact((transaction) => workspace.plans.replace(transaction, 'plan', plan))
  await adoptNewText(workspace, 'run', 'a')
  expect((await workspace.runs.readContent('run')).plan.criteria).toEqual([criteria[0]])
})
