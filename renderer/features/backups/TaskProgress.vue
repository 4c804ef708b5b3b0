<script setup lang="ts">
import { ref } from 'vue'
import type { Message } from '../../../test-plans/common/language'
import { api, onEvent } from '../../api'
import { common } from '../../locales/common'
import { t } from '../../locales/translate'
import UiButton from '../../ui/UiButton.vue'

defineProps<{ label: Message }>()

const fraction = ref<number>()
onEvent('dataProgress', (value) => (fraction.value = value))
</script>

<template>
  <div class="row grow" role="status">
    <span>{{ t(label) }}</span>
    <progress v-if="fraction" class="grow" :value="fraction" :aria-label="t(label)" />
    <progress v-else class="grow" :aria-label="t(label)" />
    <UiButton @click="api.data.cancel({})">{{ t(common.cancel) }}</UiButton>
  </div>
</template>
