<script setup lang="ts">
import { api } from '../../api'
import { shell } from '../../locales/shell'
import { t } from '../../locales/translate'
import { useApp } from '../../stores/app-store'
import SelectField from '../../ui/SelectField.vue'

const app = useApp()
</script>

<template>
  <SelectField
    :model-value="app.settings?.language ?? 'system'"
    :label="t(shell.language)"
    :options="[
      { value: 'system', label: t(shell.followSystem) },
      { value: 'en', label: 'English' },
      { value: 'ko', label: '한국어' },
    ]"
    @update:model-value="api.app.changeSettings({ language: $event })"
  />
</template>
