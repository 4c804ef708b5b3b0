import { computeSha256 } from '../../main/platform/hash'
import { defineMessage } from '../../test-plans/common/language'
import { attempts, createComparedEvidence, createComparedRun, game } from '../../test-plans/releases/runs.testing'
import { generateScreenshot } from './screenshot'

export const createStep = (action, expected = '') => ({ action, expected, wait: '' })
const createTimelineEvent = (server, sequence, kind, label) => ({
  server,
  sequence,
  at: sequence,
  kind,
  label: defineMessage(label, label),
})

const paidTwice = {
  rule: 'effect-twice',
  severity: 'fail',
  criterion: 'idempotency',
  sentence: defineMessage('Job 7 was paid twice.', '작업 7이 두 번 지급되었습니다.'),
  fix: defineMessage('Record the jobId in the write that pays it.', '지급하는 쓰기에서 jobId도 함께 기록하세요.'),
  witness: [
    createTimelineEvent('A', 1, 'job', 'Job 7 read'),
    createTimelineEvent('A', 2, 'injectedFault', 'RemoveAsync lost'),
    createTimelineEvent('B', 3, 'audit', 'Paid 2 times'),
  ],
}
const noDelay = {
  rule: 'no-delay',
  severity: 'warning',
  sentence: defineMessage('Saves are retried with no delay.', '저장을 지연 없이 재시도합니다.'),
  fix: defineMessage('Back off between attempts.', '시도 사이의 간격을 늘리세요.'),
  witness: [],
  library: 'Lapis',
  accepted: 'Five tries at most',
}

/** Two releases of a game, the later with one of everything that a report can show. */
export function createFullFeaturedRuns() {
  const bytes = generateScreenshot(1)
  const picture = { hash: computeSha256(bytes), name: 'output.png', type: 'image/png', size: bytes.length }
  const plan = { title: 'Studio checklist', variables: [{ name: 'ttl', label: 'TTL', type: 'number', default: '30' }] }
  const definitions = {
    isolation: {
      title: 'Isolation',
      criteria: [],
      steps: [createStep('Open the **test** experience.', 'Names carry `dev`.')],
    },
    duplicate: {
      title: '중복 jobId 똠',
      criteria: ['idempotency'],
      steps: [
        createStep('Send one job twice.\n\n```luau\nqueue:AddAsync({ jobId = "a" }, {ttl})\n```', 'It pays once.'),
      ],
    },
    ttl: { title: 'TTL loss', criteria: ['recovery'], steps: [createStep('Wait {ttl} s.', 'The board is rebuilt.')] },
    throttling: { title: 'Throttling', criteria: ['boundedRetries', 'durability'], measurements: [attempts] },
    exit: { title: 'Exit during retry', criteria: ['durability'] },
    logs: { title: 'Log hygiene', criteria: [] },
    remote: { title: 'RemoteEvent checks', criteria: [], notApplicable: 'The game has no remotes' },
  }
  const run = (results, fields) =>
    createComparedRun(
      Object.fromEntries(
        Object.entries(definitions).map(([id, definition]) => [
          id,
          { mark: 'passed', ...results[id], case: definition },
        ]),
      ),
      {
        plan,
        tester: '김민준',
        ...fields,
      },
    )
  const before = run(
    { throttling: { measurements: { attempts: '3' } } },
    { id: 'before', release: '1.9', build: 'v41', finishedAt: 1.8e12 + 6e5 },
  )
  const after = run(
    {
      isolation: { steps: ['passed'], seconds: 95, carriedFrom: { runId: 'before', build: 'v41' } },
      duplicate: {
        steps: ['failed'],
        notes: 'Balance went 100 → 300 <b>not bold</b>',
        bugUrl: 'https://bugs.example/42',
        attachments: [picture, { hash: '0'.repeat(64), name: 'lost.log', type: 'text/plain', size: 1 }],
        evidence: [
          createComparedEvidence('fail', {
            findings: [paidTwice],
            servers: ['A', 'B'],
            faults: { injected: 4, real: 1 },
          }),
        ],
      },
      ttl: {
        evidence: [
          createComparedEvidence('pass', {
            drill: 'ttlLoss',
            origin: 'rehearsal',
            rehearsal: { seedsTried: 200, failingSeeds: [], stubs: ['BadgeService'] },
          }),
        ],
      },
      throttling: {
        evidence: [
          createComparedEvidence('pass', {
            drill: 'throttling',
            measurements: { attempts: '5' },
            findings: [noDelay],
            lossWindow: 300,
          }),
        ],
      },
      exit: { earlierTries: ['failed'] },
      logs: { mark: 'failed', setAside: { kind: 'waived', reason: 'Fixed in the next patch' } },
    },
    {
      id: 'after',
      release: '1.10',
      build: 'v42',
      startedAt: 1.8e12 + 1e8,
      finishedAt: 1.8e12 + 1.02e8,
      reopenedAt: [1.8e12 + 1.01e8],
    },
  )
  return { before, after, files: new Map([[picture.hash, bytes]]) }
}

/** Runs that overflow the report's first page: every list and every text is long. */
export function createOverflowingRuns() {
  const long = (text) => `${text} ${'아주 긴 설명 and a long tail '.repeat(8)}`
  const { before, after, files } = createFullFeaturedRuns()
  const customCriteria = Array.from({ length: 9 }, (_, index) => ({
    id: `own${index}`,
    title: long(`Rule ${index}`),
    notApplicable: '',
  }))
  const links = [
    [],
    ['durability'],
    ['idempotency'],
    ['recovery'],
    ['boundedRetries'],
    ...customCriteria.map(({ id }) => [id]),
  ]
  const many = (result) =>
    createComparedRun(
      Object.fromEntries(
        Array.from({ length: 140 }, (_, index) => [
          `n${index}`,
          { ...result(index), case: { title: long(`Case ${index}`), criteria: links[index % links.length] } },
        ]),
      ),
    )
  const waived = { setAside: { kind: 'waived', reason: long('Because') } }
  const extend = (document, more) => ({
    game: { ...game, name: long('Game'), sample: true },
    run: { ...document.run, build: long('Build'), place: long('Place'), tester: long('Tester') },
    plan: {
      ...document.plan,
      title: long('Plan'),
      criteria: customCriteria,
      cases: [...document.plan.cases, ...more.plan.cases],
    },
    results: [...document.results, ...more.results],
  })
  return {
    before: extend(
      before,
      many(() => ({ mark: 'passed' })),
    ),
    after: extend(
      after,
      many((index) =>
        index < 120
          ? { mark: 'failed' }
          : index < 137
            ? waived
            : { mark: ['blocked', 'skipped', 'untested'][index % 3] },
      ),
    ),
    files,
  }
}
