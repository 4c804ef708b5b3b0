<script setup lang="ts">
import { CloudDownload, FileText, FolderOpen } from '@lucide/vue'
import { useFileDialog } from '@vueuse/core'
import { ref } from 'vue'
import type { ProbeSetup } from '../../../main/ipc/contract'
import { api } from '../../api'
import { studio as messages } from '../../locales/studio'
import { t } from '../../locales/translate'
import { useStudio } from '../../stores/studio-store'
import { useQuery } from '../../ui/query'
import TextField from '../../ui/TextField.vue'
import UiButton from '../../ui/UiButton.vue'
import GuideText from './GuideText.vue'
import { importOutput, importOutputWithFeedback } from './import-output'

defineProps<{ setUp: ProbeSetup }>()
const studio = useStudio()
const command = useQuery(() => api.studio.consoleCommand({ runId: studio.runId }))
const picker = useFileDialog({ reset: true })

const inputText = ref('')

// Pasted text never enters the field, because laying out a long text takes seconds.
const importPastedText = ({ clipboardData }: ClipboardEvent): Promise<void> =>
  importOutputWithFeedback(new Blob([clipboardData?.getData('text/plain') ?? '']))

async function importInputText(text: string): Promise<void> {
  inputText.value = text
  if ((await importOutput(new Blob([text]))) && inputText.value === text) inputText.value = ''
}

async function importFiles(files: FileList | null): Promise<void> {
  for (const file of [...(files ?? [])]) await importOutputWithFeedback(file)
}

// A rejection reaches the global `unhandledrejection` handler.
picker.onChange((files) => void importFiles(files))
</script>

<template>
  <div class="stack">
    <GuideText :text="messages.commandHint" :luau="command" />
    <section class="card stack tight">
      <div class="row wrap">
        <h3 class="grow">{{ t(messages.pasteTitle) }}</h3>
        <UiButton :icon="FileText" @click="picker.open()">{{ t(messages.openFile) }}</UiButton>
      </div>
      <GuideText :text="messages.pasteHint" />
      <TextField
        :model-value="inputText"
        :label="t(messages.outputText)"
        :placeholder="t(messages.outputText)"
        hide-label
        multiline
        @paste.prevent="importPastedText"
        @update:model-value="importInputText"
      />
    </section>
    <template v-if="studio.canRunDrills">
      <section class="card stack tight">
        <div class="row wrap">
          <h3 class="grow">{{ t(messages.followTitle) }}</h3>
          <UiButton :icon="FolderOpen" @click="api.studio.follow({ runId: studio.runId, choosesDirectory: true })">
            {{ t(messages.chooseDirectory) }}
          </UiButton>
          <UiButton v-if="studio.following" @click="api.studio.stopFollowing({})">{{
            t(messages.stopFollowing)
          }}</UiButton>
          <UiButton
            v-else-if="setUp.logFolder"
            @click="api.studio.follow({ runId: studio.runId, choosesDirectory: false })"
          >
            {{ t(messages.follow) }}
          </UiButton>
        </div>
        <GuideText :text="messages.followHint" />
        <p v-if="setUp.logFolder" class="small" role="status">
          <strong v-if="studio.following">{{ t(messages.followingFiles(studio.following.fileCount)) }}: </strong>
          <code>{{ setUp.logFolder }}</code>
        </p>
        <p v-if="studio.following?.problem" class="problem" role="alert">{{ t(studio.following.problem) }}</p>
      </section>
      <section class="card stack tight">
        <div class="row wrap">
          <h3 class="grow">{{ t(messages.collectTitle) }}</h3>
          <UiButton :icon="CloudDownload" @click="api.studio.collect({ runId: studio.runId })">
            {{ t(messages.collect) }}
          </UiButton>
        </div>
        <GuideText :text="messages.collectHint" />
        <p v-if="studio.listening?.isCollecting" class="small" role="status">
          {{
            t(
              studio.listening.connection === 'connected'
                ? messages.collecting
                : messages.connections[studio.listening.connection],
            )
          }}
        </p>
      </section>
    </template>
  </div>
</template>
