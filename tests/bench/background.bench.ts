import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createTemporaryDirectory, expect, launchApp, projectRoot } from '../support/app'
import type { BenchmarkResult } from './result'
import { generateJunit } from './large-junit'
import { measureStalls } from './stalls'
import { createDataDirectory, gameId, openRunId } from './workspaces'

export default async function (): Promise<BenchmarkResult[]> {
  const directory = createTemporaryDirectory()
  const app = await launchApp({ dataDirectory: await createDataDirectory('huge') })
  try {
    // The automatic backup after a launch would otherwise run beside the first import.
    await expect.poll(() => app.call('data.listBackups'), { timeout: 60_000 }).not.toEqual([])
    const [game] = await app.call('games.list')
    const results: BenchmarkResult[] = []
    const measure = async (name: string, work: () => Promise<unknown>) =>
      results.push(...(await measureStalls(app, name, work)))

    // Uses the dialog's IPC calls, because opening the 10,000-case screen afterwards is measured separately.
    async function measureImport(name: string) {
      let imported
      await app.chooseToOpen(join(directory, name))
      await measure(`Import ${name}, 10,000 cases`, async () => {
        await app.call('files.choose')
        await app.page.waitForFunction(() => document.querySelector('dialog li'))
        const [{ id }] = await app.call('files.listPending')
        imported = await app.call('files.import', {
          id,
          choices: { game: { ...game, id: gameId }, planId: '', release: '1', build: '' },
        })
        await app.call('files.dismiss', { id })
      })
      return imported.id
    }
    async function measureExport(call: string, args: object, extension: string) {
      await app.chooseToSaveAs(join(directory, `export${extension}`))
      await measure(`Export ${extension}, 10,000 cases`, () => app.call(call, { ...args, extension }))
    }

    const rows = Array.from(
      { length: 30_000 },
      (_, row) => `C${Math.floor(row / 3)},중복 jobId ${Math.floor(row / 3)},Send job ${row} again,It is paid once`,
    )
    writeFileSync(join(directory, 'sheet.csv'), ['ID,Title,Step,Expected', ...rows].join('\n'))
    writeFileSync(join(directory, 'junit.xml'), generateJunit())

    const runId = await measureImport('junit.xml')
    await measureExport('files.exportRun', { runId }, '.storeproof')
    const planId = await measureImport('sheet.csv')
    await measureExport('files.exportPlan', { planId }, '.xlsx')
    await measureExport('files.exportPlan', { planId }, '.yaml')
    await measureImport('export.yaml')

    await app.chooseToOpen(join(projectRoot, 'test-plans/examples/rewards-safe'))
    await app.call('rehearsal.chooseProject', { gameId, kind: 'folder' })
    const request = { runId: openRunId, release: '2.0.0', build: '', seeds: '200', servers: '2', replay: false }
    await measure('Rehearse 200 seeds in the app', () => app.call('rehearsal.start', request))
    return results
  } finally {
    await app.close()
    for (const item of [directory, app.dataDirectory]) rmSync(item, { recursive: true })
  }
}
