import { readFileSync, writeFileSync } from 'atomically'
import { app } from 'electron'
import { join } from 'node:path'
import * as v from 'valibot'
import { getLocaleLanguage, languages, type Language, type Message } from '../../test-plans/common/language'
import { log } from '../platform/logger'

const boundsSchema = v.object({
  x: v.number(),
  y: v.number(),
  width: v.number(),
  height: v.number(),
  maximized: v.boolean(),
})

export const settingsSchema = v.object({
  language: v.picklist(['system', ...languages]),
  theme: v.picklist(['system', 'light', 'dark']),
  /** The main window's last route. */
  route: v.string(),
  gameId: v.string(),
  paper: v.picklist(['A4', 'Letter']),
  globalShortcuts: v.boolean(),
  windows: v.record(v.string(), boundsSchema),
})

/** Preferences of this computer. Losing them loses no work, so they are not in the store. */
export type Settings = v.InferOutput<typeof settingsSchema>

const defaults: Settings = {
  language: 'system',
  theme: 'system',
  route: '/',
  gameId: '',
  paper: 'A4',
  globalShortcuts: false,
  windows: {},
}
const getSettingsPath = (): string => join(app.getPath('userData'), 'settings.json')
let currentSettings: Settings | undefined
let pendingWrite: NodeJS.Timeout | undefined

function readSettings(): Settings {
  try {
    return v.parse(settingsSchema, { ...defaults, ...(JSON.parse(readFileSync(getSettingsPath(), 'utf8')) as object) })
  } catch {
    return defaults
  }
}

export function getSettings(): Settings {
  currentSettings ??= readSettings()
  return currentSettings
}

export function flushSettings(): void {
  if (!pendingWrite) return
  clearTimeout(pendingWrite)
  pendingWrite = undefined
  try {
    writeFileSync(getSettingsPath(), JSON.stringify(getSettings(), null, 2), { fsync: false, timeout: 100 })
  } catch (error) {
    log.warn('The settings were not saved.', error)
  }
}

export function updateSettings(change: Partial<Settings>): void {
  currentSettings = { ...getSettings(), ...change }
  pendingWrite ??= setTimeout(flushSettings, 500)
}

export function getCurrentLanguage(): Language {
  const { language } = getSettings()
  return language === 'system' ? getLocaleLanguage(app.getPreferredSystemLanguages()[0] ?? app.getLocale()) : language
}

/** For menus, native dialogs and notifications. */
export function t(message: Message): string {
  return message[getCurrentLanguage()]
}
