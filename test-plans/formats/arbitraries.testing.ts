import * as fc from 'fast-check'
import { coreCriteria, drillIds, valueTypes } from '../model/plan'
import { createResult, createRun, statuses } from '../model/run'
import { isNegativeWait } from '../model/variable-constraints'

// prettier-ignore
const fragments = [
  '중복', '똠', 'jobId', '🙂', ' ', '  ', '\n', '\n\n', '\t', ',', ';', '"', "'", '=', '-', '+', '@', '#', ': ', '1.', '1.10',
  '007', 'true', 'null', '~', '<b>', '</p>', '&amp;', '_x000D_', ']]>', '-->', '[', ']', '{', '}', '\\', '*', '|', '`',
  '__proto__', 'sep=;', ' > ', '\u00A0', '\u2028', 'ID',
]

/** Text made of fragments that are special in at least one file format. */
export const edgeCaseText = fc.array(fc.constantFrom(...fragments), { maxLength: 5 }).map((parts) => parts.join(''))
/** Plans that a sheet can represent: its cells are trimmed, except those that contain Markdown. */
export const createSheetPlanArbitrary = () =>
  createPlanArbitrary(
    edgeCaseText.map((text) => text.trim()),
    edgeCaseText.map((text) => (text.trim() ? text : '')),
  )
export const anyText = fc.oneof(edgeCaseText, fc.string({ unit: 'binary', maxLength: 8 }), fc.constant('a\r\nb'))

const createRecordArbitrary = (model) => fc.record(model, { noNullPrototype: true })
const name = fc.constantFrom('a', 'timesApplied', 'max_2', 'null', 'toString')
const createUniqueArrayArbitrary = (item, key) =>
  fc.uniqueArray(item, { maxLength: 3, selector: (element) => element[key] })

/** `line` generates the single-line fields, and `prose` the Markdown fields. */
export function createPlanArbitrary(line, prose = line) {
  const id = line.filter(Boolean)
  const measurement = createRecordArbitrary({
    id: name,
    label: line,
    type: fc.constantFrom(...valueTypes),
    unit: line,
    expect: fc.oneof(line, fc.constant('= 1')),
    required: fc.boolean(),
  })
  return createUniqueArrayArbitrary(createRecordArbitrary({ id, title: line, notApplicable: line }), 'id').chain(
    (criteria) =>
      createRecordArbitrary({
        title: line,
        description: prose,
        variables: createUniqueArrayArbitrary(
          createRecordArbitrary({ name, label: line, type: fc.constantFrom('number', 'text'), default: line }),
          'name',
        ),
        criteria: fc.constant(criteria),
        cases: createUniqueArrayArbitrary(
          createRecordArbitrary({
            id,
            title: line,
            section: line,
            preconditions: prose,
            tags: fc.array(line, { maxLength: 2 }),
            required: fc.boolean(),
            criteria: fc.subarray([...coreCriteria, ...criteria.map((criterion) => criterion.id)]),
            notApplicable: fc.oneof({ weight: 4, arbitrary: fc.constant('') }, { weight: 1, arbitrary: line }),
            drill: fc.constantFrom('', ...drillIds),
            steps: fc.array(
              createRecordArbitrary({
                action: prose,
                expected: prose,
                wait: line.filter((wait) => !isNegativeWait(wait)),
              }),
              { maxLength: 3 },
            ),
            measurements: createUniqueArrayArbitrary(measurement, 'id'),
          }),
          'id',
        ),
      }),
  )
}

const status = fc.constantFrom(...statuses)

const createResultArbitrary = (testCase, text) =>
  createRecordArbitrary({
    mark: status,
    steps: fc.array(status, { maxLength: testCase.steps.length }),
    measurements: createRecordArbitrary(
      Object.fromEntries(testCase.measurements.map(({ id }) => [id, fc.constantFrom('', '1', '2')])),
    ),
    notes: text,
    seconds: fc.nat(5000),
  }).chain((fields) =>
    fc
      .constantFrom({}, {}, {}, { setAside: { kind: 'waived', reason: 'Known' } })
      .map((exemptionFields) => createResult(testCase.id, { ...fields, ...exemptionFields })),
  )

export function createRunDocumentArbitrary(text) {
  return createPlanArbitrary(text)
    .filter(({ cases }) => cases.length > 0)
    .chain((plan) =>
      createRecordArbitrary({
        game: createRecordArbitrary({
          id: fc.constant('game'),
          name: text,
          liveExperienceId: fc.constant(''),
          testExperienceId: fc.constant(''),
        }),
        run: createRecordArbitrary({
          release: text,
          build: text,
          environment: fc.constantFrom('studio', 'rehearsal'),
        }).map((fields) => createRun({ id: 'run', startedAt: 1_800_000_000_000, ...fields })),
        plan: fc.constant(plan),
        results: fc
          .tuple(...plan.cases.map((testCase) => createResultArbitrary(testCase, text)))
          .chain((results) => fc.subarray(results)),
      }),
    )
}
