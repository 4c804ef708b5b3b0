import assert from 'node:assert/strict'
import { execFileSync, execSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { launchApp } from '../support/app'
import { cliPath } from '../support/cli'
import { createStep } from '../support/reported-runs'
import { generateScreenshot } from '../support/screenshot'
import { computeMedian, measureMedian, type BenchmarkResult } from './result'
import { generateJunit } from './large-junit'

const peers = { 'xunit-viewer': '10.6.1', allure: '3.18.0' }
const peersDirectory = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'), 'storeproof', 'peers')

/** The peer's script, installed outside the project on first use. */
function installPeer(name: keyof typeof peers) {
  const manifest = path.join(peersDirectory, 'node_modules', name, 'package.json')
  const read = () => JSON.parse(fs.readFileSync(manifest, 'utf8'))
  if (!fs.existsSync(manifest) || read().version !== peers[name]) {
    fs.mkdirSync(peersDirectory, { recursive: true })
    execSync(`npm install --prefix . --ignore-scripts --no-audit --no-fund ${name}@${peers[name]}`, {
      cwd: peersDirectory,
    })
  }
  const { bin } = read()
  return path.join(path.dirname(manifest), typeof bin === 'string' ? bin : bin[name])
}

async function measureAgainstPeers(directory: string): Promise<BenchmarkResult[]> {
  const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: directory, stdio: 'ignore' })
  fs.mkdirSync(path.join(directory, 'results'))
  fs.writeFileSync(path.join(directory, 'results/junit.xml'), generateJunit())
  fs.writeFileSync(path.join(directory, 'tenfold.xml'), generateJunit(1000))
  const commands = {
    storeproof: [cliPath, 'report', 'results/junit.xml', '-o', 'ours.html'],
    'xunit-viewer': [installPeer('xunit-viewer'), '-r', 'results/junit.xml', '-o', 'viewer.html'],
    'Allure 3': [installPeer('allure'), 'awesome', 'results', '--single-file', '-o', 'allure'],
  }

  // Interleaving the commands spreads system noise evenly.
  const times = new Map(Object.keys(commands).map((name) => [name, []]))
  for (let round = 0; round < 9; round++) {
    for (const [name, args] of Object.entries(commands)) {
      // Otherwise a command's fsync also waits for the previous command's unwritten pages.
      spawnSync('sync')
      times.get(name).push(await measureMedian(() => node(...args), 1))
    }
  }
  const [storeproof, ...others] = Array.from(times, ([name, values]) => ({ name, value: computeMedian(values) }))

  const written = fs.readFileSync(path.join(directory, 'ours.html'), 'utf8')
  assert.equal(new Set(written.match(/ #\d+\./g)).size, 10_000, 'every case is in the report')
  assert.equal(new Set(written.match(/job \d+ was/g)).size, 1000, 'every failure is in the report')

  const tenfold = await measureMedian(() => node(cliPath, 'report', 'tenfold.xml', '-o', 'tenfold.html'), 3)
  const name = 'HTML report of 10,000 JUnit cases'
  return [
    ...others.map((baseline) => ({ name, value: storeproof.value, unit: 'ms', baseline, goal: { atMost: 0.5 } })),
    {
      name: 'HTML report of 100,000 cases',
      value: tenfold,
      unit: 'ms',
      baseline: { ...storeproof, name: '10,000' },
      goal: { atMost: 10 },
    },
  ]
}

/** The floor. Runs in Electron's main process, and only loads and prints `file`. */
async function printBarePage({ BrowserWindow }, file: string) {
  const window = new BrowserWindow({ show: false, webPreferences: { partition: 'bare' } })
  await window.loadFile(file)
  await window.webContents.executeJavaScript('document.fonts.ready.then(() => {})')
  const { length } = await window.webContents.printToPDF({ preferCSSPageSize: true })
  window.destroy()
  return length
}

async function measureAgainstBarePrint(directory: string): Promise<BenchmarkResult> {
  const app = await launchApp({ dataDirectory: path.join(directory, 'data') })
  try {
    const { gameId } = await app.addGame()
    const steps = [1, 2, 3].map((n) =>
      createStep(`Send job ${n} to the **queue**, then wait.`, '보상이 한 번만 지급됩니다.'),
    )
    const cases = Array.from({ length: 100 }, (_, n) => ({
      id: `case${n}`,
      title: `Case ${n}`,
      criteria: ['durability'],
      steps,
    }))
    const plan = await app.call('plans.create', { gameId, plan: { title: 'Hundred', cases } })
    const runId = await app.startRun(plan.id)
    const edits = cases.map(({ id }, n) => ({
      caseId: id,
      edit: { kind: 'mark', status: n % 10 ? 'passed' : 'failed' },
    }))
    await app.call('runs.edit', { runId, edits })
    for (let n = 0; n < 20; n++) {
      await app.page.evaluate(
        ({ args, base64 }) => {
          const bytes = Uint8Array.from(atob(base64), (item) => item.charCodeAt(0))
          return window.storeproof.call({ id: crypto.randomUUID(), name: 'runs.attach', args, bytes })
        },
        {
          args: JSON.stringify({ runId, caseId: `case${n * 5}`, name: 'output.png' }),
          base64: generateScreenshot(n).toString('base64'),
        },
      )
    }

    const save = async (format: string) => {
      await app.chooseToSaveAs(path.join(directory, `hundred.${format}`))
      const options = { runId, baselineId: '', language: 'en', paper: 'A4', withDesign: false, format }
      return measureMedian(() => app.call('reports.save', options), 1)
    }
    await save('html')
    const page = path.join(directory, 'hundred.html')
    assert.equal(fs.readFileSync(page, 'utf8').split('<img ').length - 1, 20, 'every screenshot is in the report')
    const [storeproof, bare] = [[], []]
    for (let round = 0; round < 5; round++) {
      storeproof.push(await save('pdf'))
      bare.push(await measureMedian(() => app.electron.evaluate(printBarePage, page), 1))
    }
    const baseline = { name: 'a bare load and printToPDF', value: computeMedian(bare) }
    return {
      name: 'PDF of 100 cases with 20 screenshots',
      value: computeMedian(storeproof),
      unit: 'ms',
      baseline,
      goal: { atMost: 2 },
    }
  } finally {
    await app.close()
  }
}

export default async function (): Promise<BenchmarkResult[]> {
  const directory = fs.mkdtempSync(path.join(os.tmpdir(), 'storeproof-bench-'))
  try {
    return [...(await measureAgainstPeers(directory)), await measureAgainstBarePrint(directory)]
  } finally {
    fs.rmSync(directory, { recursive: true, force: true })
  }
}
