import { computed, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { getRunRoute } from '../../../test-plans/model/routes'
import { isSameCase, type RunCursor } from '../../../test-plans/model/run-cursor'
import { useCursor } from '../../stores/cursor-store'

/** Synchronizes the route and the shared cursor in both directions while the main window shows a run. */
export function syncRouteWithCursor(): void {
  const route = useRoute()
  const router = useRouter()
  const cursor = useCursor()
  const routeTarget = computed((): RunCursor | undefined => {
    const { runId, caseId } = route.params as Partial<Record<string, string>>
    return runId && route.path.startsWith('/runs/') ? { runId, caseId: caseId || undefined } : undefined
  })

  watch(
    routeTarget,
    (target) => {
      if (target && !isSameCase(cursor.current, target)) cursor.dispatch({ kind: 'selectCase', ...target })
    },
    { immediate: true },
  )
  watch(
    () => cursor.current,
    (current) => {
      if (current && routeTarget.value && !isSameCase(routeTarget.value, current))
        void router.replace(getRunRoute(current.runId, current.caseId))
    },
  )
}
