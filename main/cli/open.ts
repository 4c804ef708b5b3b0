import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import path from 'node:path'
import { UserError } from '../../test-plans/common/user-error'
import { getElectronCommand } from './electron'
import { needsVirtualDisplay } from './electron-runtime'
import { messages } from './messages'

/** Starts the app, forwards termination signals to it, and resolves when it exits. */
export async function openApp(files: string[]): Promise<void> {
  const missingFile = files.find((file) => !existsSync(file))
  if (missingFile !== undefined) {
    throw new UserError(messages.unknownCommandOrFile(missingFile))
  }
  if (needsVirtualDisplay) {
    throw new UserError(messages.noDisplay)
  }
  const { executable, args, env } = getElectronCommand('../..')
  const app = spawn(executable, [...args, ...files.map((file) => path.resolve(file))], { env, stdio: 'inherit' })
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => app.kill(signal))
  const [code] = (await once(app, 'exit')) as [number | null]
  process.exitCode = code ?? 1
}
