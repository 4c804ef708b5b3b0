<script setup lang="ts">
import { DraftingCompass, ListChecks, Plus, Redo2, Undo2 } from '@lucide/vue'
import { refDebounced } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { invalidValueRuleId } from '../../test-plans/design/rules/missing-values'
import { starters } from '../../test-plans/design/starters'
import { getPlanRoute } from '../../test-plans/model/routes'
import { api } from '../api'
import AdapterSection from '../features/design/AdapterSection.vue'
import AdviceList from '../features/design/AdviceList.vue'
import DataSection from '../features/design/DataSection.vue'
import OverviewSection from '../features/design/OverviewSection.vue'
import PlanDialog from '../features/design/PlanDialog.vue'
import QuotasSection from '../features/design/QuotasSection.vue'
import RetriesSection from '../features/design/RetriesSection.vue'
import SectionList from '../features/design/SectionList.vue'
import { runExport } from '../features/import-export/run-export'
import { common } from '../locales/common'
import { design } from '../locales/design'
import { shell } from '../locales/shell'
import { language, t } from '../locales/translate'
import { useApp } from '../stores/app-store'
import { getSheetSection, useSheet } from '../stores/sheet-store'
import { useCommands, type Command } from '../ui/commands'
import EmptyState from '../ui/EmptyState.vue'
import { useQuery } from '../ui/query'
import ScreenFrame from '../ui/ScreenFrame.vue'
import { showToast } from '../ui/toasts'
import UiButton from '../ui/UiButton.vue'
import UiMenu from '../ui/UiMenu.vue'
import { createUndoCommands } from '../ui/undo'

const gameId = useApp().game?.id ?? ''
const store = useSheet()
const router = useRouter()
void store.open(gameId)

const hasData = computed(() => store.isOpen && store.sheet.data.length > 0)
const requestProposal = () => api.design.proposePlan({ gameId, language: language.value })
const debouncedSheet = refDebounced(
  computed(() => store.sheet),
  300,
)
const latestProposal = useQuery(
  () => (debouncedSheet.value && hasData.value ? requestProposal() : undefined),
  ['planChanged'],
)
const planAction = computed(() => {
  const current = latestProposal.value?.current
  if (!current) return design.createPlan
  return current.isUpToDate ? design.openPlan : design.updatePlan
})
const pendingProposal = shallowRef<Awaited<ReturnType<typeof requestProposal>>>()

async function goToPlan(): Promise<void> {
  const invalidValueAdvice = store.advice.find(({ rule }) => rule === invalidValueRuleId)
  if (invalidValueAdvice) {
    showToast(design.fixFirst)
    return store.reveal(getSheetSection(invalidValueAdvice), invalidValueAdvice.field)
  }
  const proposal = await requestProposal()
  if (proposal.current?.isUpToDate) await router.push(getPlanRoute(proposal.current.planId))
  else pendingProposal.value = proposal
}

const createExportAction = (format: 'yaml' | 'json') => () =>
  runExport(() => api.design.exportSheet({ gameId, format }))
const fileCommands: Command[] = [
  { label: design.exportYaml, run: createExportAction('yaml'), when: () => hasData.value },
  { label: design.exportJson, run: createExportAction('json'), when: () => hasData.value },
  { label: design.importSheet, run: () => store.importSheet() },
]
useCommands(
  shell.design,
  [
    { label: design.addData, keys: ['N'], run: () => store.addData() },
    {
      get label() {
        return planAction.value
      },
      keys: ['Mod+Enter'],
      run: goToPlan,
      when: () => hasData.value,
    },
    ...createUndoCommands(() => store.history),
    ...fileCommands,
  ],
  () => store.isOpen,
)
</script>

<template>
  <ScreenFrame :title="t(shell.design)" fill>
    <template v-if="store.isOpen" #actions>
      <UiButton
        kind="quiet"
        :icon="Undo2"
        :label="t(common.undo)"
        :disabled="!store.history.canUndo()"
        @click="store.history.undo"
      />
      <UiButton
        kind="quiet"
        :icon="Redo2"
        :label="t(common.redo)"
        :disabled="!store.history.canRedo()"
        @click="store.history.redo"
      />
      <UiMenu :items="fileCommands" />
      <UiButton
        v-if="hasData"
        :kind="planAction === design.openPlan ? 'plain' : 'primary'"
        :icon="ListChecks"
        @click="goToPlan"
      >
        {{ t(planAction) }}
      </UiButton>
    </template>

    <div v-if="hasData" class="frame">
      <div class="panes">
        <SectionList class="parts" />
        <div :key="store.section" class="part" tabindex="0">
          <DataSection v-if="store.selectedData" :data="store.selectedData" />
          <RetriesSection v-else-if="store.section === 'retries'" />
          <QuotasSection v-else-if="store.section === 'quotas'" />
          <AdapterSection v-else-if="store.section === 'adapter'" />
          <OverviewSection v-else />
        </div>
        <AdviceList class="advice" />
      </div>
    </div>
    <EmptyState
      v-else-if="store.isOpen"
      :icon="DraftingCompass"
      :title="t(design.emptyTitle)"
      :text="t(design.emptyText)"
    >
      <div class="start stack">
        <UiButton kind="primary" :icon="Plus" keys="N" @click="store.addData()">{{ t(design.addData) }}</UiButton>
        <p class="small muted">{{ t(design.orStartFrom) }}</p>
        <div class="row wrap">
          <UiButton v-for="starter in starters" :key="starter.title.en" @click="store.addData(starter)">
            {{ t(starter.title) }}
          </UiButton>
        </div>
      </div>
    </EmptyState>
    <PlanDialog v-if="pendingProposal" :proposal="pendingProposal" :game-id @close="pendingProposal = undefined" />
  </ScreenFrame>
</template>

<style scoped>
.start {
  align-items: center;
}

.frame {
  flex: 1;
  min-height: 0;
  overflow: auto;
  container-type: inline-size;
}

.parts {
  border-bottom: 1px solid var(--border);
}

.advice {
  border-top: 1px solid var(--border);
}

@container (min-width: 560px) {
  .panes {
    display: grid;
    grid-template: 'parts parts' fit-content(30%) 'part advice' 1fr / 1fr clamp(200px, 27%, 360px);
    height: 100%;
  }

  .panes > * {
    position: relative;
    overflow: auto;
  }

  .parts {
    grid-area: parts;
  }

  .advice {
    border: 0;
    border-inline-start: 1px solid var(--border);
  }
}

@container (min-width: 900px) {
  .panes {
    grid-template: 'parts part advice' 100% / 190px 1fr clamp(250px, 27%, 360px);
  }

  .parts {
    border: 0;
    border-inline-end: 1px solid var(--border);
  }
}
</style>
