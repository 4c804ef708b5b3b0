<script setup lang="ts">
import { computed } from 'vue'
import { sheetMessages } from '../../../test-plans/design/messages'
import { api } from '../../api'
import { design } from '../../locales/design'
import { t } from '../../locales/translate'
import { useRun } from '../../stores/run-store'
import { useQuery } from '../../ui/query'

const run = useRun()
const runId = computed(() => run.record?.id)
const contradictions = useQuery(
  () => (runId.value ? api.design.contradictions({ runId: runId.value }) : undefined),
  ['runChanged'],
)
</script>

<template>
  <section v-if="contradictions?.length" class="notice warn stack tight">
    <div class="row wrap">
      <h3 class="grow">{{ t(sheetMessages.contradicted) }}</h3>
      <RouterLink to="/design">{{ t(design.openSheet) }}</RouterLink>
    </div>
    <p v-for="contradiction in contradictions" :key="contradiction.en">{{ t(contradiction) }}</p>
  </section>
</template>

<style scoped>
.notice {
  padding: 12px 14px;
  border-radius: 8px;
}
</style>
