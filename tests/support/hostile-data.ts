import { attachFile } from '../faults/support'
import type { App } from './app'
import { generateScreenshot } from './screenshot'

/** Markup that sets a global if it is ever parsed. Every URL in it is the test's own server or file. */
export function createHostileText(server: string, fileUrl: string) {
  return (field: string) =>
    `../..\\${field}<i data-hostile>"'></style></title></textarea>--><script>hostile=1</script>` +
    `<img src="${server}/tag" onerror="hostile=1"> ![picture](${server}/markdown) ` +
    `[script](javascript:hostile=1) [file](${fileUrl}) <${fileUrl}> {{hostile=1}} "}*{background:url(${server}/css)}`
}

/** A game, its design sheet, a plan and two runs with hostile text in every field that takes text. */
export async function addHostileWork(app: App, hostile: (field: string) => string) {
  const message = (field: string) => ({ en: hostile(field), ko: hostile(field) })
  const { gameId } = await app.addGame({ name: hostile('game') })
  const caseId = hostile('id')
  const criterion = hostile('criterionId')
  const plan = {
    title: hostile('plan'),
    description: hostile('description'),
    variables: [{ name: 'queue', label: hostile('variable'), default: hostile('default') }],
    criteria: [
      { id: criterion, title: hostile('criterion') },
      { id: 'recovery', notApplicable: hostile('criterionReason') },
    ],
    cases: [
      {
        id: caseId,
        title: hostile('case'),
        section: hostile('section'),
        preconditions: hostile('preconditions'),
        tags: [hostile('tag')],
        criteria: ['idempotency', criterion],
        drill: 'duplicateJob',
        steps: [
          { action: hostile('action'), expected: hostile('expected'), wait: hostile('wait') },
          { action: `{queue} [link]({queue})\n\n\`\`\`luau\nprint("{queue}") -- ${hostile('code')}\n\`\`\`` },
          { action: `\`\`\`${hostile('fence')}\nx\n\`\`\`` },
        ],
        measurements: [
          {
            id: 'seen',
            label: hostile('label'),
            type: 'text',
            unit: hostile('unit'),
            expect: `= ${hostile('expect')}`,
          },
        ],
      },
      { id: 'waived', title: hostile('waivedCase'), criteria: ['durability'] },
      { id: 'unused', title: hostile('unusedCase'), notApplicable: hostile('caseReason') },
    ],
  }
  const evidence = {
    id: hostile('evidence'),
    drill: 'duplicateJob',
    origin: 'pasted',
    verdict: 'fail',
    criteria: { idempotency: 'fail' },
    measurements: { seen: hostile('measured') },
    servers: [hostile('server')],
    faults: { injected: 1, real: 0 },
    structures: [{ kind: 'queue', name: hostile('structure'), mostAttempts: 1 }],
    rehearsal: { seedsTried: 1, failingSeeds: [1], stubs: [hostile('stub')] },
    findings: [
      {
        rule: hostile('rule'),
        severity: 'fail',
        criterion: 'idempotency',
        sentence: message('finding'),
        fix: message('fix'),
        library: hostile('library'),
        witness: [
          {
            server: hostile('server'),
            sequence: 1,
            at: 0,
            kind: 'call',
            label: message('moment'),
            place: hostile('script'),
          },
        ],
      },
    ],
  }

  const names = { dataStoreName: hostile('dataStore'), memoryStoreName: hostile('memoryStore'), ttl: hostile('ttl') }
  const answers = { valuable: 'yes', lifetime: 'permanent', rebuildable: 'no', sharing: 'often', nextRead: 'inOrder' }
  const data = [{ id: 'coins', label: hostile('data'), ...names, ...answers }]
  await app.call('design.save', { gameId, sheet: { designSheet: '1', players: hostile('players'), data } })

  const { id: planId } = await app.call('plans.create', { gameId, plan })
  const details = (release: string) => ({
    ...Object.fromEntries(['build', 'place', 'tester'].map((field) => [field, hostile(field)])),
    release: hostile(release),
    variables: { queue: hostile('value') },
  })
  const [oldId, runId] = [await app.startRun(planId, details('old')), await app.startRun(planId, details('release'))]
  const edits = [
    { kind: 'step', index: 0, status: 'failed' },
    { kind: 'measure', id: 'seen', value: hostile('measurement') },
    { kind: 'notes', text: hostile('notes') },
    { kind: 'bugUrl', text: 'javascript:hostile=1' },
    { kind: 'addEvidence', evidence },
  ].map((edit) => ({ caseId, edit }))
  const waiver = {
    caseId: 'waived',
    edit: { kind: 'setAside', setAside: { kind: 'waived', reason: hostile('waiver') } },
  }
  await app.call('runs.edit', { runId, edits: [...edits, waiver] })
  await attachFile(app, runId, `${hostile('picture')}.png`, generateScreenshot(1), caseId)
  await app.call('trash.set', { kind: 'run', id: await app.startRun(planId, details('trashed')), trashed: true })
  return { gameId, planId, caseId, oldId, runId }
}
