<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import type { Message } from '../../../test-plans/common/language'
import {
  getRelevantFields,
  isFlagField,
  isNameField,
  trafficFields,
  type DataField,
} from '../../../test-plans/design/fields'
import { recommendationReasons, recoveryInstructions, storeNames } from '../../../test-plans/design/messages'
import { getMemoryKind, questions, recommendStore } from '../../../test-plans/design/recommend'
import { storeKinds, type DataKind } from '../../../test-plans/design/sheet'
import { robloxLimits } from '../../../test-plans/roblox/limits'
import { design } from '../../locales/design'
import { t } from '../../locales/translate'
import { useSheet } from '../../stores/sheet-store'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import UiButton from '../../ui/UiButton.vue'
import QuestionField from './QuestionField.vue'
import SheetField from './SheetField.vue'

const { data } = defineProps<{ data: DataKind }>()
const store = useSheet()
const editData = (fields: Partial<DataKind>, topic?: string): void => store.editData(data.id, fields, topic)

const recommended = computed(() => recommendStore(data))
const storeOptions = computed(() => [
  { value: '' as const, label: t(recommended.value ? design.asRecommended : design.undecided) },
  ...storeKinds.map((value) => ({ value, label: t(storeNames[value]) })),
])

function getGroupTitle(field: DataField): Message {
  if (isNameField(field)) return design.names
  if (isFlagField(field)) return design.codePractices
  return trafficFields.some((trafficField) => trafficField === field) ? design.traffic : design.numbers
}
const groups = computed(() =>
  [design.names, design.codePractices, design.numbers, design.traffic]
    .map((title) => ({ title, fields: getRelevantFields(data).filter((field) => getGroupTitle(field) === title) }))
    .filter(({ fields }) => fields.length > 0),
)

const fieldProps = computed(
  (): Partial<Record<DataField, { label?: Message; hint?: Message; placeholder?: string }>> => {
    const kind = getMemoryKind(data)
    const isQueue = kind === 'queue'
    return {
      memoryStoreName: {
        label: kind && design.structureName(storeNames[kind]),
        placeholder: 'dev_Name_v1',
      },
      dataStoreName: isQueue ? { hint: design.queueStoreHint } : { placeholder: 'dev_Name_v1' },
      ttl: { hint: design.unitHint },
      invisibilityTimeout: { placeholder: String(robloxLimits.queue.defaultInvisibilityTimeout) },
      shards: { placeholder: '1', hint: data.shards.trim() ? design.shardsHint : undefined },
      readsPerServer: { hint: isQueue ? design.queueReadsHint : undefined },
      itemsPerPlayer: { placeholder: '1' },
    }
  },
)
</script>

<template>
  <div class="page stack loose">
    <div class="stack">
      <div class="title row" data-field="label">
        <TextField
          class="grow"
          :label="t(design.label)"
          :model-value="data.label"
          :placeholder="t(design.labelExample)"
          @update:model-value="editData({ label: $event }, 'label')"
        />
        <UiButton kind="quiet" :icon="Trash2" :label="t(design.removeData)" @click="store.removeData(data)" />
      </div>
      <QuestionField
        v-for="question in questions"
        :key="question"
        :question
        :model-value="data[question]"
        @update:model-value="editData({ [question]: $event })"
      />
      <div class="answer notice stack tight" :class="{ waiting: !recommended }" aria-live="polite">
        <template v-if="recommended">
          <h2>{{ t(design.recommended(storeNames[recommended])) }}</h2>
          <p>{{ t(recommendationReasons[recommended]) }}</p>
          <p>
            <b>{{ t(design.recovery) }}:</b> {{ t(recoveryInstructions[recommended]) }}
          </p>
        </template>
        <p v-else class="muted">{{ t(design.answerFirst) }}</p>
      </div>
      <div class="fields" data-field="store">
        <SelectField
          :label="t(design.store)"
          :options="storeOptions"
          :model-value="data.store"
          @update:model-value="editData({ store: $event })"
        />
      </div>
    </div>
    <section v-for="{ title, fields } in groups" :key="title.en" class="group stack">
      <div class="row wrap">
        <h3>{{ t(title) }}</h3>
        <span v-if="title === design.numbers" class="small muted">{{ t(design.numbersOptional) }}</span>
      </div>
      <div :class="title === design.codePractices ? 'stack tight' : 'fields'">
        <SheetField
          v-for="field in fields"
          :key="field"
          :field
          :value="data[field]"
          v-bind="fieldProps[field]"
          @change="editData"
        />
      </div>
    </section>
  </div>
</template>

<style scoped>
.title {
  align-items: end;
}

.answer {
  padding: 12px 14px;
}

.waiting {
  background: var(--surface-sunken);
}

h2 {
  font-size: 15px;
}

b {
  font-weight: 600;
}

.group {
  gap: 8px;
}

.fields {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(220px, 100%), 1fr));
  gap: 12px;
}
</style>
