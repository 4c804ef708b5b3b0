import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createSheetPlanArbitrary } from '../arbitraries.testing'
import { readCsv, writeCsv } from '../csv'
import { findHeader } from './columns'
import { readPlanTable } from './read-table'
import { createSheetTable, listUnreadColumns } from './table'
import { writePlanRows } from './write-table'

const parseTable = (csv, columns?) =>
  createSheetTable(
    readCsv(csv, (rows) => findHeader(rows).score),
    columns,
  )
const readPlan = (csv, columns?) => readPlanTable(parseTable(csv, columns), 'file')
const getOutline = (csv) =>
  readPlan(csv).cases.map(({ id, title, steps }) => [
    id,
    title,
    ...steps.map((step) => `${step.action}|${step.expected}`),
  ])

test('any plan round-trips through CSV, in either language', async () => {
  await fc.assert(
    fc.property(createSheetPlanArbitrary(), fc.constantFrom('en', 'ko'), (plan, language) => {
      expect(readPlan(writeCsv(writePlanRows(plan, language)))).toEqual(plan)
    }),
    { numRuns: 300 },
  )
})

test('a space after each comma is removed from the steps of a Storeproof export', () => {
  const { steps } = readPlan('ID, Title, Step, Expected, Plan settings\nC1, A, Send,"Paid, once", {}').cases[0]
  expect(steps).toMatchObject([{ action: 'Send', expected: 'Paid, once' }])
})

test('an edited wait in a Storeproof export is parsed as in any other sheet', () => {
  const readWaitCell = (cell) => readPlan(`Title;Step;Wait (s);Plan settings\nA;Send;${cell};{}`).cases[0].steps[0].wait
  expect(['１．５', '1,200', '3e1', '30.0', '30초', '{ttl}'].map(readWaitCell)).toEqual([
    '1.5',
    '1200',
    '30',
    '30',
    '30',
    '{ttl}',
  ])
  for (const cell of ['1,5', '1 200', 'n/a', '-5']) expect(() => readWaitCell(cell)).toThrow('row 2: Wait (s) must be')
})

test('no text is lost where two columns hold the steps or the expected results', () => {
  expect(
    getOutline('ID,Title,Steps,Procedure,Expected,Expected behavior\nC1,A,Send,Use the Command Bar,Paid,Paid'),
  ).toEqual([['C1', 'A', 'Send\nUse the Command Bar|Paid']])
})

test('exported CSV starts with a byte order mark, and escapes cells that start like a formula', () => {
  const cells = ['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', ' =1', "'=1", '=a\nb']
  const csv = writeCsv([cells, [-1, "it's"]])
  expect(csv).toBe(`\uFEFF"'=1+1","'+1","'-1","'@SUM(A1)","'\t=1","' =1","''=1","'=a\nb"\r\n-1,it's\r\n`)
  expect(readCsv(csv, () => 1)[0]).toEqual(cells)
})

describe('variants of a hand-written sheet', () => {
  const clean = 'ID,Title,Step,Expected\nC1,Pays once,Send,Paid\n,,Resend,Not paid\nC2,Recovers,Expire,Rebuilt\n'
  test.each([
    ['clean', clean],
    ['semicolons', clean.replaceAll(',', ';')],
    ['tabs and CRLF', clean.replaceAll(',', '\t').replaceAll('\n', '\r\n')],
    ['a sep= line', `sep=|\r\n${clean.replaceAll(',', '|')}`],
    ['a title above the header', `Release checklist, v2, draft\n\n${clean.replaceAll(',', ';')}`],
    ['empty rows', clean.replaceAll('\n', '\n,,,\n\n')],
    ['a space after each comma', clean.replace('Pays once', '"Pays once"').replaceAll(',', ', ')],
    ['a total and unused numbers below', `${clean}C3,,,\nTotal,,,\n`],
    ['padding', clean.replaceAll(',', ' , ')],
    [
      'uppercase and punctuated headers',
      clean.replace('ID,Title,Step,Expected', 'CASE_ID,TITLE*,Test Steps,Expected-Results'),
    ],
    ['Korean headers', clean.replace('ID,Title,Step,Expected', '번호,테스트 항목,테스트 절차,예상결과')],
    ['id and title on every row', clean.replace(',,Resend', 'C1,Pays once,Resend')],
    [
      'step numbers under Step',
      'ID,Title,Step,Action,Expected\nC1,Pays once,1,Send,Paid\n,,2.,Resend,Not paid\nC2,Recovers,Step 1,Expire,Rebuilt',
    ],
    ['a repeated header', clean.replace('C2', 'ID,Title,Step,Expected\nC2')],
    ['steps in one cell', clean.replace('Send,Paid\n,,Resend,Not paid', '"1. Send\n2. Resend","1) Paid\n2) Not paid"')],
  ])('%s', (_, csv) => {
    expect(getOutline(csv)).toEqual([
      ['C1', 'Pays once', 'Send|Paid', 'Resend|Not paid'],
      ['C2', 'Recovers', 'Expire|Rebuilt'],
    ])
  })
})

