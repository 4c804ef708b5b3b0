<script setup lang="ts">
import { onBeforeUnmount, reactive, ref, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import type { BootSummary, RehearsalProgress } from '../../../main/ipc/contract'
import type { Message } from '../../../test-plans/common/language'
import { getErrorMessage } from '../../../test-plans/common/user-error'
import { readDrillSettings } from '../../../test-plans/model/drill-settings'
import { defaultRehearsalOptions, formatReplayCommand, parseSeed } from '../../../test-plans/model/rehearsal-options'
import { getRunRoute } from '../../../test-plans/model/routes'
import { createRunContext } from '../../../test-plans/verdicts/run'
import { api, onEvent } from '../../api'
import { common } from '../../locales/common'
import { rehearsal } from '../../locales/rehearsal'
import { t } from '../../locales/translate'
import { useRun } from '../../stores/run-store'
import { copyText } from '../../ui/clipboard'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import { showToast } from '../../ui/toasts'
import UiButton from '../../ui/UiButton.vue'
import UiDialog from '../../ui/UiDialog.vue'
import BootResult from './BootResult.vue'

const { replay } = defineProps<{ replay?: { seed: number; servers: number } }>()
const emit = defineEmits<{ close: [] }>()
const router = useRouter()
const { record, plan } = useRun()
const { gameId, run } = record!

const serverCounts = [...'2345678'].map((count) => ({ value: count, label: count }))
const fields = reactive({ release: run.release, build: run.build, seeds: '', servers: '' })
const project = ref<string>()
const place = ref<string>()
const failingSeedCount = ref(0)
const isRunning = ref(false)
const progress = shallowRef<RehearsalProgress>()
const problem = shallowRef<Message>()
const bootSummary = shallowRef<BootSummary>()

async function loadSettings(): Promise<void> {
  const savedSettings = await api.rehearsal.getRecord({ gameId })
  fields.seeds = String(replay?.seed ?? (savedSettings.seeds || defaultRehearsalOptions.seeds))
  fields.servers = String(replay?.servers ?? (savedSettings.servers || defaultRehearsalOptions.servers))
  failingSeedCount.value = replay ? 0 : savedSettings.failingSeeds.length
  place.value = savedSettings.place
  project.value = savedSettings.project
}

function clearResult(): void {
  problem.value = undefined
  bootSummary.value = undefined
}

async function chooseProject(kind: 'folder' | 'file'): Promise<void> {
  const selectedPath = await api.rehearsal.chooseProject({ gameId, kind })
  if (selectedPath === undefined) return
  project.value = selectedPath
  place.value = undefined
  clearResult()
}

async function choosePlace(): Promise<void> {
  place.value = (await api.rehearsal.choosePlace({ gameId })) ?? place.value
  clearResult()
}

async function removePlace(): Promise<void> {
  await api.rehearsal.removePlace({ gameId })
  place.value = undefined
  clearResult()
}

async function startRehearsal(): Promise<void> {
  if (isRunning.value) return
  isRunning.value = true
  clearResult()
  progress.value = undefined
  try {
    const result = await api.rehearsal.start({ ...fields, runId: run.id, replay: replay !== undefined })
    if (!result) return
    isRunning.value = false
    if ('bootSummary' in result) {
      bootSummary.value = result.bootSummary
      return
    }
    if (result.stoppedBy) showToast(result.stoppedBy, { isProblem: true })
    await router.push(getRunRoute(result.runId))
    emit('close')
  } catch (error) {
    problem.value = getErrorMessage(error)
  } finally {
    isRunning.value = false
  }
}

function cancelOrClose(): void {
  if (isRunning.value) void api.rehearsal.cancel({})
  else emit('close')
}

function copyCommand(): Promise<void> {
  const settings = readDrillSettings(createRunContext({ run, plan }).variables)
  const seed = parseSeed(fields.seeds)
  return copyText(formatReplayCommand(project.value || '.', seed, Number(fields.servers), settings, place.value))
}

function getProgressMessage(): Message {
  if (!progress.value) return rehearsal.loading
  const { stage, done, total, failed } = progress.value
  return stage === 'seeds' ? rehearsal.progress(done, total, failed) : rehearsal.shrinking
}

onEvent('rehearsalProgress', (latest) => (progress.value = latest))
onBeforeUnmount(() => {
  if (isRunning.value) cancelOrClose()
})
void loadSettings()
</script>

<template>
  <UiDialog
    v-if="project !== undefined"
    :title="t(replay ? rehearsal.replayTitle : rehearsal.title)"
    :width="560"
    @close="cancelOrClose"
    @submit="startRehearsal"
  >
    <p class="muted">{{ t(replay ? rehearsal.aboutReplay : rehearsal.about) }}</p>
    <fieldset class="stack" :disabled="isRunning">
      <div class="card stack tight" role="group" :aria-label="t(rehearsal.project)">
        <div class="row wrap">
          <strong class="grow">{{ t(rehearsal.project) }}</strong>
          <UiButton @click="chooseProject('folder')">{{ t(rehearsal.chooseDirectory) }}</UiButton>
          <UiButton @click="chooseProject('file')">{{ t(rehearsal.chooseFile) }}</UiButton>
        </div>
        <p class="small project" :class="{ muted: !project }">{{ project || t(rehearsal.noProject) }}</p>
        <div v-if="project && !/\.rbx[lm]x?$/i.test(project)" class="row">
          <p class="small project grow" :class="{ muted: !place }">
            {{ t(place ? rehearsal.selectedPlace(place) : rehearsal.noPlace) }}
          </p>
          <UiButton v-if="place" @click="removePlace">{{ t(rehearsal.removePlace) }}</UiButton>
          <UiButton v-else @click="choosePlace">{{ t(rehearsal.choosePlace) }}</UiButton>
        </div>
      </div>
      <div class="columns">
        <TextField
          v-model="fields.seeds"
          :label="t(replay ? rehearsal.seed : rehearsal.seeds)"
          :hint="replay ? undefined : t(rehearsal.seedsHint)"
          :autofocus="Boolean(project)"
        />
        <SelectField v-model="fields.servers" :label="t(rehearsal.servers)" :options="serverCounts" />
        <TextField v-model="fields.release" :label="t(common.release)" />
        <TextField v-model="fields.build" :label="t(rehearsal.build)" :hint="t(rehearsal.buildHint)" />
      </div>
    </fieldset>
    <div v-if="isRunning" class="stack tight">
      <progress
        :aria-label="t(rehearsal.title)"
        v-bind="progress?.stage === 'seeds' ? { value: progress.done, max: progress.total } : {}"
      />
      <p class="small muted">{{ t(getProgressMessage()) }}</p>
    </div>
    <p v-else-if="problem" class="notice fail project" role="alert">{{ t(problem) }}</p>
    <BootResult v-else-if="bootSummary" :summary="bootSummary" />
    <p v-else-if="failingSeedCount > 0" class="small muted">{{ t(rehearsal.failingSeedsFirst(failingSeedCount)) }}</p>
    <template #footer>
      <UiButton v-if="replay" kind="quiet" @click="copyCommand">{{ t(rehearsal.copyCommand) }}</UiButton>
      <slot v-if="!isRunning" />
      <span class="grow" />
      <UiButton @click="cancelOrClose">{{ t(bootSummary ? common.close : common.cancel) }}</UiButton>
      <UiButton kind="primary" type="submit" :disabled="isRunning">
        {{ t(replay ? rehearsal.startReplay : rehearsal.start) }}
      </UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
fieldset {
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}

progress {
  width: 100%;
  accent-color: var(--accent);
}

.project {
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
