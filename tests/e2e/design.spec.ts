import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  createCoinsData,
  createTestSheet,
  createMatchesData,
  createPreviewsData,
  createScoresData,
} from '../../test-plans/design/sheets.testing'
import { allImpacts, findAccessibilityViolations } from '../support/accessibility'
import { expect, projectRoot, test, type App } from '../support/app'
import { readPdf } from '../support/pdf'

const getButton = (app: App, name: string) => app.page.getByRole('button', { name, exact: true })
const getField = (app: App, label: string) => app.page.getByLabel(label, { exact: true })
const getFinding = (app: App, rule: string) => app.page.locator(`[data-rule=${rule}]`)
const getSectionLink = (app: App, name: string) =>
  app.page.getByRole('region', { name: 'Parts of the sheet' }).getByText(name, { exact: true })

async function openDesign(app: App, data?) {
  const { gameId } = await app.addGame()
  if (data) await app.call('design.save', { gameId, sheet: createTestSheet(data) })
  await app.goTo('/design')
  await app.page.getByRole('button', { name: /^Add data|^데이터 추가/ }).waitFor()
  return gameId
}

async function addData(app: App, label: string, answers: string[], fields: Record<string, string | true>) {
  await app.page.getByRole('button', { name: /^Add data/ }).click()
  await expect(getField(app, 'What is it?')).toBeFocused()
  await app.page.keyboard.type(label)
  for (const [index, name] of answers.entries())
    await app.page.getByRole('radiogroup').nth(index).getByRole('radio', { name }).check()
  for (const [name, value] of Object.entries(fields)) {
    if (value === true) await getField(app, name).check()
    else await getField(app, name).fill(value)
  }
}

async function exportPdf(app: App, file: string) {
  await app.chooseToSaveAs(file)
  await getButton(app, 'Export PDF').click()
  await expect(app.page.getByText(/^Exported .*\.pdf/)).toBeVisible({ timeout: 60_000 })
  return readPdf(file)
}

