import { app, nativeTheme } from 'electron'
import * as v from 'valibot'
import type { Language, Message } from '../../../test-plans/common/language'
import { createBroadcaster } from '../../desktop/broadcaster'
import { installMenu } from '../../desktop/menu'
import { getCurrentLanguage, getSettings, settingsSchema, updateSettings, type Settings } from '../../desktop/settings'
import { windowEvents } from '../../desktop/windows'
import type { DurableStore } from '../../storage/open-store'
import { defineHandler } from '../handler'

export interface AppState {
  settings: Settings
  language: Language
  version: string
  saveProblem: Message | undefined
}

export interface AppEvents {
  appChanged: AppState
  saveProblem: Message | undefined
}

export const broadcastAppEvent = createBroadcaster<AppEvents>()

const getAppState = (store: DurableStore): AppState => ({
  settings: getSettings(),
  language: getCurrentLanguage(),
  version: app.getVersion(),
  saveProblem: store.saveProblem,
})

export const appHandlers = {
  getState: defineHandler({}, (_args, { store }) => getAppState(store)),
  changeSettings: defineHandler(
    v.partial(v.omit(settingsSchema, ['windows', 'route'])).entries,
    (change, { store }) => {
      updateSettings(change)
      if (change.theme) nativeTheme.themeSource = change.theme
      if (change.language) installMenu()
      broadcastAppEvent('appChanged', getAppState(store))
    },
  ),
  reportFirstPaint: defineHandler({}, () => void windowEvents.emit('drawn')),
  rememberRoute: defineHandler({ route: v.string() }, updateSettings),
}
