<script setup lang="ts">
import { ArrowRight, Languages } from '@lucide/vue'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { getCriterionName } from '../../test-plans/model/messages'
import { api } from '../api'
import { createBlankGame, createGame } from '../features/games/create-game'
import LanguageField from '../features/settings/LanguageField.vue'
import { games } from '../locales/games'
import { language, t } from '../locales/translate'
import { useApp } from '../stores/app-store'
import { openDialog } from '../stores/dialogs'
import { useQuery } from '../ui/query'
import { trackSave } from '../ui/saving'
import ScreenFrame from '../ui/ScreenFrame.vue'
import TextField from '../ui/TextField.vue'
import UiButton from '../ui/UiButton.vue'

const app = useApp()
const router = useRouter()
const name = ref('')
const isBusy = ref(false)
const checklist = useQuery(() => language.value && api.plans.listBuiltin({}).then(([first]) => first))

async function navigateAndRun(action: () => Promise<void>): Promise<void> {
  if (isBusy.value) return
  isBusy.value = true
  await router.push('/runs')
  await action().finally(() => (isBusy.value = false))
}

const startChecklist = (): Promise<void> =>
  navigateAndRun(async () => {
    const planId = await createGame({ ...createBlankGame(), name: name.value.trim() || t(games.defaultName) })
    openDialog({ name: 'newRun', planId })
  })

const showSamples = (): Promise<void> =>
  navigateAndRun(async () => app.chooseGame(await trackSave(api.games.addSamples({}))))
</script>

<template>
  <ScreenFrame :title="t(games.welcome)">
    <template #actions><Languages class="muted" aria-hidden="true" /><LanguageField hide-label /></template>
    <div class="page stack loose">
      <div class="stack tight">
        <h2>{{ t(games.tagline) }}</h2>
        <p class="muted">{{ t(games.introduction) }}</p>
      </div>
      <form class="row wrap" @submit.prevent="startChecklist">
        <TextField v-model="name" class="grow" :label="t(games.name)" :placeholder="t(games.defaultName)" autofocus />
        <UiButton kind="primary" type="submit" :icon="ArrowRight">{{ t(games.startChecklist) }}</UiButton>
        <UiButton kind="quiet" @click="showSamples">{{ t(games.samples) }}</UiButton>
      </form>
      <section v-if="checklist" class="card">
        <h3>{{ checklist.title }}</h3>
        <p v-for="(testCase, index) in checklist.cases" :key="testCase.id" class="row">
          <span class="muted number">{{ index + 1 }}</span>
          <span class="grow">{{ testCase.title }}</span>
          <span v-for="id in testCase.criteria" :key="id" class="tag">{{
            t(getCriterionName({ id, title: '' }))
          }}</span>
        </p>
      </section>
    </div>
  </ScreenFrame>
</template>

<style scoped>
.page {
  max-width: 720px;
  padding-top: 6vh;
}

h2 {
  font-size: 22px;
}

form {
  align-items: end;
}

form .grow {
  flex-basis: 200px;
}

.card p {
  padding: 6px 0;
}

.card p + p {
  border-top: 1px solid var(--border);
}

.number {
  width: 16px;
}
</style>
