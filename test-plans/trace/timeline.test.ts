import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { defineMessage } from '../common/language'
import * as timeline from './timeline'

const createEvent = (server, sequence, at, kind = 'call') => ({
  server,
  sequence,
  at,
  kind,
  label: defineMessage('', ''),
})
const createColumns = (events) =>
  timeline.toTimelineColumns(
    ['A', 'B'],
    events.toSorted((a, b) => a.at - b.at),
  )
const parseMarkerPositions = (path) => Array.from(path.matchAll(/M(\S+) /g), ([, x]) => Number(x))

test('one fault among 100,000 calls keeps its marker, and the calls merge into 300', () => {
  const calls = Array.from({ length: 100_000 }, (_, index) => createEvent('A', index, index / 1000))
  const tracks = timeline.groupTracks(createColumns([...calls, createEvent('B', 1, 25, 'injectedFault')]))
  const [bars, faults] = tracks.map((track) =>
    parseMarkerPositions(timeline.buildTrackPath(track, { from: 0, to: 100 }, 900)),
  )
  expect(bars.length).toBe(300)
  expect(faults).toEqual([225])
  expect(tracks.map(({ lane }) => lane)).toEqual([0, 1])
})

test('every event in the visible range has a marker near it', async () => {
  const time = fc.integer({ min: 0, max: 60_000 }).map((milliseconds) => milliseconds / 1000)
  await fc.assert(
    fc.property(fc.array(time, { minLength: 1 }), time, fc.integer({ min: 1, max: 60 }), (times, from, length) => {
      const [track] = timeline.groupTracks(createColumns(times.map((at, index) => createEvent('A', index, at, 'job'))))
      const markerPositions = parseMarkerPositions(timeline.buildTrackPath(track, { from, to: from + length }, 600))
      for (const at of times.filter((eventTime) => eventTime >= from && eventTime <= from + length))
        expect(Math.min(...markerPositions.map((x) => Math.abs(x - ((at - from) / length) * 600)))).toBeLessThan(11.1)
    }),
  )
})

test('finds the index of a witness event and of the nearest event', () => {
  const columns = createColumns([createEvent('B', 2, 5), createEvent('A', 2, 9), createEvent('A', 1, 1)])
  expect(timeline.findEventIndex(columns, createEvent('A', 2, 9))).toBe(2)
  expect(timeline.findEventIndex(columns, createEvent('C', 2, 9))).toBe(-1)
  expect([0, 4, 100].map((time) => timeline.findNearestEvent(timeline.groupTracks(columns), time))).toEqual([0, 1, 2])
  expect(timeline.findNearestEvent([], 1)).toBeUndefined()
})

test('zooms around a time, within the full range', () => {
  const fullRange = { from: 0, to: 100 }
  expect(timeline.computeZoomedRange(fullRange, fullRange, 2, 80)).toEqual({ from: 40, to: 90 })
  expect(timeline.computeZoomedRange(fullRange, { from: 40, to: 90 }, 0.1, 80)).toEqual(fullRange)
  expect(timeline.fitRange(fullRange, 95, 10)).toEqual({ from: 90, to: 100 })
  expect(timeline.computeTimeTicks({ from: -1, to: 41 }, 400)).toEqual({ times: [0, 10, 20, 30, 40], decimals: 0 })
})

test('separates labels, in order and within the width', () => {
  expect(timeline.layoutLabels([100, 0, 0, 100, 50], 10, 100)).toEqual([85, 5, 15, 95, 50])
  expect(timeline.layoutLabels([50, 50, 50], 10, 100)).toEqual([40, 50, 60])
})
