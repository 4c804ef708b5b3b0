import { rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { generateNoise, getJournalDirectory, listFiles, writeNote } from '../faults/support'
import { createTemporaryDirectory, type App } from '../support/app'
import type { BenchmarkResult } from './result'
import { withWorkspace } from './in-app'
import { measureStalls } from './stalls'
import { openRunId } from './workspaces'

async function writeUntilSnapshot(app: App) {
  const countSnapshots = () => listFiles(getJournalDirectory(app.dataDirectory), /\.snapshot$/).length
  const before = countSnapshots()
  for (let index = 0; countSnapshots() === before; index++) {
    await writeNote(app, openRunId, generateNoise(String(index), 400_000), 'case-49')
  }
}

export default async function (): Promise<BenchmarkResult[]> {
  const directory = createTemporaryDirectory()
  const file = join(directory, 'all.storeproof-backup')
  const results: BenchmarkResult[] = []
  await withWorkspace('huge', async (app) => {
    await app.chooseToSaveAs(file)
    await app.chooseToOpen(file)
    results.push(...(await measureStalls(app, 'Back up everything', () => app.call('data.backUpEverything'))))
    results.push({ name: 'Size of that backup', value: statSync(file).size / 1e6, unit: 'MB' })
    results.push(...(await measureStalls(app, 'Save until a snapshot is made', () => writeUntilSnapshot(app))))
    let candidate
    results.push(
      ...(await measureStalls(app, 'Preview a backup', async () => (candidate = await app.call('data.previewFile')))),
    )
    const restore = async () => {
      const reloaded = app.page.waitForEvent('load', { timeout: 0 })
      app.call('data.restore', { offerId: candidate.id }).catch(() => {})
      await reloaded
      await writeNote(app, openRunId, 'saved again', 'case-49')
    }
    results.push(...(await measureStalls(app, 'Restore', restore)))
  })
  rmSync(directory, { recursive: true })
  return results
}
