export interface BenchmarkResult {
  name: string
  value: number
  unit: string
  /** The floor or peer measured in the same run. If it is set, `goal` is a ratio to it. */
  baseline?: { name: string; value: number }
  /** Omitted for an informational result. */
  goal?: { atMost: number } | { atLeast: number }
}

export function computePercentile(values: number[], fraction: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))]
}

export const computeMedian = (values: number[]) => computePercentile(values, 0.5)

/** The median time of `work`, in milliseconds. */
export async function measureMedian(work: () => unknown, rounds = 5) {
  const times = []
  for (let round = 0; round < rounds; round++) {
    const start = performance.now()
    await work()
    times.push(performance.now() - start)
  }
  return computeMedian(times)
}
