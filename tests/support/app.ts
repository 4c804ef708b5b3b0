import { _electron, expect, test as base, type ElectronApplication, type Page } from '@playwright/test'
import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { getElectronSwitches, locateElectron } from '../../main/cli/electron-runtime'
import { evaluateAtMostOnce } from './evaluate-once'

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url))

export interface LaunchOptions {
  dataDirectory: string
  language?: 'en' | 'ko'
  args?: string[]
  env?: Record<string, string>
}

export const createTemporaryDirectory = () => mkdtempSync(join(tmpdir(), 'storeproof-'))

export function getAppCommand({ dataDirectory, language = 'en', args = [], env = {} }: LaunchOptions) {
  const executablePath = locateElectron()
  return {
    executablePath,
    args: [...getElectronSwitches(executablePath), projectRoot, ...args],
    env: { ...process.env, LANGUAGE: language, STOREPROOF_DATA_DIR: dataDirectory, ...env },
  }
}

/** Playwright lists the storage page as a window too, so windows are identified by URL. */
export async function findWindow(electron: ElectronApplication, address: RegExp) {
  const find = () => electron.windows().find((page) => address.test(page.url()))
  await expect.poll(find, { intervals: [20], timeout: 60_000 }).toBeDefined()
  return find()!
}

/** Calls an IPC handler as the window does. Rejects with the English text of its error. */
export async function callMain(page: Page, name: string, args: unknown = {}, id: string = randomUUID()) {
  const json = await page.evaluate((request) => window.storeproof.call(request), {
    id,
    name,
    args: JSON.stringify(args),
  })
  const { reply, problem } = JSON.parse(json)
  if (problem) throw new Error(problem.en)
  return reply
}

export async function launchApp(options: LaunchOptions) {
  const electron = await _electron.launch({ ...getAppCommand(options), colorScheme: null })
  evaluateAtMostOnce(electron)
  const page = await findWindow(electron, /^storeproof:\/\/app\//)
  await page.getByRole('navigation').waitFor()
  const call = (name: string, args?: unknown) => callMain(page, name, args)

  return {
    electron,
    page,
    call,
    dataDirectory: options.dataDirectory,
    close: () => electron.close(),
    goTo: (route: string) => page.evaluate((hash) => void (location.hash = hash), route),
    waitUntilSaved: () => expect(page.locator('[data-save-state]')).toHaveAttribute('data-save-state', 'saved'),
    /** Playwright cannot drive native dialogs, so these stub them. */
    chooseToSaveAs: (filePath: string) =>
      electron.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath })
      }, filePath),
    chooseToOpen: (...filePaths: string[]) =>
      electron.evaluate(({ dialog }, filePaths) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths })
      }, filePaths),
    /** A game with the Studio checklist, chosen. */
    async addGame(fields = {}) {
      const game = { id: randomUUID(), name: 'Coin Rush', liveExperienceId: '111', testExperienceId: '222', ...fields }
      const plan = await call('games.create', { game })
      await call('app.changeSettings', { gameId: game.id })
      return { gameId: game.id as string, planId: plan.id as string }
    },
    async startRun(planId: string, fields = {}): Promise<string> {
      const details = {
        release: '1.0.0',
        build: '',
        place: '',
        tester: '',
        environment: 'studio',
        variables: {},
        ...fields,
      }
      return (await call('runs.start', { planId, details })).runId
    },
  }
}

export type App = Awaited<ReturnType<typeof launchApp>>

/** `launch` starts the app on the test's own data directory, and may be called again. `app` is the first launch. */
export const test = base.extend<{
  directory: string
  launch: (options?: Partial<LaunchOptions>) => Promise<App>
  app: App
}>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async directory({}, use) {
    const directory = createTemporaryDirectory()
    await use(directory)
    rmSync(directory, { recursive: true, force: true, maxRetries: 3 })
  },
  async launch({ directory }, use) {
    const launched: App[] = []
    const pageErrors: Error[] = []
    await use(async (options) => {
      const app = await launchApp({ dataDirectory: join(directory, 'data'), ...options })
      app.page.on('pageerror', (error) => pageErrors.push(error))
      launched.push(app)
      return app
    })
    await Promise.allSettled(launched.map((app) => app.close()))
    expect(pageErrors).toEqual([])
  },
  app: async ({ launch }, use) => use(await launch()),
})

export { expect }
