import { findAccessibilityViolations } from '../support/accessibility'
import { expect, test, type App } from '../support/app'
import { addRun, addTwoReleases } from '../support/stored-runs'

const passed = { save: 'passed', duplicate: 'passed', ttl: 'passed', throttling: 4 }
const getBadge = ({ page }: App) => page.locator('[data-readiness]')

test('a run whose cases pass is not ready while another run blocks its release, and links to that run', async ({
  app,
}) => {
  const { page } = app
  const { planId } = await addTwoReleases(app)
  const first = await addRun(app, planId, { release: '2.0', build: '41' }, passed)
  await app.goTo(`/runs/${first}`)
  await expect(getBadge(app)).toHaveText('Ready')

  const second = await addRun(app, planId, { release: '2.0', build: '42' }, { ttl: 'blocked' })
  await expect(getBadge(app)).toHaveText('Incomplete')
  await expect(page.getByRole('article')).toContainText('This run’s cases pass, but the release is not ready.')
  expect(await findAccessibilityViolations(page)).toEqual([])
  await page.getByRole('region', { name: 'Passes that do not count' }).getByRole('link', { name: 'TTL loss' }).click()
  await expect(page.getByRole('article')).toContainText('a later attempt was blocked')

  await app.goTo('/runs')
  await expect(page.getByRole('link', { name: /^2\.0\s*41/ })).toContainText('Incomplete')
  await page.getByRole('link', { name: /^2\.0\s*41/ }).click()
  await page.getByRole('region', { name: 'Other runs that hold the release back' }).getByRole('link').click()
  await expect(page).toHaveURL(new RegExp(`/runs/${second}/ttl$`))
})

test('a rerun asks for the build, and never shows Ready on the build that failed', async ({ app }) => {
  const { page } = app
  const { planId } = await addTwoReleases(app)
  const first = await addRun(app, planId, { release: '2.0', build: '41' }, { ...passed, save: 'failed' })
  await app.goTo(`/runs/${first}`)
  await page.getByRole('button', { name: 'More' }).click()
  await page.getByRole('menuitem', { name: 'Rerun what failed' }).click()
  await page.getByRole('button', { name: 'Start run' }).click()
  await expect(page.getByRole('dialog')).toContainText('Name the build')
  await page.getByLabel('Build', { exact: true }).fill('41')
  await page.getByRole('button', { name: 'Start run' }).click()
  await expect(page).toHaveURL(/\/save$/)
  await expect(getBadge(app)).toHaveText('Not ready')

  const badgeTexts = await page.evaluateHandle(() => {
    const texts = new Set<string | undefined>()
    const observer = new MutationObserver(() => texts.add(document.querySelector('[data-readiness]')?.textContent))
    observer.observe(document.body, { subtree: true, childList: true, characterData: true })
    return texts
  })
  await page.keyboard.press('p')
  await expect(page.getByRole('button', { name: /Save on exit\s*Not counted/ })).toBeVisible()
  await expect(getBadge(app)).toHaveText('Not ready')
  expect(await badgeTexts.evaluate((texts) => [texts.has('Not ready'), texts.has('Ready')])).toEqual([true, false])
})

test('a run offers to add a required case that was added to its plan, and is read-only in the trash', async ({
  app,
}) => {
  const { page } = app
  const { planId } = await addTwoReleases(app)
  const runId = await addRun(app, planId, { release: '2.0' }, passed)
  await app.goTo(`/runs/${runId}`)
  await expect(getBadge(app)).toHaveText('Ready')
  await app.call('plans.edit', {
    planId,
    edits: [{ kind: 'insertCase', index: 0, testCase: { id: 'hop', title: 'Server hop' } }],
  })
  await expect(getBadge(app)).toHaveText('Incomplete')
  await page.getByRole('button', { name: 'Add to this run' }).click()
  await page.getByRole('button', { name: 'Go to the next open case' }).click()
  await expect(page.getByRole('heading', { name: 'Server hop' })).toBeVisible()
  await page.keyboard.press('p')
  await expect(getBadge(app)).toHaveText('Ready')

  await app.goTo(`/runs/${runId}`)
  await app.call('trash.set', { kind: 'run', id: runId, trashed: true })
  await expect(page.getByRole('img', { name: /in the trash/ })).toBeVisible()
  await expect(page.getByRole('button', { name: /^(Finish run|Reopen|Edit details)$/ })).toHaveCount(0)
  await page.getByRole('button', { name: 'Restore' }).click()
  await expect(page.getByRole('button', { name: 'Finish run' })).toBeVisible()
})

test('key presses in the only run of a release update its criteria and its verdict', async ({ app }) => {
  const { page } = app
  const { planId } = await addTwoReleases(app)
  const runId = await addRun(app, planId, { release: '2.0' }, passed)
  await app.goTo(`/runs/${runId}/save`)
  await expect(getBadge(app)).toHaveText('Ready')
  const durability = page.getByRole('listitem').filter({ hasText: 'Durability' })
  const edits = ['save', 'ttl'].map((caseId) => ({ caseId, edit: { kind: 'mark', status: 'untested' } }))
  await app.call('runs.edit', { runId, edits })
  await expect(durability).toContainText('Inconclusive')
  await page.keyboard.press('p')
  await expect(durability).toContainText('Pass')
  await expect(getBadge(app)).toHaveText('Incomplete')
  await app.goTo(`/runs/${runId}/ttl`)
  await expect(page.getByRole('heading', { name: 'TTL loss' })).toBeVisible()
  await page.keyboard.press('p')
  await expect(getBadge(app)).toHaveText('Ready')
})
