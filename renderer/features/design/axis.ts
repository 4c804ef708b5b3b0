import { computeTickStep } from '../../../test-plans/common/axis-ticks'

/** At most six tick values, from 0 to the first that is at least `maxValue`. */
export function computeAxisTicks(maxValue: number): number[] {
  const step = computeTickStep(maxValue / 5)
  return Array.from({ length: Math.ceil(maxValue / step) + 1 }, (_, index) => index * step)
}

const compactFormat = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 })

export const formatTick = (value: number): string => compactFormat.format(value)

/** The SVG `text-anchor` of the tick at `index`, chosen so that the first and last labels stay inside the chart. */
export function getTickAnchor(index: number, ticks: readonly number[]): string {
  if (index === 0) return 'start'
  return index === ticks.length - 1 ? 'end' : 'middle'
}
