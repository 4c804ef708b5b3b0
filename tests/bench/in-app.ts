import { rmSync } from 'node:fs'
import { launchApp, type App } from '../support/app'
import { createDataDirectory } from './workspaces'

/** From a change of route to the frame that shows `selector`. */
export function measureNavigation({ page }: App, route: string, selector: string): Promise<number> {
  return page.evaluate(
    async ([route, selector]) => {
      const start = performance.now()
      location.hash = route
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame)
      await new Promise((resolve) => setTimeout(resolve))
      return performance.now() - start
    },
    [route, selector],
  )
}

/** Runs `work` once the app has resumed its run and gone idle. */
export async function withWorkspace(size: 'usual' | 'huge', work: (app: App) => Promise<unknown>) {
  const app = await launchApp({ dataDirectory: await createDataDirectory(size) })
  try {
    await app.page.locator('[data-case-status]').waitFor()
    await app.page.waitForTimeout(8000)
    return await work(app)
  } finally {
    await app.close()
    rmSync(app.dataDirectory, { recursive: true })
  }
}
