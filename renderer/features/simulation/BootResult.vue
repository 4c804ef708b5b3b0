<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import type { BootSummary } from '../../../main/ipc/contract'
import { rehearsal } from '../../locales/rehearsal'
import { t } from '../../locales/translate'

defineProps<{ summary: BootSummary }>()
const root = useTemplateRef('root')

// The result is below the form, which can fill a small window.
onMounted(() => root.value?.focus())
</script>

<template>
  <section ref="root" class="stack result" tabindex="-1" :aria-label="t(rehearsal.bootResult)">
    <div class="notice stack tight" :class="{ warn: !summary.isComplete }" role="status">
      <strong>{{ t(summary.headline) }}</strong>
      <p>{{ t(summary.conclusion) }}</p>
    </div>
    <dl class="stack small">
      <div v-for="{ title, items } in summary.sections" :key="title.en" class="stack tight">
        <dt>{{ t(title) }}</dt>
        <dd v-for="(item, index) in items" :key="index">{{ t(item) }}</dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
.result {
  outline: none;
  overflow-wrap: anywhere;
}

dl,
dd {
  margin: 0;
}

dt {
  font-weight: 600;
}

dd {
  padding-left: 12px;
}
</style>
