import pLimit from 'p-limit'

/** Returns a function that runs each `task` after the previous one has resolved or rejected. */
export function createSerialQueue(): <Result>(task: () => Promise<Result>) => Promise<Result> {
  return pLimit(1)
}
