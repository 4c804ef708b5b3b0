import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { BlobStore } from '../../main/storage/blob-store'
import { Journal } from '../../main/storage/journal'
import { applyWrites, createDump } from '../../main/storage/records'
import { Workspace } from '../../main/workspace/workspace'
import { coreCriteria, createCase, createPlan } from '../../test-plans/model/plan'
import { createResult, createRun } from '../../test-plans/model/run'
import { createTemporaryDirectory, launchApp, projectRoot } from '../support/app'
import { generateScreenshot } from '../support/screenshot'

export const gameId = 'game'
/** An unfinished run of 50 cases, where the app resumes. */
export const openRunId = 'open'
/** In the huge workspace only: two runs of the 10,000-case plan, the second unfinished. */
export const largeRunIds = ['large-0', 'large-1']

const sizes = {
  usual: { runs: 20, releases: 10, screenshots: 10 },
  huge: { runs: 2000, releases: 200, screenshots: 1000 },
}
const topics = [
  'Two servers grant a reward',
  '우편함 보상 중복 수령',
  'Queue item reappears',
  '캐시 만료 후 복구',
  'Throttled save retries',
]

function createBenchmarkPlan(title: string, caseCount: number) {
  const cases = Array.from({ length: caseCount }, (_, index) =>
    createCase({
      id: `case-${index}`,
      title: `${topics[index % topics.length]} ${index}`,
      section: `Feature ${Math.floor(index / 10)}`,
      criteria: [coreCriteria[index % 4]],
      steps: [1, 2, 3].map((step) => ({
        action: `Send job ${index}.${step} to \`{queueName}\` and wait until the **worker** has read it.`,
        expected: `The balance goes up once, by ${step * 10} coins.`,
        wait: '',
      })),
      measurements: [{ id: 'attempts', label: 'Attempts', type: 'number', unit: '', expect: '<= 5', required: false }],
    }),
  )
  return createPlan({
    title,
    cases,
    variables: [{ name: 'queueName', label: 'Queue', type: 'text', default: 'dev_jobs' }],
  })
}

function createResults(plan, runNumber: number, attachments = []) {
  return plan.cases.map(({ id }, index) => {
    const failed = (runNumber * 31 + index * 17) % 97 === 0
    return createResult(id, {
      steps: ['passed', 'passed', failed ? 'failed' : 'passed'],
      measurements: { attempts: String(1 + ((runNumber + index) % 5)) },
      notes: failed ? `Paid twice after the server restarted, job ${runNumber}-${index}.` : '',
      seconds: 40,
      attachments: index === 0 ? attachments : [],
    })
  })
}

async function writeWorkspace(directory: string, size: keyof typeof sizes) {
  const { runs, releases, screenshots } = sizes[size]
  const records = new Map<string, string>()
  const files = new BlobStore(directory)
  const commit = async (change) => applyWrites(records, change)
  const workspace = new Workspace({ commit }, () => {})
  const plan = createBenchmarkPlan('Release checklist', 50)
  const add = (plan, number: number, fields, results) => {
    const startedAt = Date.UTC(2024, 0, 1) + number * 36e6
    const release = `1.${Math.floor((Math.min(number, runs - 1) * releases) / runs)}.0`
    const run = createRun({
      id: `run-${number}`,
      planId: 'plan',
      environment: 'studio',
      release,
      build: `v${number}`,
      startedAt,
      finishedAt: startedAt + 36e5,
      ...fields,
    })
    const history = results
      .slice(0, 50)
      .map(({ caseId }) => ({ at: startedAt, caseId, what: { en: 'Case: Passed', ko: '케이스: 통과' } }))
    return workspace.transact((transaction) => workspace.runs.add(transaction, gameId, { run, plan, results }, history))
  }

  await workspace.transact((transaction) => {
    workspace.games.put(transaction, {
      id: gameId,
      name: 'Coin Rush',
      liveExperienceId: '111',
      testExperienceId: '222',
    })
    workspace.plans.create(transaction, gameId, plan, 'plan')
  })
  for (let number = 0; number < runs - 1; number++) {
    const bytes = number < screenshots ? generateScreenshot(number) : undefined
    const attachments = bytes
      ? [{ hash: await files.put(bytes), name: 'Studio.png', type: 'image/png', size: bytes.length }]
      : []
    await add(plan, number, {}, createResults(plan, number, attachments))
  }
  await add(plan, runs - 1, { id: openRunId, finishedAt: undefined }, [])
  if (size === 'huge') {
    const large = createBenchmarkPlan('Every feature', 10_000)
    await workspace.transact((transaction) => workspace.plans.create(transaction, gameId, large, 'large'))
    await add(large, runs, { id: largeRunIds[0], planId: 'large' }, createResults(large, 1))
    await add(large, runs + 1, { id: largeRunIds[1], planId: 'large', finishedAt: undefined }, createResults(large, 2))
  }
  await new Journal(directory).addSnapshot(
    createDump({ records, position: { epoch: 'bench', seq: 1, at: Date.now() } }),
  )
}

/** A copy of a data directory, which the caller must remove. The app has opened it once, so IndexedDB is built. */
export async function createDataDirectory(size: keyof typeof sizes) {
  const build = readFileSync(join(projectRoot, 'out/.built'), 'utf8').slice(0, 12)
  const cache = join(projectRoot, '.cache/workspaces', size)
  const original = join(cache, build)
  if (!existsSync(original)) {
    rmSync(cache, { recursive: true, force: true })
    const draft = join(cache, 'draft')
    mkdirSync(draft, { recursive: true })
    await writeWorkspace(draft, size)
    writeFileSync(join(draft, 'settings.json'), JSON.stringify({ route: `/runs/${openRunId}/case-0` }))
    const app = await launchApp({ dataDirectory: draft })
    await app.page.locator('[data-case-status]').waitFor({ timeout: 60_000 })
    await app.close()
    renameSync(draft, original)
  }
  const copy = createTemporaryDirectory()
  cpSync(original, copy, { recursive: true })
  return copy
}
