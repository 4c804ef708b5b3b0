import { execFile } from 'node:child_process'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { promisify } from 'node:util'
import { UserError } from '../../test-plans/common/user-error'
import { getElectronCommand } from './electron'
import { messages } from './messages'

/** Prints `html` in a headless Electron subprocess, which needs no display and does not access user data. */
export async function printPdfInSubprocess(html: string): Promise<Uint8Array> {
  const { executable, args, env } = getElectronCommand('print.cjs')
  const headlessSwitches = process.platform === 'linux' ? ['--ozone-platform=headless'] : []
  const directory = await mkdtemp(path.join(tmpdir(), 'storeproof-print-'))
  try {
    await writeFile(path.join(directory, 'page.html'), html)
    await promisify(execFile)(executable, [...headlessSwitches, ...args, directory], { env }).catch((error) => {
      const cause = String(error.stderr).trim().split('\n').at(-1) || error.signal || error.code
      throw new UserError(messages.printFailed(cause))
    })
    return await readFile(path.join(directory, 'page.pdf'))
  } finally {
    await rm(directory, { recursive: true, force: true, maxRetries: 5 })
  }
}
