<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { ImportPreview, PendingFile, ContentPreview } from '../../../main/ipc/contract'
import type { Message } from '../../../test-plans/common/language'
import { getErrorMessage } from '../../../test-plans/common/user-error'
import type { ReadOptions } from '../../../test-plans/formats/read-options'
import { getPlanRoute, getRunRoute } from '../../../test-plans/model/routes'
import { api } from '../../api'
import { common } from '../../locales/common'
import { files } from '../../locales/files'
import { t } from '../../locales/translate'
import { useApp } from '../../stores/app-store'
import { useRun } from '../../stores/run-store'
import { trackSave } from '../../ui/saving'
import TextField from '../../ui/TextField.vue'
import { showToast } from '../../ui/toasts'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import { createBlankGame } from '../games/create-game'
import ImportBuildOrder from './ImportBuildOrder.vue'
import ImportCases from './ImportCases.vue'
import ImportTarget from './ImportTarget.vue'
import ImportReadOptions from './ImportReadOptions.vue'

const { file } = defineProps<{ file: PendingFile }>()
const app = useApp()
const router = useRouter()
const openRun = useRun()
const options = shallowRef<ReadOptions>({})
const preview = shallowRef<ImportPreview>()
const target = ref<ContentPreview['suggested']>({ planId: '', release: '', build: '' })
const afterRunId = ref<string>()
const newGame = ref(createBlankGame())
const activity = ref<'reading' | 'importing'>()
const submitError = shallowRef<Message>()
let isClosed = false
let lastSuggested = { ...target.value }

const contentPreview = computed(() => preview.value?.reading)
// Never import into the sample game: one click removes it with everything that it contains.
const game = computed(() => (app.game?.sample ? app.games.find(({ sample }) => !sample) : app.game))
const destination = computed(
  () => contentPreview.value?.game ?? (game.value && { name: game.value.name, isNew: false }),
)
const needsGame = computed(() => contentPreview.value && contentPreview.value.kind !== 'run' && !game.value)
/** Previously imported results become a new run if the user changes their plan, release or build. */
const expectedRelation = computed(() => {
  const { relation, suggested } = contentPreview.value ?? {}
  const isTargetChanged = JSON.stringify(target.value) !== JSON.stringify(suggested)
  return relation === 'new' || isTargetChanged ? undefined : relation
})
const isAlreadyImported = computed(() => expectedRelation.value === 'same' || expectedRelation.value === 'older')

/** Applies the suggestions of a new preview to the fields that the user has not edited. */
function applySuggestions({ suggested, plans }: ContentPreview): void {
  const { planId } = target.value
  const isPlanUnavailable = planId !== '' && !plans.some(({ id }) => id === planId)
  for (const field of ['planId', 'release', 'build'] as const) {
    if (target.value[field] === lastSuggested[field] || (field === 'planId' && isPlanUnavailable))
      target.value[field] = suggested[field]
  }
  lastSuggested = suggested
}

watch(
  [options, () => game.value?.id],
  async ([readOptions, gameId], _before, onCleanup) => {
    let isStale = false
    onCleanup(() => (isStale = true))
    if (activity.value === 'importing') return
    activity.value = 'reading'
    const nextPreview = await api.files
      .preview({ id: file.id, options: readOptions, gameId })
      .catch((error: unknown): ImportPreview => ({ problem: getErrorMessage(error) }))
    if (isStale) return
    if (nextPreview.reading && contentPreview.value?.kind !== 'plan') applySuggestions(nextPreview.reading)
    preview.value = nextPreview
    activity.value = undefined
    submitError.value = undefined
  },
  { immediate: true },
)

function close(): Promise<void> {
  isClosed = true
  return api.files.dismiss({ id: file.id })
}

async function submit(): Promise<void> {
  if (!contentPreview.value || activity.value) return
  activity.value = 'importing'
  const choices = { ...target.value, afterRunId: afterRunId.value, game: game.value ?? newGame.value }
  // An error here is a validation error of the form, so `trackSave` must not report it as a failed save.
  const imported = await trackSave(
    api.files.import({ id: file.id, choices }).catch((error: unknown) => {
      submitError.value = getErrorMessage(error)
    }),
  )
  if (!imported) {
    activity.value = undefined
    return
  }
  const { kind, id, gameId, relation } = imported
  showToast(files.outcomes[relation])
  await app.chooseGame(gameId)
  if (openRun.record?.id === id) await openRun.open(id)
  await router.push(kind === 'plan' ? getPlanRoute(id) : getRunRoute(id))
  if (!isClosed) await close()
}
</script>

<template>
  <UiDialog :title="t(files.title(file.name))" :width="680" @close="close" @submit="submit">
    <div class="stack tight" role="status">
      <p v-if="!preview" class="muted">{{ t(files.reading) }}</p>
      <template v-else-if="contentPreview">
        <h3>{{ t(contentPreview.summary) }}</h3>
        <p class="muted">
          {{
            [preview.format, contentPreview.title, contentPreview.kind === 'run' && target.release]
              .filter(Boolean)
              .join(' · ')
          }}
        </p>
        <p v-if="destination" class="muted">{{ t(files.targetGame(destination)) }}</p>
      </template>
    </div>
    <p v-if="preview?.problem" class="notice fail" role="alert">{{ t(files.cannotImport(preview.problem)) }}</p>
    <p v-if="expectedRelation" class="notice" :class="{ warn: expectedRelation === 'conflict' }">
      {{ t(files.expectedOutcomes[expectedRelation]) }}
    </p>
    <TextField v-if="needsGame" v-model="newGame.name" :label="t(files.gameName)" />
    <ImportTarget v-if="contentPreview" v-model="target" :reading="contentPreview" />
    <ImportBuildOrder
      v-if="contentPreview?.order && !isAlreadyImported"
      v-model="afterRunId"
      :order="contentPreview.order"
      :choices="target"
    />
    <ImportCases v-if="contentPreview" :reading="contentPreview" />
    <ImportReadOptions v-if="preview" v-model="options" :preview :name="file.name" />
    <template #footer>
      <p v-if="submitError" class="problem grow" role="alert">{{ t(submitError) }}</p>
      <UiButton @click="close">{{ t(common.cancel) }}</UiButton>
      <UiButton kind="primary" type="submit" autofocus :aria-disabled="!contentPreview || Boolean(activity)">
        {{ t(activity === 'importing' ? files.importing : isAlreadyImported ? files.show : files.import) }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
[aria-disabled='true'] {
  opacity: 0.5;
}
</style>