test('an empty sheet becomes a plan, a rehearsal and a PDF', async ({ app, directory: directory }) => {
  test.slow()
  const { page } = app
  const gameId = await openDesign(app)
  const idempotentFields = {
    'DataStore name': 'Wallets_v1',
    'Each job or change has a unique id': true,
    'The id is saved in the same write as its effect': true,
  } as const
  await addData(app, 'Rewards', ['Yes', 'Minutes or hours', 'No', 'Many, all the time', 'In order, to process'], {})
  await expect(page.getByRole('heading', { name: 'Recommended: Queue' })).toBeVisible()
  await expect(getFinding(app, 'no-permanent-source')).toBeVisible()
  await getField(app, 'Queue name').fill('Rewards_v1')
  await getField(app, 'DataStore name').fill('Wallets_v1')
  // The game's actual TTL is one day, which contradicts this value.
  await getField(app, 'TTL (s)').fill('10 min')
  await expect(getFinding(app, 'no-permanent-source')).toBeHidden()
  await addData(app, 'Coins', ['Yes', 'Days, or for good', 'No', 'Many, all the time', 'By its key'], {
    ...idempotentFields,
    'HashMap name': 'WalletCache_v1',
    'TTL (s)': '60',
  })
  await expect(page.getByRole('heading', { name: 'Recommended: DataStore with a cache' })).toBeVisible()

  const project = join(directory, 'game')
  const adapter = join(project, 'StoreproofAdapter.luau')
  cpSync(join(projectRoot, 'test-plans/examples/rewards-safe'), project, { recursive: true })
  await getSectionLink(app, 'Adapter').click()
  await app.chooseToSaveAs(adapter)
  await getButton(app, 'Save as a file…').click()
  await expect(page.getByText('Exported StoreproofAdapter.luau')).toBeVisible()
  const completedSource = readFileSync(adapter, 'utf8')
    .replace(/error\(.*start.*/, 'require(script.Parent.Rewards).start()')
    .replace(/queue:AddAsync.*/, 'require(script.Parent.Rewards).enqueue(job.id, job.userId, job.amount)')
    .replace(/error\(.*effect.*/, 'return saved.coins')
    .replace(/error\(.*shown.*/, 'return require(script.Parent.Wallets).balance(userId)')
  writeFileSync(adapter, completedSource)

  await getButton(app, 'Create plan').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Create plan' }).click()
  await expect(page.getByText('Skipped RemoveAsync (Rewards)').first()).toBeVisible()
  const { current } = await app.call('design.proposePlan', { gameId, language: 'en' })

  await app.goTo(`/runs/${await app.startRun(current.planId, { release: '1.4.0' })}`)
  await getButton(app, 'Rehearse').click()
  await app.chooseToOpen(project)
  await getButton(app, 'Choose folder…').click()
  await getField(app, 'Seeds').fill('3')
  await getButton(app, 'Start rehearsal').click()
  const contradiction = 'Queue “Rewards_v1”: the TTL was 24 h, but the sheet says 10 min.'
  await expect(page.getByText(contradiction)).toBeVisible({ timeout: 120_000 })
  await expect(page.getByText(/not on the sheet|but the sheet says/)).toHaveCount(1)

  const runId = page.url().split('/').at(-1)
  const { record } = await app.call('runs.open', { runId })
  expect(record.summary.counts).toMatchObject({ passed: 9, failed: 0 })
  expect(record.summary.readiness).toBe('incomplete')

  await app.goTo(`/report/${runId}`)
  await getField(app, 'Include the design sheet').check()
  const { pages, text, bookmarks } = await exportPdf(app, join(directory, 'report.pdf'))
  expect(pages[0]).toContain('The evidence contradicts the design sheet in 1 place.')
  expect(bookmarks).toContain('Design sheet')
  for (const expected of [contradiction, 'Skipped RemoveAsync (Rewards)', 'Coins: DataStore with a cache', 'Rehearsal'])
    expect(text).toContain(expected)

  // A finished run uses the sheet as of its finish time.
  await app.call('runs.setFinished', { runId, finished: true })
  const sheet = await app.call('design.open', { gameId })
  sheet.data[0].ttl = '1 day'
  await app.call('design.save', { gameId, sheet })
  expect(await app.call('design.contradictions', { runId })).toMatchObject([{ en: contradiction }])
  await app.call('runs.setFinished', { runId, finished: false })
  expect(await app.call('design.contradictions', { runId })).toEqual([])
})

test('findings update during typing, and an invalid number is reported, stored and undoable', async ({
  app,
  launch,
}) => {
  const { page } = app
  await openDesign(app)
  await getButton(app, 'Matchmaking').click()
  await getField(app, 'Longest normal work (s)').fill('45')
  await expect(getFinding(app, 'work-outlasts-invisibility')).toContainText('Processing takes 45 s')
  await expect(getFinding(app, 'work-outlasts-invisibility').getByRole('link')).toHaveAttribute(
    'href',
    /memory-stores\/queue$/,
  )
  await getSectionLink(app, 'Retries').click()
  await expect(page.locator('.deadline.missed')).toHaveText(/Invisibility timeout 30 s\s*22.5 s over/)
  await getFinding(app, 'work-outlasts-invisibility').getByRole('button').click()
  await expect(getField(app, 'Invisibility timeout (s)')).toBeFocused()

  await page.keyboard.press('Control+A')
  await page.keyboard.type('-60')
  await expect(page.getByRole('alert')).toHaveText('It cannot be less than 1.')
  await page.keyboard.press('Control+Z')
  await expect(getField(app, 'Invisibility timeout (s)')).toHaveValue('30')
  await page.keyboard.press('Control+Shift+Z')
  await getSectionLink(app, 'Overview').click()
  await getButton(app, 'Create plan').click()
  await expect(getField(app, 'Invisibility timeout (s)')).toBeFocused()
  await app.waitUntilSaved()
  await app.close()

  const relaunched = await launch()
  await relaunched.goTo('/design')
  await getSectionLink(relaunched, 'Match requests').click()
  await expect(getField(relaunched, 'Invisibility timeout (s)')).toHaveValue('-60')
  await getButton(relaunched, 'Remove this data').click()
  await expect(relaunched.page.getByText('What data does your game keep?')).toBeVisible()
  await relaunched.page.keyboard.press('Control+Z')
  await expect(getField(relaunched, 'Longest normal work (s)')).toHaveValue('45')
})

test('the quota chart shows the player count at which the memory quota is exceeded', async ({ app }) => {
  await openDesign(app, createScoresData({ valueSize: '2 KB' }))
  await getSectionLink(app, 'Quotas').click()
  await getField(app, 'Players online at the peak').fill('100')
  const memory = app.page.getByRole('figure', { name: 'MemoryStore memory' })
  await expect(memory).toContainText('Runs out at 81 players')
  await expect(memory).toContainText('200 KB of 184 KB')
  await expect(getFinding(app, 'over-quota')).toBeVisible()
})

test("a design change is previewed and accepted, preserving the user's edits and case ids", async ({ app }) => {
  const { page } = app
  const gameId = await openDesign(app, createMatchesData())
  await page.keyboard.press('Control+Enter')
  await expect(page.getByRole('dialog')).toContainText('8 cases')
  await page.keyboard.press('Enter')
  await page.waitForURL(/plans/)
  const { planId, plan: created } = (await app.call('design.proposePlan', { gameId, language: 'en' })).current
  const caseId = 'redelivered-request-matches'
  const expected = created.cases.find(({ id }) => id === caseId).steps[1].expected + ' Check the lobby too.'
  await app.call('plans.edit', {
    planId,
    edits: [{ kind: 'setStep', caseId, index: 1, fields: { expected, wait: '33' } }],
  })

  await app.goTo('/design')
  await expect(getButton(app, 'Open plan')).toBeVisible()
  await getSectionLink(app, 'Match requests').click()
  await getField(app, 'Invisibility timeout (s)').fill('45')
  await getButton(app, 'Update plan').click()
  await expect(page.getByRole('dialog').locator('ins').first()).toHaveText('45')
  await expect(page.getByRole('dialog')).toContainText('Yours: 33')
  expect((await app.call('plans.open', { planId })).plan.cases[1].steps[2].wait).toBe('30')
  await getButton(app, 'Accept changes').click()
  await page.waitForURL(/plans/)

  const { plan } = await app.call('plans.open', { planId })
  expect(plan.cases.map(({ id }) => id)).toEqual(created.cases.map(({ id }) => id))
  expect(plan.cases.find(({ id }) => id === caseId).steps[1]).toMatchObject({
    expected: expected.replace('30', '45'),
    wait: '33',
  })
  await expect(app.call('design.acceptPlan', { gameId, language: 'en', token: 'stale' })).rejects.toThrow(
    'just changed',
  )
})

test('the sheet is exported, imported and backed up', async ({ app, launch, directory: directory }) => {
  const gameId = await openDesign(app, [createCoinsData({ label: '코인' }), createMatchesData({ ttl: 'soon' })])
  const sheet = await app.call('design.open', { gameId })
  const clickMenuItem = async (name: string) => {
    await getButton(app, 'More actions').click()
    await app.page.getByRole('menuitem', { name }).click()
  }
  await app.chooseToSaveAs(join(directory, 'sheet.yaml'))
  await clickMenuItem('Export the sheet as YAML…')
  await expect(app.page.getByText('Exported sheet.yaml')).toBeVisible()

  await app.goTo('/plans')
  const otherGame = await openDesign(app, createPreviewsData())
  writeFileSync(join(directory, 'bad.yaml'), 'designSheet: 1\ndata:\n  - id: a\n    store: redis\n')
  await app.chooseToOpen(join(directory, 'bad.yaml'))
  await clickMenuItem('Import a sheet…')
  await expect(app.page.getByText(/bad\.yaml: line 4: data\[0\]\.store/)).toBeVisible()
  await app.chooseToOpen(join(directory, 'sheet.yaml'))
  await clickMenuItem('Import a sheet…')
  await expect(getSectionLink(app, '코인')).toBeVisible()
  expect(await app.call('design.open', { gameId: otherGame })).toEqual(sheet)

  const backup = join(directory, 'all.storeproof-backup')
  await app.chooseToSaveAs(backup)
  await app.call('data.backUpEverything')
  const other = await launch({ dataDirectory: join(directory, 'other') })
  await other.goTo('/data')
  await other.chooseToOpen(backup)
  await getButton(other, 'Restore from a file…').click()
  await getButton(other, 'Restore').click()
  await expect.poll(() => other.call('design.open', { gameId }).catch(() => undefined)).toEqual(sheet)
})

test('every section is reachable by keyboard and has no accessibility violations, in Korean', async ({ launch }) => {
  const app = await launch({ language: 'ko' })
  await openDesign(app, [
    createMatchesData({ workTime: '45', memoryStoreName: 'Matches' }),
    createPreviewsData({ valueSize: '2 KB' }),
  ])
  for (const name of ['개요', '재시도', '할당량', '어댑터', 'Match requests']) {
    await expect(app.page.locator('button[aria-current]')).toHaveText(name)
    expect(await findAccessibilityViolations(app.page, allImpacts)).toEqual([])
    await app.page.keyboard.press('j')
  }
})
