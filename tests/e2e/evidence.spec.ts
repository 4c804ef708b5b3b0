import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createCase, createPlan } from '../../test-plans/model/plan'
import { findAccessibilityViolations } from '../support/accessibility'
import { expect, test } from '../support/app'
import * as studio from '../support/studio'

const filterServerLines = (trace, server) => trace.split('\n').filter((line) => line.includes(`"s":"${server}"`))

function dropFile(page, name, text) {
  return page.locator('article').evaluate(
    (target, [name, text]) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([text], name))
      target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    [name, text],
  )
}

test('pastes merge into one evidence record that keeps only the probe’s lines', async ({ app }) => {
  const { runId } = await studio.openRun(app)
  await studio.showCase(app, runId, 'contention')
  const trace = await studio.createStudioTrace('rewards-safe', 'contention')
  const cards = app.page.locator('[data-evidence]')

  await studio.pasteText(app, 'Hello')
  await expect(app.page.getByText('That holds no lines from the probe.')).toBeVisible()
  await studio.pasteText(
    app,
    studio.formatAsOutput(['Builderman (156156156) joined', ...filterServerLines(trace, 'A')]),
  )
  await expect(cards).toContainText('No lines came from server B.')
  await expect(app.page.locator('[data-case-status]')).toHaveText('Untested')
  await dropFile(app.page, 'Output.TXT', studio.formatAsOutput(filterServerLines(trace, 'B')))
  await expect(cards).toHaveAttribute('data-evidence', 'pass')
  await app.page.keyboard.press('e')
  await app.page.getByRole('tab', { name: 'Other ways in' }).click()
  await app.page.getByLabel('Output text').fill(studio.formatAsOutput(filterServerLines(trace, 'A')))
  await expect(app.page.getByText('This run has these lines already.')).toBeVisible()
  await expect(app.page.getByLabel('Output text')).toBeEmpty()
  await app.page.keyboard.press('Escape')

  const { status, source, result } = (await studio.readEvaluatedRun(app, runId)).cases.contention
  expect([status, source, result.attachments]).toEqual(['passed', 'probe', []])
  const storedTrace = readFileSync(join(app.dataDirectory, 'files', result.evidence[0].trace), 'utf8')
  expect(storedTrace.split('\n').sort()).toEqual(trace.split('\n').sort())

  await dropFile(app.page, 'notes.txt', 'no trace here')
  await expect(app.page.getByRole('region', { name: 'Attachments' })).toContainText('notes.txt')
})

test('a pasted rehearsal is never a Studio result, and a later one never erases its failure', async ({ app }) => {
  const { runId } = await studio.openRun(app)
  await studio.showCase(app, runId, 'duplicate-job')
  await studio.pasteText(app, await studio.createRehearsalTrace('rewards-naive', 'duplicateJob'))
  await expect(app.page.locator('[data-origin]')).toHaveText('Rehearsal')
  await expect(app.page.getByText('It is not a Studio result.')).toBeVisible()
  await studio.pasteText(app, await studio.createRehearsalTrace('rewards-safe', 'duplicateJob'))
  await expect(app.page.locator('[data-origin]')).toHaveText(['Rehearsal', 'Rehearsal'])
  expect((await studio.readEvaluatedRun(app, runId)).cases['duplicate-job']).toMatchObject({
    status: 'failed',
    source: 'rehearsal',
  })
})

test('evidence that matches no case, or comes from another game, stays unassigned', async ({ app }) => {
  const { gameId } = await studio.openRun(app)
  const cases = [createCase({ id: 'own', title: 'My own' }), createCase({ id: 'ttl', title: 'TTL', drill: 'ttlLoss' })]
  const plan = await app.call('plans.create', { gameId, plan: createPlan({ cases }) })
  const runId = await app.startRun(plan.id)
  await studio.showCase(app, runId, 'own')
  const foreign = (await studio.createStudioTrace('rewards-safe', 'ttlLoss')).replaceAll('"game":1234', '"game":99')
  await studio.pasteText(app, foreign + (await studio.createStudioTrace('rewards-naive', 'throttling')))
  await app.page.getByRole('button', { name: '2 waiting' }).click()
  expect((await studio.readEvaluatedRun(app, runId)).evidence).toEqual([])

  const [ttl, throttling] = ['TTL loss', 'Throttling'].map((name) =>
    app.page.getByRole('dialog').getByRole('region', { name }),
  )
  await expect(ttl).toContainText('It did not run in this game’s test experience.')
  await expect(throttling).toContainText('No case of its run has this drill.')
  await throttling.getByRole('button', { name: 'Add to this case' }).click()
  await ttl.getByRole('button', { name: 'Discard' }).click()
  await expect(app.page.getByText('No evidence is waiting.')).toBeVisible()
  await app.page.getByRole('button', { name: 'Undo' }).click()
  await app.page.keyboard.press('Escape')
  await expect(app.page.locator('[data-case-status]')).toHaveText('Failed')
  await expect(app.page.getByRole('button', { name: '1 waiting' })).toBeVisible()
})

