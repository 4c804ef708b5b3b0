// Dropping, duplicating, reordering, truncating or interleaving lines never turns a failure or a gap into a pass.
import * as fc from 'fast-check'
import * as v from 'valibot'
import { beforeAll, expect, test } from 'vitest'
import { evidenceSchema } from '../model/evidence'
import { coreCriteria, drillIds } from '../model/plan'
import { isFinished } from '../trace/completeness'
import { readDrills, serializeTrace, TraceReader } from '../trace/reader'
import { createTimelineReader } from '../trace/timeline-events'
import { checkDrill } from './check-drill'
import { checkTrace } from './check-trace'
import { checkTraceText, openGame } from './drills.testing'

const traces: string[][] = []

beforeAll(async () => {
  for (const game of ['rewards-safe', 'rewards-naive', 'matchmaking']) {
    const run = await openGame(game)
    for (const drill of drillIds) {
      for (const faults of [[], undefined]) {
        traces.push(
          run(drill, { seed: 3, faults, settings: { jobs: 12 } })
            .trace.trim()
            .split('\n'),
        )
      }
    }
  }
})

const anyTrace = fc.nat().map((index) => traces[index % traces.length])
const checkLines = (lines: string[]) => checkTraceText(lines.join('\n'))
const anyIndexes = fc.array(fc.nat(), { minLength: 1, maxLength: 6 })

function expectNoPass(original: string[], damaged: string[]) {
  const [drill] = readDrills(damaged.join('\n'))
  if (!drill) return
  const before = checkLines(original)
  const after = checkDrill(drill, { origin: 'pasted' })
  expect(after.origin).toBe('rehearsal')
  expect(['inconclusive', before.verdict === 'fail' && 'fail']).toContain(after.verdict)
  for (const [id, verdict] of Object.entries(after.criteria)) {
    expect(['inconclusive', before.criteria[id] === 'fail' && 'fail']).toContain(verdict)
  }
}

test('dropping any one line produces no pass and no new failure', () => {
  for (const lines of traces.filter((_, index) => index % 5 === 0)) {
    for (const dropped of lines.keys()) expectNoPass(lines, lines.toSpliced(dropped, 1))
  }
})

test('dropping a range of lines or a server, or truncating a line, produces no pass and no new failure', async () => {
  const damage = fc.oneof(
    fc.tuple(fc.nat(), fc.nat()).map(
      ([from, count]) =>
        (lines: string[]) =>
          lines.toSpliced(from % lines.length, 1 + (count % lines.length)),
    ),
    fc
      .constantFrom('A', 'B')
      .map((server) => (lines: string[]) => lines.filter((line) => !line.includes(`"s":"${server}"`))),
    fc.tuple(fc.nat(), fc.nat(), fc.boolean()).map(([randomIndex, length, joinsNextLine]) => (lines: string[]) => {
      const index = randomIndex % lines.length
      const truncated = lines[index].slice(0, length % lines[index].length)
      return joinsNextLine
        ? lines.toSpliced(index, 2, truncated + (lines[index + 1] ?? ''))
        : lines.with(index, truncated)
    }),
  )
  await fc.assert(
    fc.property(anyTrace, damage, (lines, applyDamage) => expectNoPass(lines, applyDamage(lines))),
    { numRuns: 600 },
  )
})

test('passing drills do not mask the failure of a damaged drill', async () => {
  const passing = traces.slice(0, 2 * drillIds.length).filter((_, index) => index % 2 === 0)
  const others = readDrills(passing.flat().join('\n').replaceAll('.3"', '.4"'))
  await fc.assert(
    fc.property(anyTrace, anyIndexes, (lines, dropped) => {
      const kept = lines.filter((_, index) => !dropped.some((droppedIndex) => droppedIndex % lines.length === index))
      const { criteria } = checkTrace([...others, ...readDrills(kept.join('\n'))], { origin: 'log' })
      for (const id of coreCriteria)
        if (checkLines(lines).criteria[id] === 'fail') expect(criteria[id]).not.toBe('pass')
    }),
    { numRuns: 60 },
  )
})

