import { promiseTimeout } from '@vueuse/core'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import './ui/theme.css'
import './ui/layout.css'
import AppRoot from './shell/AppRoot.vue'
import { router } from './shell/router'
import { useApp } from './stores/app-store'
import { shellDialog } from './stores/dialogs'
import { useRun } from './stores/run-store'
import { runCommandForKey } from './ui/commands'
import { showError } from './ui/toasts'

const preloadTimeoutMs = 300

const app = createApp(AppRoot).use(createPinia()).use(router)
app.config.errorHandler = showError
addEventListener('unhandledrejection', (event) => {
  event.preventDefault()
  showError(event.reason)
})
// Shortcuts are disabled while a shell dialog loads, so that text typed for it does not mark steps.
addEventListener('keydown', (event) => {
  if (!shellDialog.value) runCommandForKey(event)
})

async function preloadInitialRoute(): Promise<unknown> {
  await router.isReady()
  const { runId } = router.currentRoute.value.params
  return Promise.allSettled([useApp().loadGames(), typeof runId === 'string' && useRun().open(runId)])
}

// Mounting after the fonts and data have loaded avoids a second layout. The timeout covers a slow storage recovery.
const fonts = ['1em Pretendard', 'bold 1em Pretendard'].map((font) => document.fonts.load(font))
const data = Promise.race([preloadInitialRoute(), promiseTimeout(preloadTimeoutMs)])
void Promise.all([useApp().load(), router.isReady(), data, ...fonts]).then(() => app.mount('#app'))
