import { appendFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { coreCriteria } from '../../test-plans/model/plan'
import { expect, test } from '../support/app'
import { readPdf } from '../support/pdf'
import * as studio from '../support/studio'

const createCriteria = (verdict) => Object.fromEntries(coreCriteria.map((id) => [id, verdict]))
const withoutOrigin = (evidence) => evidence.map(({ origin, ...rest }) => rest).sort((a, b) => a.id.localeCompare(b.id))
const removeWhitespace = (text) => text.replace(/\s/g, '')

for (const [example, verdict, readiness] of [
  ['rewards-safe', 'pass', 'ready'],
  ['rewards-naive', 'fail', 'notReady'],
]) {
  test(`${example} gets ${verdict} on all four criteria: live, pasted and in a log`, async ({ app, directory }) => {
    test.slow()
    const { gameId, planId, runId } = await studio.openRun(app)
    const place = await studio.openPlace(
      `test-plans/examples/${example}`,
      await studio.saveProbe(app, gameId, directory),
    )

    const live = await test.step('the probe talks to the app over loopback', async () => {
      await app.page.getByRole('button', { name: 'Connect Studio' }).click()
      await app.page.getByRole('button', { name: 'Listen' }).click()
      place.play('first')
      place.play('second')
      await place.waitUntil(() => app.page.getByText('Connected · 2 servers').isVisible())
      await app.page.getByRole('button', { name: 'Run all drills' }).click()
      await expect.poll(async () => (await app.call('studio.state')).listening.drills.length).toBe(9)
      await studio.playDrills(app, place)
      return studio.readEvaluatedRun(app, runId)
    })
    expect(live).toMatchObject({ readiness, criteria: createCriteria(verdict) })
    expect(live.evidence.map(({ origin }) => origin)).toEqual(Array(9).fill('live'))
    expect(live.cases['duplicate-job'].result.evidence.map(({ drill }) => drill)).toEqual([
      'duplicateJob',
      'commitThenError',
    ])
    await expect(app.page.locator('[data-readiness]')).toHaveText(verdict === 'pass' ? 'Ready' : 'Not ready')

    await test.step('the PDF carries each witness', async () => {
      const file = join(directory, 'report.pdf')
      await app.chooseToSaveAs(file)
      await app.goTo(`/report/${runId}`)
      await app.page.getByRole('button', { name: /PDF/ }).click()
      await expect(app.page.getByText('report.pdf')).toBeVisible({ timeout: 60_000 })
      const text = removeWhitespace((await readPdf(file)).text)
      const failures = live.evidence.flatMap(({ findings }) => findings).filter(({ severity }) => severity === 'fail')
      const witnessed = new Set(failures.filter(({ witness }) => witness.length > 0).map(({ criterion }) => criterion))
      expect(coreCriteria.filter((id) => witnessed.has(id))).toEqual(verdict === 'fail' ? coreCriteria : [])
      for (const { sentence, witness } of failures) {
        expect(text).toContain(removeWhitespace(sentence.en))
        for (const { at, label } of witness) expect(text).toContain(removeWhitespace(`${at.toFixed(1)} s ${label.en}`))
      }
    })

    await test.step('each server’s Output, pasted in turn, gives the same evidence', async () => {
      const pastedRun = await app.startRun(planId)
      await studio.showCase(app, pastedRun)
      for (const server of ['second', 'first']) await studio.pasteText(app, studio.formatAsOutput(place.output(server)))
      await expect
        .poll(async () => withoutOrigin((await studio.readEvaluatedRun(app, pastedRun)).evidence))
        .toEqual(withoutOrigin(live.evidence))
      expect(await studio.readEvaluatedRun(app, pastedRun)).toMatchObject({ readiness, criteria: live.criteria })
    })

    await test.step('so do their logs, followed as they grow', async () => {
      const [followedRun, logs] = [await app.startRun(planId), join(directory, 'logs')]
      mkdirSync(logs)
      await studio.showCase(app, followedRun)
      await app.chooseToOpen(logs)
      await app.page.getByRole('button', { name: 'Connect Studio' }).click()
      await app.page.getByRole('tab', { name: 'Other ways in' }).click()
      await app.page.getByRole('button', { name: 'Choose a folder…' }).click()
      await expect(app.page.getByText('Following 0 logs')).toBeVisible()
      for (const half of [0, 1]) {
        for (const server of ['first', 'second']) {
          const log = studio.formatAsLog(place.output(server))
          const middle = log.length >> 1
          appendFileSync(join(logs, `0.748_Studio_${server}_last.log`), half ? log.slice(middle) : log.slice(0, middle))
        }
        await expect(app.page.getByText('Following 2 logs')).toBeVisible()
      }
      await expect
        .poll(async () => withoutOrigin((await studio.readEvaluatedRun(app, followedRun)).evidence))
        .toEqual(withoutOrigin(live.evidence))
      const followed = await studio.readEvaluatedRun(app, followedRun)
      expect(followed).toMatchObject({ readiness, criteria: live.criteria })
      expect(followed.evidence[0].origin).toBe('log')
    })
  })
}