const lineFormats = [
  (line: string) => line,
  (line: string) => `  12:16:09.851  ${line}  -  Server - AppLink:41`,
  (line: string) => `15:42:02.149   ▶ ${line} (x2)  -  서버 - CloudLink:60\r`,
  (line: string) => `2026-10-15T17:57:00.207Z,140.207382,012c,6,Info [FLog::CreatorOutput] ${line}`,
  (line: string) => `{ ["coins"] = 5 } 저장 완료 {"sp": "x"} {"sp":1,"d"\n${line}\n    }`,
]

test('duplicates, reordering, unrelated output and arbitrary chunking do not change the verdict', async () => {
  const randomStream = fc.iterator(fc.nat(), { minLength: Infinity })
  await fc.assert(
    fc.property(anyTrace, anyIndexes, randomStream, (lines, repeated, stream) => {
      const nextRandom = () => stream.next().value
      const text = [...lines, ...repeated.map((index) => lines[index % lines.length])]
        .map((line) => ({ line: lineFormats[nextRandom() % lineFormats.length](line), sortKey: nextRandom() }))
        .sort((a, b) => a.sortKey - b.sortKey)
        .map(({ line }) => line)
        .join('\n')
      const reader = new TraceReader()
      let offset = 0
      let size = 1
      while (offset < text.length) {
        reader.add(text.slice(offset, offset + size))
        offset += size
        size = 1 + (nextRandom() % 700)
      }
      const [drill] = reader.drills()
      expect(isFinished(drill)).toBe(true)
      expect(checkDrill(drill, { origin: 'pasted' })).toEqual(checkLines(lines))
      expect(serializeTrace(drill)).toBe(serializeTrace(readDrills(lines.join('\n'))[0]))
    }),
    { numRuns: 60 },
  )
})

test('two different lines with one sequence number are both rejected, in either order', async () => {
  await fc.assert(
    fc.property(anyTrace, fc.nat(), fc.boolean(), (lines, randomIndex, comesFirst) => {
      const conflictingLine = lines[randomIndex % lines.length]
        .replace('"ms":', '"ms":1')
        .replace('"ms":10,', '"ms":1,')
      const mixed = comesFirst ? [conflictingLine, ...lines] : [...lines, conflictingLine]
      expectNoPass(lines, mixed)
      expectNoPass(lines, [serializeTrace(readDrills(mixed.join('\n'))[0])])
    }),
  )
})

test('a missing or mistyped field never makes the checkers throw', async () => {
  await fc.assert(
    fc.property(
      anyTrace,
      fc.nat(),
      fc.nat(),
      fc.option(fc.jsonValue({ maxDepth: 1 }), { nil: undefined }),
      (lines, randomIndex, field, value) => {
        const event = JSON.parse(lines[randomIndex % lines.length])
        const names = Object.keys(event).filter((name) => name !== 'sp')
        const altered = JSON.stringify({ ...event, [names[field % names.length]]: value })
        for (const drill of readDrills(lines.with(randomIndex % lines.length, altered).join('\n'))) {
          v.parse(evidenceSchema, checkDrill(drill, { origin: 'log' }))
          expect([...createTimelineReader(drill)()].length).toBeGreaterThan(0)
        }
      },
    ),
    { numRuns: 200 },
  )
})

test('no verdict depends on clock skew between servers', async () => {
  await fc.assert(
    fc.property(anyTrace, fc.integer({ min: -1e7, max: 1e7 }), (lines, skew) => {
      const skewed = lines.map((line) => line.replace(/(?<="s":"B".*"ms":)\d+/, (ms) => String(Number(ms) + skew)))
      expect(checkLines(skewed).criteria).toEqual(checkLines(lines).criteria)
    }),
    { numRuns: 60 },
  )
})

test('a newer format is rejected with its version number', () => {
  expect(() => readDrills(traces[0][0].replace('"sp":1', '"sp":2'))).toThrow('format 2')
})
