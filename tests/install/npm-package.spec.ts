import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, projectRoot, test } from '../support/app'
import { readPdf } from '../support/pdf'

test.skip(process.platform === 'win32', 'It runs npm and the installed command without a shell.')

// What `npm test` itself put in the environment would point the inner npm at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache|cafile|userconfig))/.test(name)),
)
const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', [...args, '--loglevel=error'], { cwd, env, encoding: 'utf8' }).trim()

const sources = {
  'npm pack': (directory: string) =>
    join(directory, npm(projectRoot, 'pack', '--pack-destination', directory).split('\n').at(-1)),
  'a git URL': () => `git+${pathToFileURL(projectRoot)}`,
}

for (const [name, source] of Object.entries(sources)) {
  test(`installed from ${name}, storeproof rehearses an example, writes a PDF and opens the app`, async ({
    directory,
  }) => {
    test.skip(name === 'a git URL' && !existsSync(join(projectRoot, '.git')), 'This is no git checkout.')
    writeFileSync(join(directory, 'package.json'), '{}')
    npm(directory, 'install', '--prefer-offline', source(directory))
    const command = join(directory, 'node_modules/.bin/storeproof')
    const options = { cwd: directory, env: { ...env, LANGUAGE: 'en', STOREPROOF_DATA_DIR: join(directory, 'data') } }
    const example = 'node_modules/storeproof/test-plans/examples/rewards-naive'

    expect(spawnSync(command, ['rehearse', example, '--seeds', '2', '-o', 'run.storeproof'], options).status).toBe(1)
    expect(spawnSync(command, ['report', 'run.storeproof', '-o', 'report.pdf'], options).status).toBe(0)
    expect((await readPdf(join(directory, 'report.pdf'))).pages[0]).toContain('Not ready')

    // The window is what stores its route.
    const app = spawn(command, [], { ...options, stdio: 'ignore' })
    const exited = once(app, 'exit')
    await expect
      .poll(() => existsSync(join(directory, 'data/settings.json')), { timeout: 60_000 })
      .toBe(true)
      .finally(() => app.kill())
    await exited
  })
}
