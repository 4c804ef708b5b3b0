import { ref } from 'vue'

export interface Reordering {
  /** Returns the `v-bind` attributes of the drag handle of the item at `index`. */
  getHandleAttributes(index: number): object
  /** Returns the `v-bind` attributes of the drop target at `index`. */
  getTargetAttributes(index: number): object
}

export function useReordering(moveItem: (fromIndex: number, toIndex: number) => void): Reordering {
  const draggedIndex = ref<number>()
  const hoveredIndex = ref<number>()

  function endDrag(): void {
    draggedIndex.value = undefined
    hoveredIndex.value = undefined
  }

  function getDropSide(index: number): 'before' | 'after' | undefined {
    if (hoveredIndex.value !== index || draggedIndex.value === index) return undefined
    return (draggedIndex.value ?? 0) < index ? 'after' : 'before'
  }

  return {
    getHandleAttributes: (index) => ({
      draggable: true,
      onDragstart: () => (draggedIndex.value = index),
      onDragend: endDrag,
    }),
    getTargetAttributes: (index) => ({
      'data-drop': getDropSide(index),
      onDragover(event: DragEvent) {
        if (draggedIndex.value === undefined) return
        event.preventDefault()
        hoveredIndex.value = index
      },
      onDrop() {
        if (draggedIndex.value !== undefined && draggedIndex.value !== index) moveItem(draggedIndex.value, index)
        endDrag()
      },
    }),
  }
}
