import { ref } from 'vue'

export const pendingSaveCount = ref(0)
export const lastChangeFailed = ref(false)

/** Shows "Saving…" until `change` settles. Main resolves it once the change is on disk. */
export async function trackSave<Reply>(change: Promise<Reply>): Promise<Reply> {
  pendingSaveCount.value++
  try {
    const reply = await change
    lastChangeFailed.value = false
    return reply
  } catch (error) {
    lastChangeFailed.value = true
    throw error
  } finally {
    pendingSaveCount.value--
  }
}
