<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, onBeforeUnmount, ref, watch } from 'vue'
import { placeholderNamePattern } from '../../../test-plans/model/plan'
import { plans } from '../../locales/plans'
import { t } from '../../locales/translate'
import TextField from '../../ui/TextField.vue'

/**
 * A placeholder name. `rename` is emitted on Enter or blur, never for a partial name: renaming through `{key}` on the
 * way to `{keyName}` would capture a Luau table. `renameWarning` is shown while a rename is pending.
 */
const props = defineProps<{ name: string; usedNames: string[]; renameWarning?: string }>()
const emit = defineEmits<{ rename: [name: string] }>()
const draftName = ref(props.name)
const problem = computed(() => {
  if (!placeholderNamePattern.test(draftName.value)) return t(plans.invalidName)
  return draftName.value !== props.name && props.usedNames.includes(draftName.value)
    ? t(plans.duplicateName)
    : undefined
})

function commitRename(): void {
  if (!problem.value && draftName.value !== props.name) emit('rename', draftName.value)
}

/** Runs before the undo command, so that Ctrl+Z reverts the pending rename and not the previous edit. */
function commitBeforeUndo(event: KeyboardEvent): void {
  if (event.code !== 'KeyZ' || !(event.ctrlKey || event.metaKey)) return
  commitRename()
  draftName.value = props.name
}

watch(
  () => props.name,
  (name) => (draftName.value = name),
)
onBeforeUnmount(commitRename)
useEventListener('beforeunload', commitRename)
</script>

<template>
  <TextField
    v-model="draftName"
    :label="t(plans.name)"
    :problem
    :hint="draftName === name ? undefined : renameWarning"
    @enter="commitRename"
    @blur="commitRename"
    @keydown="commitBeforeUndo"
  />
</template>
