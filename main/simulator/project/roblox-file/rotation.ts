import { createCorruptFileError, type ByteReader } from './byte-reader'

type Axis = readonly [number, number, number]

/** Unit vectors in the order of `Enum.NormalId`. */
const axes: Axis[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
  [-1, 0, 0],
  [0, -1, 0],
  [0, 0, -1],
]

/** The 24 axis-aligned rotations. An id is `6 * xAxisIndex + yAxisIndex + 1`. */
const matricesById = new Map<number, number[]>()
for (const [xIndex, x] of axes.entries()) {
  for (const [yIndex, y] of axes.entries()) {
    if (xIndex % 3 === yIndex % 3) continue
    const z = [x[1] * y[2] - x[2] * y[1], x[2] * y[0] - x[0] * y[2], x[0] * y[1] - x[1] * y[0]]
    const matrix = z.flatMap((component, row) => [x[row]!, y[row]!, component || 0])
    matricesById.set(6 * xIndex + yIndex + 1, matrix)
  }
}

/** Reads the rotation of a CFrame, and returns R00 to R22. */
export function readRotation(reader: ByteReader): number[] {
  const id = reader.readUint8()
  const matrix = id === 0 ? reader.readFloat32Array(9) : matricesById.get(id)
  if (!matrix) throw createCorruptFileError(`invalid CFrame rotation id ${id}`)
  return matrix
}
