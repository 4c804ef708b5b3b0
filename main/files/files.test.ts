import * as fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import iconv from 'iconv-lite'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import writeXlsx from 'write-excel-file/node'
import {
  anyText,
  createRunDocumentArbitrary,
  createSheetPlanArbitrary,
} from '../../test-plans/formats/arbitraries.testing'
import { createCase, createPlan } from '../../test-plans/model/plan'
import { createResult, createRun } from '../../test-plans/model/run'
import { toSafeFileName } from '../platform/file-name'
import { computeSha256 } from '../platform/hash'
import { writeFileAtomic } from '../platform/write-file-atomic'
import { readContent } from './content'
import { readPlanFile, readRunFile } from './read'
import { readRunArchive, readRunJson, writeRunArchive, writeRunJson } from './run-file'
import { readWorkbook, writeWorkbook } from './workbook'
import { writePlanFile } from './write-plan'

const directory = fs.mkdtempSync(path.join(os.tmpdir(), 'storeproof-files-'))
afterAll(() => fs.rmSync(directory, { recursive: true }))

function writeTempFile(name, content = '') {
  fs.writeFileSync(path.join(directory, name), content)
  return path.join(directory, name)
}

describe('encodings', () => {
  const createCsv = (title) =>
    `ID,Title\n${Array.from({ length: 40 }, (_, index) => `C${index},Send the job twice\n`).join('')}X,${title}\n`
  test.each([
    ['CP949', '중복 jobId 똠', false],
    ['UTF-8', '중복 jobId 똠', true],
    ['UTF-16LE', '중복 jobId 똠', true],
    ['UTF-16BE', '중복 jobId 똠', true],
    ['windows-1252', 'Don’t pay – café', false],
  ])('%s', async (encoding, title, addBOM) => {
    const csv = writeTempFile('sheet.csv', iconv.encode(createCsv(title), encoding, { addBOM }))
    expect((await readContent(csv)).encoding).toBe(encoding)
    expect((await readPlanFile(csv)).cases.at(-1).title).toBe(title)
  })

  test('text in no detectable encoding is rejected until an encoding is specified', async () => {
    const csv = writeTempFile('sheet.csv', iconv.encode(createCsv('ação é'), 'windows-1252'))
    await expect(readContent(csv)).rejects.toThrow('neither UTF-8 nor CP949')
    expect((await readContent(csv, { encoding: 'windows-1252' })).table.rows.at(-1).cells[1]).toBe('ação é')
  })
})

describe('workbooks', () => {
  test('any plan round-trips, and no cell is a formula', async () => {
    const xlsx = writeTempFile('plan.xlsx')
    await fc.assert(
      fc.asyncProperty(createSheetPlanArbitrary(), async (plan) => {
        await writePlanFile(xlsx, plan, 'ko')
        expect(await readPlanFile(xlsx)).toEqual(plan)
        expect(strFromU8(unzipSync(fs.readFileSync(xlsx))['xl/worksheets/sheet1.xml'])).not.toContain('<f>')
      }),
      { numRuns: 40 },
    )
  })

  test('control characters, and text that resembles their escape, round-trip', async () => {
    const cells = [['a\u0001b', '\u001B[31m\uFFFD', '_x0041_', '_x005F_x0041_', '_x005F_', '__x0041_', 'toString']]
    expect(await readWorkbook(await writeWorkbook({ name: 'Cases', cells }))).toEqual([{ name: 'Cases', cells }])
  })

  test('skips a cover sheet, and reads numbers as text', async () => {
    const xlsx = writeTempFile('hand.xlsx')
    await writeXlsx([
      { sheet: '표지', data: [['제목', '출시 점검']] },
      { sheet: '큐', data: [['큐 점검'], [], ['No.', '항목', '기대 결과'], [1, '중복', 1.5]] },
    ]).toFile(xlsx)
    expect((await readPlanFile(xlsx)).cases).toMatchObject([{ id: '1', title: '중복', steps: [{ expected: '1.5' }] }])
  })
})

