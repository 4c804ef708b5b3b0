<script setup lang="ts">
import { PictureInPicture2 } from '@lucide/vue'
import { useRoute } from 'vue-router'
import { api } from '../../api'
import { companion } from '../../locales/companion'
import { runs } from '../../locales/runs'
import { t } from '../../locales/translate'
import { useRun } from '../../stores/run-store'
import { useCommands } from '../../ui/commands'
import UiButton from '../../ui/UiButton.vue'

const run = useRun()
const route = useRoute()
const openCompanion = (): Promise<void> =>
  api.studio.showCompanion({
    runId: run.record?.id ?? '',
    caseId: (run.find(String(route.params.caseId)) ?? run.nextUntestedCase)?.testCase.id,
  })

useCommands(runs.run, [{ label: companion.title, keys: ['Shift+C'], run: openCompanion, when: () => !run.isLocked }])
</script>

<template>
  <UiButton
    v-if="!run.isLocked"
    kind="quiet"
    :icon="PictureInPicture2"
    :label="t(companion.title)"
    @click="openCompanion"
  />
</template>
