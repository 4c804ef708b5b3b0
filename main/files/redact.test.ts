import * as fc from 'fast-check'
import { strFromU8, unzipSync } from 'fflate'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { defineMessage } from '../../test-plans/common/language'
import { drillIds } from '../../test-plans/model/plan'
import { statuses } from '../../test-plans/model/run'
import { createComparedRun, game } from '../../test-plans/releases/runs.testing'
import { createEvidence, createMeasurement } from '../../test-plans/verdicts/run.testing'
import { importContent } from '../features/import-export/import'
import { computeSha256 } from '../platform/hash'
import { describeEdit } from '../workspace/history'
import { updateRunDetails } from '../workspace/run-commands'
import { addDocument, markCase, createMemoryWorkspace } from '../workspace/workspace.testing'
import { redactMessage } from './redact'
import { readRunArchive, writeRunArchive } from './run-file'
import { runWriters } from './write-run'

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'] }))
afterEach(() => void vi.useRealTimers())

const initialDocument = createComparedRun(
  {
    a: {
      case: {
        preconditions: 'Use {queue}',
        measurements: [createMeasurement('seen', '', { type: 'text', label: 'Step 1', required: false })],
      },
    },
  },
  {
    plan: { variables: [{ name: 'queue', label: '', type: 'text', default: '' }] },
    variables: { removed: 'orphanValue' },
  },
)
const loadRun = async ({ runs }, files = new Map()) => ({
  document: await runs.readDocument('run'),
  history: await runs.readHistory('run'),
  files,
})

function importArchive(workspace, bytes) {
  const content = { kind: 'run', format: 'Storeproof', run: readRunArchive(bytes) }
  const choices = { game, planId: '', release: '', build: '' }
  return workspace.transact((transaction) => importContent(content, 'a.storeproof', choices, workspace, transaction))
}

/** Sets one field of the run to `text`. Empty `text` removes the value. */
async function setField(workspace, files, field, text) {
  const { run, results } = await workspace.runs.readContent('run')
  if (['build', 'tester', 'place', 'queue'].includes(field)) {
    const { release, build, place, tester, environment, variables } = run
    const change = field === 'queue' ? { variables: { ...variables, queue: text } } : { [field]: text }
    return updateRunDetails(
      workspace,
      'run',
      { release, build, place, tester, environment, variables, ...change },
      async () => [],
    )
  }
  const attachment = { hash: computeSha256(text), name: `${text}.txt`, type: 'text/plain', size: text.length }
  if (field === 'attachment') files.set(attachment.hash, Buffer.from(text))
  const edits = {
    measurement: [{ kind: 'measure', id: 'seen', value: text }],
    notes: [{ kind: 'notes', text }],
    bugUrl: [{ kind: 'bugUrl', text }],
    reason: [
      {
        kind: 'setAside',
        setAside: text ? { kind: text.length % 2 ? 'waived' : 'notApplicable', reason: text } : undefined,
      },
    ],
    attachment: [
      ...results[0].attachments.map(({ hash }) => ({ kind: 'detach', hash })),
      ...(text ? [{ kind: 'attach', attachment }] : []),
    ],
  }[field]
  return workspace.transact((transaction) =>
    workspace.runs.edit(
      transaction,
      'run',
      edits.map((edit) => ({ caseId: 'a', edit })),
    ),
  )
}

/** Returns the text of every entry, with archives decompressed and inline files decoded. */
async function exportAsText(extension, run) {
  const output = await runWriters[extension](run, 'en')
  if (extension === '.storeproof')
    return Object.entries(unzipSync(output))
      .map(([name, bytes]) => name + strFromU8(bytes))
      .join()
  return extension === '.json' ? output + Object.values(JSON.parse(output).files).map(atob).join() : output
}

const operations = fc.array(
  fc.record({
    field: fc.constantFrom(
      'measurement',
      'notes',
      'bugUrl',
      'reason',
      'attachment',
      'build',
      'tester',
      'place',
      'queue',
    ),
    prefix: fc.constantFrom(undefined, '', '비밀 ', 'Case: ', 'a\n'),
    sendsAfter: fc.boolean(),
  }),
  { minLength: 2, maxLength: 14, size: 'max' },
)

