import { useRouter } from 'vue-router'
import { showError } from '../ui/toasts'
import { useApp } from './app-store'

/**
 * Opens a route's item with `openItem` and selects its game. On failure, shows the error and navigates to
 * `fallbackRoute`.
 */
export function openRouteItem(fallbackRoute: string, openItem: () => Promise<{ gameId: string } | undefined>): void {
  const app = useApp()
  const router = useRouter()
  openItem().then(
    (record) => (record && record.gameId !== app.game?.id ? app.chooseGame(record.gameId) : undefined),
    (error: unknown) => {
      showError(error)
      void router.replace(fallbackRoute)
    },
  )
}