test('reads TestRail’s mixed templates, its duplicate Steps columns and its HTML', () => {
  const csv = [
    '"ID","Title","Expected Result","Priority","Section","Section Hierarchy","Steps","Steps","Steps (Expected Result)","Steps (Status)","Steps (Step)"',
    '"C1","Text","<p>Paid &amp; logged</p>","High","Queue","Stores > Queue","<ol><li>Send</li><li>Resend</li></ol>","","","",""',
    '"C2","Separated","","Low","Map","Stores > Map","","1. Set\nExpected Result:\nSaved","Saved\nGone","Untested","Set\nWait"',
  ].join('\n')
  expect(getOutline(csv)).toEqual([
    ['C1', 'Text', 'Send|', 'Resend|Paid & logged'],
    ['C2', 'Separated', 'Set|Saved', 'Wait|Gone'],
  ])
  expect(readPlan(csv).cases.map(({ section }) => section)).toEqual(['Stores > Queue', 'Stores > Map'])
  expect(listUnreadColumns(parseTable(csv))).toEqual(['Priority', 'Section', 'Steps (Status)'])
})

test('reads merged section levels and criteria by name, and derives ids from titles', () => {
  const plan = readPlan(
    '대분류,중분류,제목,통과 기준,필수\n큐,중복,두 번 전달,멱등성,O\n,,두 번 전달,"Cache recovery, 보안",선택\n,만료,TTL 30,,',
  )
  expect(plan.cases.map(({ id, section, criteria, required }) => [id, section, criteria, required])).toEqual([
    ['두-번-전달', '큐 > 중복', ['idempotency'], true],
    ['두-번-전달#2', '큐 > 중복', ['recovery', '보안'], false],
    ['ttl-30', '큐 > 만료', [], true],
  ])
  expect(plan.criteria.map(({ id }) => id)).toEqual(['보안'])
})

test('unrecognized headers are rejected until a column mapping is given', () => {
  expect(() => readPlan('Was,Wie\nPays once,Send')).toThrow('no column is headed Title or Step')
  expect(readPlan('Was,Wie\nPays once,Send', ['title', 'action']).cases).toMatchObject([
    { title: 'Pays once', steps: [{ action: 'Send' }] },
  ])
})

test.each([
  ['ID,Title\n1,A\n2,B\n1,C', 'row 4: the id "1" is also that of another case, in row 2'],
  ['ID,Title\n1,A\n2,"cut sh', 'row 3: a quoted cell is not closed'],
  ['ID,Title\n1,A, and B', "row 2: it has more cells than the header's 2"],
  ['Title,Required\nA,X', 'row 2: Required must be yes or no, not "X"'],
  ['Title,Measurement ID,Measurement expectation\nA,,= 1', 'row 2: Measurement ID must be a name'],
  ['Title;Wait\nA;30초\nB;1,5', 'row 3: Wait (s) must be a number of seconds'],
  ['ID,Title\n', 'it holds no cases'],
  [`Title${',Tags'.repeat(500)}\nA`, 'the limit of 500 columns'],
])('rejects an invalid sheet (%#)', (csv, message) => expect(() => readPlan(csv)).toThrow(message))
