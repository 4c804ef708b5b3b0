import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { parseSeeds } from '../../../test-plans/model/rehearsal-options'
import { listDrillsForCriterion, installGame, knownBugs } from '../../../tests/fixtures/bugs/known-bugs'
import { rehearseInProcess } from './rehearse.testing'

const tempDirectory = mkdtempSync(path.join(tmpdir(), 'storeproof-'))
afterAll(() => rmSync(tempDirectory, { recursive: true }))

describe.each(knownBugs)('$name', ({ name, criterion, drill }) => {
  test(`is found under ${criterion}, and shrunk`, async () => {
    const game = installGame(tempDirectory, name, 'bug')
    const { criteria, drills } = await rehearseInProcess(game, { seeds: parseSeeds('50'), drills: [drill] })
    expect(Object.keys(criteria).filter((id) => criteria[id] === 'fail')).toEqual([criterion])
    const [{ evidence, representativeTrial }] = drills
    expect(evidence.findings[0]).toMatchObject({ severity: 'fail', criterion })
    expect(evidence.findings[0].witness.length).toBeGreaterThan(0)
    // Sequential 2-second saves exceed 30 seconds with 15 players who stay, and the drill reserves 3 more to leave.
    expect(representativeTrial.after.jobs).toBeLessThanOrEqual(name === 'saves-one-by-one' ? 18 : 2)
    expect(representativeTrial.after.faults).toBe(name === 'receipt-before-save' ? 1 : 0)
  })

  test('its fixed version passes over 200 seeds', async () => {
    const game = installGame(tempDirectory, name, 'fixed')
    const { criteria, drills } = await rehearseInProcess(game, {
      seeds: parseSeeds('200'),
      drills: listDrillsForCriterion(criterion),
    })
    expect(
      drills.flatMap(({ evidence }) => evidence.findings.filter(({ severity }) => severity !== 'warning')),
    ).toEqual([])
    expect(criteria[criterion]).toBe('pass')
  })
})
