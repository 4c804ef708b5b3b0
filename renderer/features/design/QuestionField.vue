<script setup lang="ts">
import { useId } from 'vue'
import { questionMessages } from '../../../test-plans/design/question-messages'
import type { Question } from '../../../test-plans/design/sheet'
import { t } from '../../locales/translate'

defineProps<{ question: Question }>()
const answer = defineModel<string>({ required: true })
const id = useId()
</script>

<template>
  <div class="question" role="radiogroup" :aria-labelledby="id">
    <p :id>{{ t(questionMessages[question].prompt) }}</p>
    <div class="options">
      <label v-for="(text, value) in questionMessages[question].options" :key="value">
        <input v-model="answer" type="radio" :name="id" :value />{{ t(text) }}
      </label>
    </div>
  </div>
</template>

<style scoped>
.question {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 4px 12px;
}

.options {
  display: flex;
  gap: 2px;
  padding: 2px;
  border-radius: 8px;
  background: var(--hover);
}

label {
  position: relative;
  min-width: 52px;
  padding: 3px 9px;
  border-radius: var(--radius);
  font-size: 12.5px;
  text-align: center;
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  opacity: 0;
}

label:hover {
  background: var(--surface);
}

label:has(:checked) {
  background: var(--accent-solid);
  color: white;
}

label:has(:focus-visible) {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}

@media (forced-colors: active) {
  label:has(:checked) {
    border: 2px solid;
  }
}
</style>
