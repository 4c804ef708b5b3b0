// @vitest-environment happy-dom
import { connectWorkspace, flushRequests } from './bridge.testing'

import { expect, test } from 'vitest'
import { usePlan } from './plan-store'

const setTitle = (title) => [{ kind: 'setHead', fields: { title } }]

test('a local edit and its undo are saved without fetching the plan again', async () => {
  const { workspace, requestNames } = await connectWorkspace()
  const store = usePlan()
  await store.open('plan')
  store.edit(setTitle('Local'))
  expect(store.plan.title).toBe('Local')
  store.history.undo()
  await flushRequests()
  expect([store.plan.title, (await workspace.plans.getDraft('plan')).title]).toEqual(['Checklist', 'Checklist'])
  expect(requestNames).toEqual(['plans.open', 'plans.edit', 'plans.edit'])
})

test('an edit from elsewhere reloads the plan and clears the undo history', async () => {
  const { workspace } = await connectWorkspace()
  const store = usePlan()
  await store.open('plan')
  store.edit(setTitle('Local'))
  await workspace.transact((transaction) => workspace.plans.edit(transaction, 'plan', setTitle('Remote')))
  await flushRequests()
  store.history.undo()
  expect(store.plan.title).toBe('Remote')
})
