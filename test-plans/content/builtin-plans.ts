import * as v from 'valibot'
import { parse } from 'yaml'
import { languages, type Language } from '../common/language'
import { planSchema, type Plan } from '../model/plan'
import leaderboardEn from './leaderboard.en.yaml?raw'
import leaderboardKo from './leaderboard.ko.yaml?raw'
import matchmakingEn from './matchmaking.en.yaml?raw'
import matchmakingKo from './matchmaking.ko.yaml?raw'
import profileCacheEn from './profile-cache.en.yaml?raw'
import profileCacheKo from './profile-cache.ko.yaml?raw'
import checklistEn from './studio-checklist.en.yaml?raw'
import checklistKo from './studio-checklist.ko.yaml?raw'
import { collectTexts, mapTexts } from './texts'

export const builtinPlanIds = ['studio-checklist', 'matchmaking', 'leaderboard', 'profile-cache'] as const
type BuiltinPlanId = (typeof builtinPlanIds)[number]

const files: Record<BuiltinPlanId, Record<Language, string>> = {
  'studio-checklist': { en: checklistEn, ko: checklistKo },
  matchmaking: { en: matchmakingEn, ko: matchmakingKo },
  leaderboard: { en: leaderboardEn, ko: leaderboardKo },
  'profile-cache': { en: profileCacheEn, ko: profileCacheKo },
}

const parsedFiles = new Map<string, unknown>()

/** Returns a new copy, which the caller may mutate. */
export function createBuiltinPlan(id: BuiltinPlanId, language: Language): Plan {
  const file = files[id][language]
  if (!parsedFiles.has(file)) parsedFiles.set(file, parse(file))
  return v.parse(planSchema, parsedFiles.get(file))
}

const translationsByLanguage = new Map<Language, Map<string, string>>()

function buildTranslations(language: Language): Map<string, string> {
  const pairs = builtinPlanIds.flatMap((id) => {
    const translations = collectTexts(createBuiltinPlan(id, language))
    return languages
      .filter((sourceLanguage) => sourceLanguage !== language)
      .flatMap((sourceLanguage) =>
        collectTexts(createBuiltinPlan(id, sourceLanguage)).map(
          (text, index) => [text, translations[index] ?? text] as const,
        ),
      )
  })
  return new Map(pairs)
}

/** Translates each text that exactly matches a built-in text into `language`. User-written text is unchanged. */
export function translateBuiltinText(plan: Plan, language: Language): Plan {
  const translations = translationsByLanguage.get(language) ?? buildTranslations(language)
  translationsByLanguage.set(language, translations)
  return mapTexts(plan, (text) => translations.get(text) ?? text)
}
