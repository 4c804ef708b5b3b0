/** The smallest tick interval of the form 1, 2 or 5 times a power of ten that is at least `minStep` (positive). */
export function computeTickStep(minStep: number): number {
  const magnitude = 10 ** Math.floor(Math.log10(minStep))
  return magnitude * ([1, 2, 5].find((multiplier) => multiplier * magnitude >= minStep) ?? 10)
}
