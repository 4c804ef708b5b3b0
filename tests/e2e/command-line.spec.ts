import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import writeXlsx from 'write-excel-file/node'
import { generateJunit } from '../bench/large-junit'
import { expect, test as base } from '../support/app'
import { cliPath, runCli } from '../support/cli'

const test = base.extend({
  async run({ directory }, use) {
    writeFileSync(join(directory, 'sheet.csv'), 'ID,Title,Step,Expected,Owner\nC1,중복,Send,=1,Min\n,,Resend,Same,\n')
    writeFileSync(
      join(directory, 'junit.xml'),
      '<testsuite name="S"><testcase name="[C1] a"><error/></testcase><testcase name="b"/></testsuite>',
    )
    await use((line) => runCli(line.split(' '), { cwd: directory }))
  },
})

test('--help lists every command in either language, and --version is the package’s', () => {
  for (const command of ['check', 'rehearse', 'report', 'compare', 'convert']) {
    expect(runCli(['--help']).stdout).toContain(`\n  ${command} `)
    expect(runCli([command, '--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('--json') })
  }
  expect(runCli(['--lang', 'ko', '--help']).stdout).toContain('종료 코드')
  expect(runCli(['--help'], { env: { LC_ALL: 'ko_KR.UTF-8' } }).stdout).toContain('종료 코드')
  expect(runCli(['--version']).stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version)
})

test('a plan round-trips through every format', ({ run, directory }) => {
  expect(run('convert sheet.csv -o a.yaml')).toEqual({
    code: 0,
    stdout: 'Wrote a.yaml: 2 rows, 1 case, 2 steps. Columns left out: Owner.\n',
    stderr: '',
  })
  const chain = ['a.yaml', 'b.json', 'c.csv', 'd.xlsx', 'e.md', 'f.yaml']
  chain.slice(1).forEach((name, index) => expect(run(`convert ${chain[index]} -o ${name}`).code).toBe(0))
  expect(readFileSync(join(directory, 'f.yaml'), 'utf8')).toBe(readFileSync(join(directory, 'a.yaml'), 'utf8'))
})

test('results keep their failure through every format, and convert still exits 0', ({ run }) => {
  const chain = ['junit.xml', 'a.storeproof', 'b.json', 'c.ctrf.json', 'd.xml', 'e.csv']
  chain.slice(1).forEach((name, index) => {
    const { code, stdout } = run(`convert ${chain[index]} -o ${name} --json`)
    expect([code, JSON.parse(stdout)]).toMatchObject([0, { output: name, cases: 2, counts: { passed: 1, failed: 1 } }])
  })
})

test('results are matched to a plan and assigned a release', ({ run, directory }) => {
  expect(run('convert junit.xml --plan sheet.csv --release 1.2 -o run.json').stdout).toContain(
    '1 test matched the plan',
  )
  expect(JSON.parse(readFileSync(join(directory, 'run.json'), 'utf8'))).toMatchObject({
    run: { release: '1.2' },
    results: [{ caseId: 'C1', mark: 'failed' }, { caseId: 'S > b' }],
  })
})

test('a workbook with two sheets of cases requires --sheet, and --columns maps its columns', async ({
  run,
  directory,
}) => {
  const data = [
    ['Title', 'Step'],
    ['A', 'Send'],
  ]
  await writeXlsx([
    { sheet: 'Queue', data },
    { sheet: 'Cache', data },
  ]).toFile(join(directory, 'two.xlsx'))
  expect(run('convert two.xlsx -o a.yaml')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('(Queue, Cache)'),
  })
  expect(run('convert two.xlsx -o a.yaml --sheet Cache --columns -,title').code).toBe(0)
  expect(readFileSync(join(directory, 'a.yaml'), 'utf8')).toContain('title: Send')
})

for (const [line, cause] of [
  ['convert missing.xml -o out.csv', 'missing.xml: no such file or folder'],
  ['convert missing.xml -o out.csv --lang ko', 'missing.xml: 파일이나 폴더가 없습니다'],
  ['convert . -o out.csv', '.: it is a folder'],
  ['convert sheet.csv', "required option '-o, --output <out>' not specified"],
  ['convert sheet.csv -o out.xml', 'out.xml: a plan can be written as .yaml'],
  ['convert sheet.csv -o out.ctrf.json', 'out.ctrf.json: CTRF holds results'],
  ['convert junit.xml -o out.yaml', 'out.yaml: a run can be written as .storeproof'],
  ['convert sheet.csv -o ./sheet.csv', './sheet.csv: this would overwrite the input'],
  ['convert junit.xml --plan sheet.csv -o sheet.csv', 'sheet.csv: this would overwrite the input'],
  ['convert sheet.csv -o sheet.csv/out.yaml', 'sheet.csv/out.yaml: part of the path is not a folder'],
  ['convert sheet.csv -o out.yaml --release 1', 'sheet.csv: --release does not apply'],
  ['convert sheet.csv -o out.yaml --jsno', "unknown option '--jsno' (Did you mean --json?)"],
  ['covnert sheet.csv -o out.yaml', 'covnert: no such command or file'],
]) {
  test(`storeproof ${line} exits 2 with one line, and writes nothing`, ({ run, directory }) => {
    const { code, stdout, stderr } = run(line)
    expect([code, stdout, stderr.trim().split('\n')]).toEqual([
      2,
      '',
      [expect.stringContaining(`storeproof: ${cause}`)],
    ])
    expect(readdirSync(directory).sort()).toEqual(['junit.xml', 'sheet.csv'])
  })
}

test('with --json an error is JSON too', ({ run }) => {
  expect(JSON.parse(run('convert missing.xml -o a.csv --json').stdout).error).toContain('no such file')
})

test('a write that exceeds the file size limit leaves the existing file unchanged', ({ directory }) => {
  test.skip(process.platform === 'win32', 'It needs ulimit.')
  writeFileSync(join(directory, 'large.xml'), generateJunit(5))
  writeFileSync(join(directory, 'out.csv'), 'old')
  const script = 'ulimit -f 8; exec "$0" "$1" convert large.xml -o out.csv'
  expect(spawnSync('sh', ['-c', script, process.execPath, cliPath], { cwd: directory }).status).not.toBe(0)
  expect([readdirSync(directory).sort(), readFileSync(join(directory, 'out.csv'), 'utf8')]).toEqual([
    ['large.xml', 'out.csv'],
    'old',
  ])
})

test('progress shows on a terminal', ({ run, directory }) => {
  test.skip(process.platform !== 'linux', 'It needs util-linux’s script.')
  const command = `"${process.execPath}" "${cliPath}" convert junit.xml -o out.csv --lang en`
  expect(spawnSync('script', ['-qec', command, '/dev/null'], { cwd: directory, encoding: 'utf8' }).stdout).toContain(
    'Reading junit.xml…',
  )
  expect(run('convert junit.xml -o out.csv').stderr).toBe('')
})

test('with no command it starts the app, and terminating it stops the app', async ({ directory }) => {
  const command = spawn(process.execPath, [cliPath], {
    env: { ...process.env, STOREPROOF_DATA_DIR: directory },
    stdio: 'ignore',
  })
  try {
    await expect.poll(() => existsSync(join(directory, 'journal')), { timeout: 60_000 }).toBe(true)
  } finally {
    command.kill()
    await once(command, 'exit')
  }
})
