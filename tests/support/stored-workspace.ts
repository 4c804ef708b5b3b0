// Helpers for the fixtures that a released version wrote. Every later version must open them without loss.
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import { join } from 'node:path'
import { collectFileHashes } from '../../test-plans/model/run'
import { expectOpened, getNotice, readAllRecords } from '../faults/support'
import { expect, projectRoot, type App } from './app'

export function loadFixture(name: string) {
  const directory = join(projectRoot, 'tests/fixtures', name)
  const expected = JSON.parse(fs.readFileSync(join(directory, 'expected.json'), 'utf8'))
  // A run's change counter rises when its evidence is evaluated again under newer rules.
  for (const { record } of expected.runs) delete record.version

  /** Copies the stored data to where `launch` opens it, and returns that directory. */
  function copyData(testDirectory: string): string {
    const dataDirectory = join(testDirectory, 'data')
    fs.cpSync(join(directory, 'data'), dataDirectory, { recursive: true })
    return dataDirectory
  }

  async function restoreBackup(app: App): Promise<void> {
    await app.goTo('/data')
    await app.chooseToOpen(join(directory, 'everything.storeproof-backup'))
    await app.page.getByRole('button', { name: 'Restore from a file…' }).click()
    await app.page.getByRole('button', { name: 'Restore', exact: true }).click()
    await expect(getNotice(app, 'restored')).toBeVisible()
  }

  async function expectAllData(app: App, outputDirectory: string): Promise<void> {
    await expectOpened(app)
    const design = await app.call('design.open', { gameId: expected.games[0].id })
    expect({ ...(await readAllRecords(app)), design, trash: await app.call('trash.list') }).toMatchObject(expected)
    const results = expected.runs.flatMap((run) => run.results)
    await expectStoredFiles(app, results, outputDirectory)
  }

  return { directory, expected, copyData, restoreBackup, expectAllData }
}

/** Saves each attachment and trace that `results` refer to, and checks its bytes against its hash. */
export async function expectStoredFiles(app: App, results, outputDirectory: string): Promise<void> {
  const hashes = [...collectFileHashes(results)]
  expect(hashes.length, 'an attachment and at least one trace').toBeGreaterThan(1)
  const outputPath = join(outputDirectory, 'copy')
  await app.chooseToSaveAs(outputPath)
  for (const hash of hashes) {
    await app.call('runs.saveAttachment', { hash, name: 'copy' })
    expect(createHash('sha256').update(fs.readFileSync(outputPath)).digest('hex')).toBe(hash)
  }
}