describe('run files', () => {
  const image = new Uint8Array([137, 80, 78, 71, 0, 255])
  const hash = computeSha256(image)
  const run = {
    document: {
      game: { id: 'game', name: '오비', liveExperienceId: '', testExperienceId: '' },
      run: createRun({ id: 'run', environment: 'studio', startedAt: 1 }),
      plan: createPlan({ cases: [createCase({ id: 'a', title: 'A' })] }),
      results: [
        createResult('a', { mark: 'failed', attachments: [{ hash, name: 'a.png', type: 'image/png', size: 6 }] }),
      ],
    },
    history: [{ at: 2, what: { en: 'Run started', ko: '실행 시작' } }],
    files: new Map([[hash, image]]),
  }
  const editArchiveEntry = (name, edit) => {
    const entries = unzipSync(writeRunArchive(run))
    return zipSync({ ...entries, [name]: strToU8(edit(strFromU8(entries[name]))) })
  }

  test('any run round-trips through the archive and through JSON', async () => {
    await fc.assert(
      fc.property(createRunDocumentArbitrary(anyText), (document) => {
        const written = { document, history: run.history, files: new Map() }
        expect(readRunArchive(writeRunArchive(written))).toEqual(written)
        expect(readRunJson(JSON.parse(writeRunJson(written)))).toEqual(written)
      }),
    )
  })

  test.each([
    ['run.storeproof', writeRunArchive],
    ['run.json', writeRunJson],
  ])('%s contains only the files that the run references', async (name, write) => {
    const files = new Map([...run.files, [computeSha256('private'), strToU8('private')]])
    const loaded = await readRunFile(writeTempFile(name, write({ ...run, files })))
    expect([...loaded.files].map(([key, bytes]) => [key, [...bytes]])).toEqual([[hash, [...image]]])
  })

  test('an archive truncated at any length is rejected', () => {
    const bytes = writeRunArchive(run)
    for (let length = 0; length < bytes.length; length++) {
      expect(() => readRunArchive(bytes.subarray(0, length))).toThrow('cut short or damaged')
    }
  })

  test.each([
    [editArchiveEntry('run.json', (json) => json.replace('failed', 'passed')), 'run.json is missing or has changed'],
    [editArchiveEntry(`files/${hash}`, () => 'other'), `files/${hash} is missing or has changed`],
    [
      editArchiveEntry('manifest.json', (json) => json.replace('"version":1', '"version":2')),
      'a newer Storeproof wrote it',
    ],
    [
      writeRunArchive({ ...run, document: { ...run.document, results: [...run.document.results, createResult('a')] } }),
      'appears twice',
    ],
  ])('rejects a modified or invalid archive (%#)', (bytes, message) =>
    expect(() => readRunArchive(bytes)).toThrow(message),
  )

  test.each([
    [{ results: [createResult('b', { mark: 'failed' })] }, 'its plan has no case "b"'],
    [{ run: { ...run.document.run, planId: 'other/0' } }, 'run.planId must be'],
  ])('rejects an inconsistent run (%#)', (overrides, message) => {
    expect(() =>
      readRunJson(JSON.parse(writeRunJson({ ...run, document: { ...run.document, ...overrides } }))),
    ).toThrow(message)
  })

  test('an archive whose declared size exceeds the limit is rejected before extraction', () => {
    const bytes = Buffer.from(writeRunArchive(run))
    bytes.writeUInt32LE(2 ** 31, bytes.lastIndexOf('PK\x01\x02') + 24)
    expect(() => readRunArchive(bytes)).toThrow('the limit is 1024 MB')
  })
})

test.each([
  ['empty.xml', ' \n', 'the file is empty'],
  ['cut.json', '{"results": {\n"tests": [', 'line 2: the JSON is cut short'],
  ['package.json', '{"name": "x"}', 'this is not a plan'],
  ['plan.json', '{"cases": [\n{"id": "a", "title": "A",\n"step": []}]}', 'line 3: cases[0].step is not a known key'],
  ['picture.csv', Buffer.from('89504e470d0a1a0a0000000d', 'hex'), 'this is not a plan'],
  ['old.xls', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'this is an old or password-protected workbook'],
  ['other.zip', zipSync({ 'a.txt': strToU8('a') }), 'this is not a plan'],
  [
    'far.xlsx',
    zipSync({ 'xl/workbook.xml': strToU8('<c r="XFD1048576"><v>1</v></c>') }),
    'it has more than the limit of 20,000,000 cells',
  ],
  ['design.yaml', 'designSheet: 1', 'it is a design sheet'],
  ['design.json', '{"designSheet": 1}', 'it is a design sheet'],
  ['output.log', '12:00 {"sp":1}', 'this is probe output'],
  ['broken.xlsx', zipSync({ 'xl/workbook.xml': strToU8('<') }), 'the workbook is damaged'],
])('%s is rejected with its cause', async (name, content, cause) => {
  await expect(readPlanFile(writeTempFile(name, content))).rejects.toThrow(`${name}: ${cause}`)
})

test('an oversized file is rejected by its size alone', async () => {
  const oversizedFile = writeTempFile('big.xml')
  fs.truncateSync(oversizedFile, 101 * 1024 * 1024)
  await expect(readRunFile(oversizedFile)).rejects.toThrow('101 MB or more, and the limit is 100 MB')
})

test('the run id depends on the content of a results file, not on its name', async () => {
  const xml = '<testsuite><testcase name="a"/></testsuite>'
  const readRunId = async (name, content) => (await readRunFile(writeTempFile(name, content))).document.run.id
  expect(await readRunId('copy.txt', xml)).toBe(await readRunId('a.xml', xml))
  expect(await readRunId('a.xml', xml.replace('"a"', '"b"'))).not.toBe(await readRunId('a.xml', xml))
})

test('a failed write names the file and the cause, and leaves no temporary file', async () => {
  const existingDirectory = path.join(directory, 'out', 'taken')
  fs.mkdirSync(existingDirectory, { recursive: true })
  await expect(writeFileAtomic(existingDirectory, 'x')).rejects.toThrow(`${existingDirectory}: `)
  await expect.poll(() => fs.readdirSync(path.dirname(existingDirectory))).toEqual(['taken'])
})

test.each([
  [['중복 jobId', '1.2'], '중복 jobId 1.2.pdf'],
  [['../a/b:c?', ''], 'a-b-c-.pdf'],
  [['CON'], 'CON-.pdf'],
  [['', ' . '], 'storeproof.pdf'],
  [['똠'.repeat(500)], `${'똠'.repeat(60)}.pdf`],
])('%j is saved under a safe name', (parts, name) => expect(toSafeFileName(parts, '.pdf').replace(/^-/, '')).toBe(name))
