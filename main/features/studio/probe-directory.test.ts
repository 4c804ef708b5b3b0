import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { generateProbeFiles } from '../../../test-plans/probe/files'
import { writeProbeDirectory } from './probe-directory'

/** Every released file name, with the released source of the modules that have since been renamed. */
const releasedFiles: Record<string, string> = JSON.parse(readFileSync('tests/fixtures/released-probe.json', 'utf8'))
const currentFiles = generateProbeFiles({ testExperienceIds: [1], port: 1, token: 'token', salt: 'salt' })

function createDirectory(files: Record<string, string>, lineEnding = '\n') {
  const directory = mkdtempSync(join(tmpdir(), 'storeproof-'))
  onTestFinished(() => rmSync(directory, { recursive: true }))
  for (const [name, source] of Object.entries(files)) {
    writeFileSync(join(directory, name), source.replaceAll('\n', lineEnding))
  }
  return directory
}

test.each(['\n', '\r\n'])(
  'saving over a released probe with %j line endings leaves only the current files',
  async (lineEnding) => {
    const directory = createDirectory(releasedFiles, lineEnding)
    await writeProbeDirectory(directory, currentFiles)
    expect(readdirSync(directory).sort()).toEqual(['.gitignore', ...currentFiles.keys()].sort())
  },
)

test("saving keeps the user's files, including those with the name of an obsolete module", async () => {
  const userFiles = {
    'Notes.luau': 'return 1',
    'Mailbox.luau': 'return { letters = {} }',
    'Play.luau': `${releasedFiles['Play.luau']}-- edited\n`,
    'DeskBackup.luau': releasedFiles['Desk.luau']!,
  }
  const directory = createDirectory(userFiles)
  mkdirSync(join(directory, 'Station.luau'))
  await writeProbeDirectory(directory, currentFiles)
  for (const [name, source] of Object.entries(userFiles))
    expect(readFileSync(join(directory, name), 'utf8')).toBe(source)
  expect(readdirSync(directory)).toContain('Station.luau')
})
