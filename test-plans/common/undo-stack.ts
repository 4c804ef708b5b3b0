const mergeWindowMs = 1500
const maxDepth = 500

export interface UndoStack<Change> {
  /** Consecutive changes with the same `mergeKey`, such as keystrokes in one field, are undone together. */
  record(inverse: Change, mergeKey?: string): void
  /** `apply` makes a change and returns its inverse. */
  undo(apply: (change: Change) => Change): void
  redo(apply: (change: Change) => Change): void
  canUndo(): boolean
  canRedo(): boolean
}

/** `createList` lets the renderer supply reactive arrays. */
export function createUndoStack<Change>(createList = (): Change[] => []): UndoStack<Change> {
  const undoChanges = createList()
  const redoChanges = createList()
  let lastRecord: { mergeKey?: string; timestamp: number } = { timestamp: 0 }

  function transferChange(from: Change[], to: Change[], apply: (change: Change) => Change): void {
    const change = from.pop()
    lastRecord = { timestamp: 0 }
    if (change !== undefined) to.push(apply(change))
  }

  return {
    record(inverse, mergeKey) {
      const isContinuation =
        mergeKey !== undefined && mergeKey === lastRecord.mergeKey && Date.now() - lastRecord.timestamp < mergeWindowMs
      if (!isContinuation) undoChanges.push(inverse)
      if (undoChanges.length > maxDepth) undoChanges.shift()
      redoChanges.length = 0
      lastRecord = { mergeKey, timestamp: Date.now() }
    },
    undo: (apply) => transferChange(undoChanges, redoChanges, apply),
    redo: (apply) => transferChange(redoChanges, undoChanges, apply),
    canUndo: () => undoChanges.length > 0,
    canRedo: () => redoChanges.length > 0,
  }
}