test('a library’s finding is accepted once for the game, with a reason, and can be withdrawn', async ({ app }) => {
  const { page } = app
  const strict = { variables: { maxAttempts: '2' } }
  const { planId, runId } = await studio.openRun(app, strict)
  const inLibrary = (await studio.createStudioTrace('rewards-safe', 'throttling')).replaceAll(
    '"e":"call",',
    '"e":"call","library":"Lapis",',
  )
  const card = page.locator('[data-evidence]')
  await studio.showCase(app, runId, 'throttling')
  await studio.pasteText(app, inLibrary)
  await expect(card).toContainText('Inside Lapis')
  await page.getByRole('button', { name: 'Accept for this game' }).click()
  await page.keyboard.press('Enter')
  await expect(card).toHaveAttribute('data-evidence', 'fail')
  await page.getByLabel('Reason').fill('Five tries at most')
  await page.keyboard.press('Enter')
  await expect(page.locator('[data-case-status]')).toHaveText('Passed')

  await studio.showCase(app, await app.startRun(planId, strict), 'throttling')
  await expect(card).toHaveCount(0)
  await studio.pasteText(app, inLibrary)
  await expect(card).toHaveAttribute('data-evidence', 'pass')
  await page.keyboard.press('e')
  await page.getByRole('tab', { name: 'Accepted findings' }).click()
  await page.getByRole('button', { name: 'Withdraw' }).click()
  await expect(card).toHaveAttribute('data-evidence', 'fail')
})

test('evidence is re-evaluated when its bounds change, and a carried-over result stays carried over', async ({
  app,
}) => {
  const { runId: first } = await studio.openRun(app)
  await studio.showCase(app, first, 'throttling')
  await studio.pasteText(app, await studio.createStudioTrace('rewards-safe', 'throttling'))
  await expect(app.page.locator('[data-evidence]')).toHaveAttribute('data-evidence', 'pass')
  const { run: details } = (await app.call('runs.open', { runId: first })).record
  const { runId: rerun } = await app.call('runs.rerunFailed', { runId: first, details: { ...details, build: 'v2' } })

  for (const runId of [first, rerun]) {
    for (const [maxAttempts, verdict] of [
      ['2', 'fail'],
      ['5', 'pass'],
    ]) {
      await app.call('runs.changeDetails', { runId, details: { ...details, variables: { maxAttempts } } })
      const { result } = (await studio.readEvaluatedRun(app, runId)).cases.throttling
      expect(result.evidence).toMatchObject([{ verdict }])
      expect(result.carriedFrom?.runId).toBe(runId === rerun ? first : undefined)
    }
  }
})

test('the timeline shows lanes, faults and the witness, and works from the keyboard', async ({ app }) => {
  const { page } = app
  const { runId } = await studio.openRun(app)
  await studio.showCase(app, runId, 'skipped-remove')
  await studio.pasteText(app, await studio.createStudioTrace('rewards-naive', 'skippedRemove'))
  const timeline = page.getByRole('slider', { name: 'Timeline' })
  await expect(timeline.locator('[data-lane]')).toHaveText(['Server A', 'Server B'])
  const [{ findings }] = (await studio.readEvaluatedRun(app, runId)).evidence
  const { sentence, fix, witness } = findings.find(({ criterion }) => criterion === 'idempotency')
  await expect(page.locator('[data-evidence]')).toContainText(sentence.en)
  await expect(page.locator('[data-evidence]')).toContainText(fix.en)
  await expect(timeline.locator('[data-witness]')).toHaveCount(witness.length)
  await expect(timeline.locator('[data-kind=injectedFault]').first()).toBeVisible()

  await timeline.press('End')
  await expect(timeline).toHaveAttribute('aria-valuetext', /The drill ends/)
  await timeline.press('Home')
  await timeline.press('Shift+ArrowRight')
  await expect(timeline).not.toHaveAttribute('aria-valuenow', '1')
  for (let count = 0; count < 3; count++) await timeline.press('Equal')
  await expect(timeline.locator('[data-witness]')).not.toHaveCount(witness.length)
  await timeline.press('0')
  await expect(timeline.locator('[data-witness]')).toHaveCount(witness.length)
  await page.getByRole('button', { name: /\d+ events/ }).click()
  await expect(page.getByRole('group', { name: /\d+ events/ }).locator('[aria-current]')).toContainText('Server')

  expect(await findAccessibilityViolations(page)).toEqual([])
  await page.keyboard.press('e')
  await expect(page.getByRole('tab', { name: 'Set-up' })).toBeVisible()
  expect(await findAccessibilityViolations(page)).toEqual([])
})
