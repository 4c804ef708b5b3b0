import { chromium } from '@playwright/test'
import { spawn } from 'node:child_process'
import { once } from 'node:events'

/** Starts an Electron app with no inspector attached. A packaged app's fuses allow no other way. */
export function startDetached(executable: string, args: string[], options) {
  const startedAt = performance.timeOrigin + performance.now()
  const child = spawn(executable, ['--remote-debugging-port=0', ...args], {
    ...options,
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const exited = once(child, 'exit')
  let stderrText = ''
  const endpoint = new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (text) => {
      const [address] = /ws:\/\/\S+(?=\s)/.exec((stderrText += text)) ?? []
      if (address) resolve(address)
    })
    void exited.then(() => reject(new Error(`The app exited: ${stderrText}`)))
  })

  return {
    pid: child.pid!,
    startedAt,
    async page(address: RegExp) {
      const [context] = (await chromium.connectOverCDP(await endpoint)).contexts()
      for (let attempt = 0; attempt < 600; attempt++) {
        const page = context.pages().find((candidate) => address.test(candidate.url()))
        if (page) return page
        await new Promise((resolve) => setTimeout(resolve, 50))
      }
      throw new Error(`No window at ${address}: ${stderrText}`)
    },
    async stop() {
      if (child.exitCode === null && child.signalCode === null) child.kill()
      await exited
    },
  }
}
