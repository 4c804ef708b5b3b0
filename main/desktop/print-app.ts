// A separate Electron app, started by the command line. It prints DIRECTORY/page.html to DIRECTORY/page.pdf.
import { app } from 'electron'
import { readFile, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { printToPdf } from './print'
import { registerScheme } from './scheme'

async function printDirectory(directory: string): Promise<void> {
  app.setPath('userData', directory)
  app.disableHardwareAcceleration()
  app.dock?.hide()
  registerScheme()
  const [html] = await Promise.all([readFile(path.join(directory, 'page.html'), 'utf8'), app.whenReady()])
  await writeFile(path.join(directory, 'page.pdf'), await printToPdf(html))
}

printDirectory(process.argv.at(-1) ?? '').then(
  () => app.exit(0),
  (error: unknown) => {
    console.error(error instanceof Error ? error.message : error)
    app.exit(1)
  },
)
