<script setup lang="ts" generic="Item">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef, watch } from 'vue'

/** Renders only the visible rows. The parent must constrain its height. */
const props = defineProps<{
  items: readonly Item[]
  rowHeight: number
  label: string
  /** The index to keep in view. */
  activeIndex?: number
}>()
defineSlots<{ default(row: { item: Item; index: number }): unknown }>()

const scroller = useTemplateRef<HTMLElement>('scroller')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: props.items.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => props.rowHeight,
    overscan: 6,
  })),
)

watch(
  [() => props.activeIndex, scroller],
  ([index = -1]) => {
    // Scrolling forces a layout, so it is skipped when the row is already visible.
    const { startIndex = 0, endIndex = 0 } = virtualizer.value.range ?? {}
    const isInView = index < endIndex && (index > startIndex || !virtualizer.value.scrollOffset)
    if (index >= 0 && !isInView) virtualizer.value.scrollToIndex(index)
  },
  { flush: 'post' },
)
</script>

<template>
  <div ref="scroller" class="scroller" role="group" :aria-label="label" tabindex="0">
    <div :style="{ height: `${virtualizer.getTotalSize()}px` }" class="rows">
      <div
        v-for="{ index, start } in virtualizer.getVirtualItems()"
        :key="index"
        class="slot"
        :style="{ height: `${rowHeight}px`, top: `${start}px` }"
      >
        <slot :item="items[index]!" :index />
      </div>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  flex: 1;
  min-height: 0;
  overflow: auto;
}

.rows {
  position: relative;
}

.slot {
  position: absolute;
  display: grid;
  width: 100%;
}
</style>
