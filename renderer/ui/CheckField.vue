<script setup lang="ts">
defineProps<{ label: string; disabled?: boolean }>()
const checked = defineModel<boolean>({ required: true })
</script>

<template>
  <label class="row"><input v-model="checked" type="checkbox" :disabled />{{ label }}</label>
</template>

<style scoped>
label {
  gap: 6px;
  min-height: 30px;
}

input {
  flex: none;
}
</style>
