import { computeTickStep } from '../common/axis-ticks'
import type { TimelineEvent } from '../model/evidence'
import { markerStyles, timelineEventKinds, type TimelineEventKind } from './marker-styles'

/** A drill's events in time order, one array per field. Labels are omitted, so it fits in one IPC message. */
export interface TimelineColumns {
  servers: string[]
  at: number[]
  /** Indexes into `servers`. */
  lane: number[]
  /** Indexes into `timelineEventKinds`. */
  kind: number[]
  sequence: number[]
}

/** The events of one kind on one server. */
export interface Track {
  lane: number
  kind: TimelineEventKind
  at: number[]
  /** Each event's index in `TimelineColumns`. */
  index: number[]
}

/** A range in seconds. */
export interface TimeRange {
  from: number
  to: number
}

const minRangeSeconds = 0.02
const barPitch = 3
const markerPitch = 11
const maxBarHalfHeight = 13

export function toTimelineColumns(servers: string[], sortedEvents: Iterable<TimelineEvent>): TimelineColumns {
  const columns: TimelineColumns = { servers, at: [], lane: [], kind: [], sequence: [] }
  for (const { at, server, kind, sequence } of sortedEvents) {
    columns.at.push(at)
    columns.lane.push(servers.indexOf(server))
    columns.kind.push(timelineEventKinds.indexOf(kind))
    columns.sequence.push(sequence)
  }
  return columns
}

export function groupTracks(columns: TimelineColumns): Track[] {
  const tracks = columns.servers.flatMap((_, lane) =>
    timelineEventKinds.map((kind): Track => ({ lane, kind, at: [], index: [] })),
  )
  const { at, lane, kind } = columns
  for (let index = 0; index < at.length; index++) {
    const track = tracks[lane[index]! * timelineEventKinds.length + kind[index]!]!
    track.at.push(at[index]!)
    track.index.push(index)
  }
  return tracks.filter(({ at }) => at.length > 0)
}

/** Returns the index of the first element of the sorted `times` that is not less than `time`. */
function findLowerBound(times: readonly number[], time: number): number {
  let low = 0
  let high = times.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((times[middle] ?? 0) < time) low = middle + 1
    else high = middle
  }
  return low
}

/** Returns -1 if the trace does not contain the event. */
export function findEventIndex(columns: TimelineColumns, { server, sequence }: TimelineEvent): number {
  const lane = columns.servers.indexOf(server)
  let index = columns.sequence.indexOf(sequence)
  while (index >= 0 && columns.lane[index] !== lane) index = columns.sequence.indexOf(sequence, index + 1)
  return index
}

export function findNearestEvent(tracks: readonly Track[], time: number): number | undefined {
  const neighbors = tracks.flatMap(({ at, index }) => {
    const after = findLowerBound(at, time)
    return [after - 1, after].map((trackIndex) => ({
      index: index[trackIndex],
      distance: Math.abs((at[trackIndex] ?? Infinity) - time),
    }))
  })
  return neighbors.reduce((best, candidate) => (candidate.distance <= best.distance ? candidate : best), {
    index: undefined,
    distance: Number.MAX_VALUE,
  }).index
}

export function getFullRange({ at }: TimelineColumns): TimeRange {
  const first = Math.min(0, at[0] ?? 0)
  const last = Math.max(1, at.at(-1) ?? 0)
  const margin = (last - first) * 0.025
  return { from: first - margin, to: last + margin }
}

/** Returns the range of `length` seconds that starts nearest to `from` and lies within `fullRange`. */
export function fitRange(fullRange: TimeRange, from: number, length: number): TimeRange {
  const clampedLength = Math.min(Math.max(length, minRangeSeconds), fullRange.to - fullRange.from)
  const start = Math.min(Math.max(from, fullRange.from), fullRange.to - clampedLength)
  return { from: start, to: start + clampedLength }
}

/** Zooms by `factor`, keeping the time `anchorTime` at the same screen position. */
export function computeZoomedRange(
  fullRange: TimeRange,
  { from, to }: TimeRange,
  factor: number,
  anchorTime: number,
): TimeRange {
  const length = Math.max((to - from) / factor, minRangeSeconds)
  return fitRange(fullRange, anchorTime - ((anchorTime - from) / (to - from)) * length, length)
}

/** Round times, at least 70 pixels apart. */
export function computeTimeTicks({ from, to }: TimeRange, width: number): { times: number[]; decimals: number } {
  const step = computeTickStep(((to - from) * 70) / Math.max(width, 70))
  const first = Math.max(0, Math.ceil(from / step))
  const times = Array.from({ length: Math.floor(to / step) - first + 1 }, (_, index) => (first + index) * step)
  return { times, decimals: Math.max(0, -Math.floor(Math.log10(step))) }
}

/**
 * Builds one SVG path for a track, around y = 0. Overlapping events merge into one marker, so the cost depends on
 * `width` and not on the event count. Calls are bars whose height grows with the number merged.
 */
export function buildTrackPath({ at, kind }: Track, { from, to }: TimeRange, width: number): string {
  const scale = width / (to - from)
  // Cell boundaries are fixed in time, so markers do not flicker during panning.
  const cellSeconds = (kind === 'call' ? barPitch : markerPitch) / scale
  let path = ''
  let trackIndex = findLowerBound(at, Math.floor(from / cellSeconds) * cellSeconds)
  while ((at[trackIndex] ?? Infinity) <= to) {
    const time = at[trackIndex] ?? 0
    const next = Math.max(trackIndex + 1, findLowerBound(at, (Math.floor(time / cellSeconds) + 1) * cellSeconds))
    const x = ((time - from) * scale).toFixed(1)
    const halfHeight = Math.min(maxBarHalfHeight, 4 + Math.round(1.5 * Math.log2(next - trackIndex)))
    path += kind === 'call' ? `M${x} ${-halfHeight}m-1 0h2v${2 * halfHeight}h-2z` : `M${x} 0${markerStyles[kind].shape}`
    trackIndex = next
  }
  return path
}

/** Separates labels by at least `gap`, keeping their order and staying within `width`. */
export function layoutLabels(positions: readonly number[], gap: number, width: number): number[] {
  const order = positions.map((_, index) => index).sort((a, b) => (positions[a] ?? 0) - (positions[b] ?? 0))
  const sorted = positions.toSorted((a, b) => a - b)
  function pushRight(offsets: number[]): number[] {
    let edge = -gap / 2
    return offsets.map((x) => {
      edge = Math.max(x, edge + gap)
      return edge
    })
  }
  const mirrorOffsets = (offsets: number[]): number[] => offsets.map((x) => width - x).reverse()
  const pushLeft = (offsets: number[]): number[] => mirrorOffsets(pushRight(mirrorOffsets(offsets)))
  // Averaging the two passes keeps a cluster of labels centered on its original position.
  const right = pushLeft(pushRight(sorted))
  const left = pushRight(pushLeft(sorted))
  return positions.map((_, index) => ((right[order.indexOf(index)] ?? 0) + (left[order.indexOf(index)] ?? 0)) / 2)
}
