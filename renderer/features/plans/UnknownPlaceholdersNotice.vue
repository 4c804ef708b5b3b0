<script setup lang="ts">
import type { UnknownPlaceholders } from '../../../test-plans/markdown/unknown-placeholders'
import { formatPlaceholders } from '../../../test-plans/model/placeholders'
import { getPlanRoute } from '../../../test-plans/model/routes'
import { common } from '../../locales/common'
import { plans } from '../../locales/plans'
import { t } from '../../locales/translate'

defineProps<{ planId: string; locations: UnknownPlaceholders[] }>()
defineEmits<{ navigate: [] }>()
const maxRowCount = 5
</script>

<template>
  <div v-if="locations.length > 0" class="notice warn" role="status" data-unknown-placeholders>
    <div class="stack tight">
      <p>{{ t(plans.unknownPlaceholdersNotice) }}</p>
      <p v-for="{ testCase, names } in locations.slice(0, maxRowCount)" :key="testCase?.id ?? ''">
        <RouterLink :to="getPlanRoute(planId, testCase?.id)" @click="$emit('navigate')">{{
          testCase ? testCase.title || t(common.untitled) : t(plans.description)
        }}</RouterLink>: {{ formatPlaceholders(names) }}
      </p>
      <p v-if="locations.length > maxRowCount">{{ t(common.andMore(locations.length - maxRowCount)) }}</p>
    </div>
  </div>
</template>

<style scoped>
a {
  color: inherit;
  text-decoration: underline;
}
</style>