test(
  'replaced text is in no entry of any export, while two workspaces exchange the run',
  { timeout: 60_000 },
  async () => {
    const property = fc.asyncProperty(operations, async (sequence) => {
      let sender = createMemoryWorkspace()
      let receiver = createMemoryWorkspace()
      await addDocument(sender, initialDocument)
      await markCase(sender, 'run', 'a', 'failed')
      await importArchive(receiver, writeRunArchive(await loadRun(sender)))
      const files = new Map()
      const currentTokens = new Map()
      const replacedTokens = ['orphanValue']

      for (const [index, { field, prefix, sendsAfter }] of sequence.entries()) {
        vi.advanceTimersByTime(6000)
        // Letters only, so that a token also matches the pattern of a status name.
        const token = `token${String.fromCharCode(65 + index)}end`
        // Retesting an outdated result clears its measurement and its reason.
        const isRetest =
          ['measurement', 'notes'].includes(field) && (await sender.runs.readContent('run')).results[0].carriedFrom
        for (const clearedField of isRetest ? [field, 'measurement', 'reason'] : [field]) {
          if (currentTokens.has(clearedField)) replacedTokens.push(currentTokens.get(clearedField))
          currentTokens.delete(clearedField)
        }
        if (prefix !== undefined) currentTokens.set(field, token)
        await setField(sender, files, field, prefix === undefined ? '' : prefix + token)
        // A pass makes a later change of `queue` mark the result as outdated, with the replaced details.
        if (field === 'notes') await markCase(sender, 'run', 'a', 'passed')
        if (!sendsAfter) continue
        const archive = writeRunArchive(await loadRun(sender, files))
        expect((await importArchive(sender, archive)).relation).toBe('same')
        const { relation } = await importArchive(receiver, archive)
        expect(['newer', 'same']).toContain(relation)
        // With `same`, the receiver keeps its shorter history.
        if (relation === 'newer') [sender, receiver] = [receiver, sender]
      }

      const run = await loadRun(sender, files)
      for (const extension of Object.keys(runWriters)) {
        const text = await exportAsText(extension, run)
        expect(
          replacedTokens.filter((token) => text.includes(token)),
          extension,
        ).toEqual([])
        if (['.storeproof', '.json'].includes(extension))
          expect([...currentTokens.values()].filter((token) => !text.includes(token))).toEqual([])
      }
    })
    await fc.assert(property, { numRuns: 60 })
  },
)

test('a returned run keeps the local history’s values, and an earlier file is recognized as older', async () => {
  const local = createMemoryWorkspace()
  const remote = createMemoryWorkspace()
  await addDocument(local, initialDocument)
  await setField(local, new Map(), 'measurement', 'first')
  const archive = writeRunArchive(await loadRun(local))
  await importArchive(remote, archive)
  vi.advanceTimersByTime(6000)
  await setField(remote, new Map(), 'measurement', 'second')
  expect((await importArchive(local, writeRunArchive(await loadRun(remote)))).relation).toBe('newer')
  expect((await local.runs.readHistory('run')).map(({ what }) => what.en)).toEqual([
    'Step 1: first',
    'Measurement edited',
  ])
  expect((await importArchive(local, archive)).relation).toBe('older')
})

test('an outdated pass is exported without its details, and stays outdated for the recipient', async () => {
  const local = createMemoryWorkspace()
  const remote = createMemoryWorkspace()
  await addDocument(local, initialDocument)
  for (const field of ['build', 'queue']) await setField(local, new Map(), field, 'secret')
  await markCase(local, 'run', 'a', 'passed')
  for (const field of ['queue', 'build']) await setField(local, new Map(), field, 'current')
  const run = await loadRun(local)
  expect(JSON.stringify(run.document)).toContain('secret')
  for (const extension of Object.keys(runWriters)) expect(await exportAsText(extension, run)).not.toContain('secret')
  expect((await importArchive(local, writeRunArchive(run))).relation).toBe('same')

  await importArchive(remote, writeRunArchive(run))
  await setField(remote, new Map(), 'queue', '')
  expect((await remote.runs.readContent('run')).results[0].carriedFrom.variables).toEqual({})
})

test.each([
  ['Times applied: secret', 'Times applied: secret', 'Measurement edited'],
  ['Waived: secret', '예외 승인: secret', 'Waived'],
  ['Not applicable: secret', '해당 없음: secret', 'Not applicable'],
  ['Attached secret.png', '첨부: secret.png', 'Attachment added'],
  ['Details changed to 1.0, secret', '실행 정보 변경: 1.0, secret', 'Details changed'],
  ['Imported from secret.xml', 'secret.xml에서 가져옴', 'Imported'],
  ['Rehearsed /secret with 2 seeds', '/secret 시뮬레이션(시드 2개)', 'Rehearsed'],
  ['Replayed seed 3 of /secret', '/secret의 시드 3 재현', 'Replayed a seed'],
  ['An unrecognized secret', '알 수 없는 secret', 'Edited'],
])('the entry %j, as 0.2.0 stores it, is redacted idempotently', (en, ko, expected) => {
  const redacted = redactMessage(defineMessage(en, ko))
  expect(redacted.en).toBe(expected)
  expect(redacted.ko).not.toContain('secret')
  expect(redactMessage(redacted)).toEqual(redacted)
})

test('entries without user text are exported unchanged', () => {
  const edits = [
    ...statuses.flatMap((status) => [
      { kind: 'mark', status },
      { kind: 'step', index: 11, status },
    ]),
    ...drillIds.map((drill) => ({ kind: 'addEvidence', evidence: createEvidence('notApplicable', { drill }) })),
    ...['notes', 'bugUrl', 'setAside', 'detach', 'removeEvidence', 'restore'].map((kind) => ({ kind })),
  ]
  const messages = edits.flatMap((edit) => describeEdit(initialDocument.plan.cases[0], edit)).map(({ what }) => what)
  expect(messages.map(redactMessage)).toEqual(messages)
})
