// Proves that the fault suite can fail, by running it on a copy of the build without the journal's append call.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { join } from 'node:path'
import { expect, projectRoot, test } from '../support/app'
import { listFiles } from './support'

const appendCallPattern = /await this\.journal\.append\(position, writes\);/

const mustPass = ['a command that is sent twice']
// The damage tests are excluded: the copy repairs its journal with a snapshot, which may let them pass.
const mustFail = process.env.FAULT_ROUNDS
  ? ['SIGKILL at a random time', 'disk full: ', 'the order of a write']
  : ['SIGKILL at a random time']

test('with the journal turned off, the suite fails', async ({ directory }) => {
  test.setTimeout(600_000)
  // Playwright loads every spec, and some import test helpers from the source directories.
  const directories = ['out', 'build', 'main', 'test-plans', 'tests/faults', 'tests/support']
  for (const name of [...directories, 'package.json', 'playwright.config.ts']) {
    fs.cpSync(join(projectRoot, name), join(directory, name), { recursive: true })
  }
  for (const name of ['node_modules', '.cache'])
    fs.symlinkSync(join(projectRoot, name), join(directory, name), 'junction')

  const bundles = listFiles(join(directory, 'out/main')).filter((file) =>
    appendCallPattern.test(fs.readFileSync(file, 'utf8')),
  )
  expect(
    bundles,
    `${appendCallPattern} must match one file in out/main; update it if ReplicatedStore.save changed`,
  ).toHaveLength(1)
  fs.writeFileSync(bundles[0], fs.readFileSync(bundles[0], 'utf8').replace(appendCallPattern, ''))

  const playwright = [join(projectRoot, 'node_modules/playwright/cli.js'), 'test', '--project=faults']
  const testOptions = ['--workers=1', '--reporter=json', '--grep', [...mustPass, ...mustFail].join('|')]
  const env = { ...process.env, FAULT_ROUNDS: '3' }
  const { status, stdout } = spawnSync(process.execPath, [...playwright, ...testOptions], {
    cwd: directory,
    env,
    maxBuffer: 1e8,
  })

  const { suites, errors } = JSON.parse(String(stdout))
  expect(errors, 'the copy loads every spec').toEqual([])
  const specs = suites.flatMap((suite) => suite.specs)
  const hasPassed = (titlePrefix: string) => {
    const spec = specs.find(({ title }) => title.startsWith(titlePrefix))
    expect(spec, `no test title starts with "${titlePrefix}"`).toBeDefined()
    return spec.ok
  }
  expect(mustPass.filter(hasPassed), 'the copy works apart from its journal').toEqual(mustPass)
  expect(mustFail.filter(hasPassed)).toEqual([])
  expect(status).toBe(1)
})
