import * as fc from 'fast-check'
import { appendFileSync, mkdtempSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { getStudioLogDirectory, LogFollower } from './log-follower'

const since = Date.now() - 60_000
const formatLogLine = (time, text) =>
  `${new Date(time).toISOString()},1.5,012c,6,Info [FLog::CreatorOutput] ${text}\r\n`
let directory, logPath, receivedText, follower

function createFixture() {
  directory = mkdtempSync(join(tmpdir(), 'storeproof-logs-'))
  logPath = join(directory, '0.748_20270102T100000Z_Studio_1A2B3_last.log')
  receivedText = ''
  follower = new LogFollower(directory, since, async (lines) => (receivedText += lines))
}
const removeFixture = () => rmSync(directory, { recursive: true, force: true })
beforeEach(createFixture)
afterEach(removeFixture)

test('returns the log directory on Windows and macOS', () => {
  expect(getStudioLogDirectory('win32', { LOCALAPPDATA: 'D:\\민수\\Local' }, 'C:\\Users\\a')).toBe(
    'D:\\민수\\Local\\Roblox\\logs',
  )
  expect(getStudioLogDirectory('darwin', {}, '/Users/a')).toBe('/Users/a/Library/Logs/Roblox')
  expect(getStudioLogDirectory('linux', {}, '/home/a')).toBeUndefined()
})

test('emits each complete line once, wherever the writes are split', async () => {
  const text = ['첫 줄', 'second', '셋째 줄'].map((message) => formatLogLine(since, message)).join('')
  const bytes = Buffer.from(text)
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(bytes.length), { maxLength: 5 }), async (splitOffsets) => {
      removeFixture()
      createFixture()
      await follower.poll()
      let from = 0
      for (const splitOffset of [...splitOffsets.sort((a, b) => a - b), bytes.length]) {
        appendFileSync(logPath, bytes.subarray(from, splitOffset))
        from = splitOffset
        await follower.poll()
      }
      expect(receivedText).toBe(text)
    }),
    { numRuns: 25 },
  )
})

test('skips lines logged before the run started, and the client’s logs', async () => {
  const oldPath = join(directory, 'old_Studio_last.log')
  writeFileSync(oldPath, 'yesterday\n')
  utimesSync(oldPath, 1, 1)
  writeFileSync(join(directory, '0.748_Player_last.log'), 'client\n')
  writeFileSync(logPath, formatLogLine(since - 1, 'before') + formatLogLine(since + 1, 'after'))
  await follower.poll()
  expect(receivedText).toBe(formatLogLine(since + 1, 'after'))
})

test('skips earlier lines of a log that appears later, or was temporarily missing', async () => {
  const movedPath = join(directory, 'away')
  writeFileSync(logPath, formatLogLine(since - 1, 'before'))
  await follower.poll()
  renameSync(logPath, movedPath)
  await follower.poll()
  renameSync(movedPath, logPath)
  writeFileSync(
    join(directory, 'copied_Studio.log'),
    formatLogLine(since - 1, 'copied') + formatLogLine(since + 1, 'after'),
  )
  await follower.poll()
  expect(receivedText).toBe(formatLogLine(since + 1, 'after'))
})

test('follows a log that is renamed, truncated or contains an oversized line', async () => {
  writeFileSync(logPath, 'one\n')
  await follower.poll()
  const renamedPath = join(directory, 'renamed_Studio.log')
  renameSync(logPath, renamedPath)
  appendFileSync(renamedPath, `${'x'.repeat(3 << 20)}\ntwo\n`)
  await follower.poll()
  writeFileSync(renamedPath, 'three\n')
  await follower.poll()
  expect(receivedText.replaceAll('x', '')).toBe('one\n\ntwo\nthree\n')
})

test('emits lines again after the callback rejects', async () => {
  let remainingFailureCount = 1
  follower = new LogFollower(directory, since, async (lines) => {
    if (remainingFailureCount-- > 0) throw new Error('full')
    receivedText += lines
  })
  writeFileSync(logPath, 'one\n')
  await expect(follower.poll()).rejects.toThrow('full')
  await follower.poll()
  expect(receivedText).toBe('one\n')
})
