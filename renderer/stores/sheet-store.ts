import { defineStore } from 'pinia'
import { computed, nextTick, ref, shallowRef } from 'vue'
import type { Message } from '../../test-plans/common/language'
import { UserError } from '../../test-plans/common/user-error'
import { getDataLabel } from '../../test-plans/design/fields'
import { computeAdvice } from '../../test-plans/design/rules'
import type { Advice } from '../../test-plans/design/rules/rule'
import {
  createDataKind,
  createDesignSheet,
  maxDataKinds,
  type DataKind,
  type DesignSheet,
} from '../../test-plans/design/sheet'
import { createFromStarter, type Starter } from '../../test-plans/design/starters'
import { api } from '../api'
import { design } from '../locales/design'
import { language } from '../locales/translate'
import { trackSave } from '../ui/saving'
import { createReactiveUndoStack, showUndoToast } from '../ui/undo'

/** The section of a data kind is `data/ID`. */
export type SheetSection = 'overview' | 'retries' | 'quotas' | 'adapter' | `data/${string}`

export function getSheetSection({ data, field }: Pick<Advice, 'data' | 'field'>): SheetSection {
  if (data) return `data/${data.id}`
  return field === 'players' || field === 'playersPerServer' ? 'quotas' : 'retries'
}

interface SheetSnapshot {
  sheet: DesignSheet
  section: SheetSection
}

/** The selected game's design sheet. Only the main window edits it, so each change saves the whole sheet. */
export const useSheet = defineStore('sheet', () => {
  const gameId = ref<string>()
  const sheet = shallowRef(createDesignSheet())
  const section = ref<SheetSection>('overview')
  const history = shallowRef(createReactiveUndoStack(applySnapshot))
  const isOpen = ref(false)
  let lastRequestedId: string | undefined

  async function open(id: string): Promise<void> {
    isOpen.value = false
    lastRequestedId = id
    const stored = await api.design.open({ gameId: id })
    if (lastRequestedId !== id) return
    if (id !== gameId.value || JSON.stringify(stored) !== JSON.stringify(sheet.value)) {
      history.value = createReactiveUndoStack(applySnapshot)
      section.value = 'overview'
    }
    gameId.value = id
    sheet.value = stored
    isOpen.value = true
  }

  /** Returns the previous snapshot. It includes the section, so that undo navigates to the reverted change. */
  function applySnapshot(next: SheetSnapshot): SheetSnapshot {
    const before = { sheet: sheet.value, section: section.value }
    sheet.value = next.sheet
    section.value = next.section
    void trackSave(api.design.save({ gameId: gameId.value ?? '', sheet: next.sheet }))
    return before
  }

  /** Consecutive edits with the same `topic` form one undo step. */
  function edit(fields: Partial<DesignSheet>, topic?: string, nextSection = section.value): void {
    history.value.record(applySnapshot({ sheet: { ...sheet.value, ...fields }, section: nextSection }), topic)
  }

  function showGameUndoToast(text: Message, revertEdit: () => void): void {
    const editedGameId = gameId.value
    showUndoToast(text, () => {
      if (editedGameId === gameId.value) revertEdit()
    })
  }

  async function reveal(targetSection: SheetSection, field?: string): Promise<void> {
    section.value = targetSection
    await nextTick()
    document.querySelector<HTMLElement>(`[data-field="${field}"] :is(input, select)`)?.focus()
  }

  return {
    gameId,
    sheet,
    section,
    history,
    isOpen,
    advice: computed(() => computeAdvice(sheet.value)),
    selectedData: computed(() => sheet.value.data.find((data) => getSheetSection({ data }) === section.value)),
    open,
    edit,
    reveal,
    editData(id: string, fields: Partial<DataKind>, topic?: string): void {
      const data = sheet.value.data.map((dataKind) => (dataKind.id === id ? { ...dataKind, ...fields } : dataKind))
      edit({ data }, topic && `${id}/${topic}`)
    },
    async addData(starter?: Starter): Promise<void> {
      if (sheet.value.data.length >= maxDataKinds) throw new UserError(design.tooManyDataKinds(maxDataKinds))
      // Random, so that the generated cases of a removed data kind are never attributed to this one.
      const id = crypto.randomUUID().slice(0, 8)
      const data = starter ? createFromStarter(starter, id, language.value) : createDataKind({ id })
      edit({ data: [...sheet.value.data, data] }, undefined, getSheetSection({ data }))
      await reveal(getSheetSection({ data }), 'label')
    },
    removeData(data: DataKind): void {
      const index = sheet.value.data.indexOf(data)
      const getRemainingData = (): DataKind[] => sheet.value.data.filter(({ id }) => id !== data.id)
      edit({ data: getRemainingData() }, undefined, 'overview')
      showGameUndoToast(design.removed(getDataLabel(data)), () =>
        edit({ data: getRemainingData().toSpliced(index, 0, data) }, undefined, getSheetSection({ data })),
      )
    },
    async importSheet(): Promise<void> {
      const before = sheet.value
      const importedSheet = await api.design.chooseSheet({})
      if (!importedSheet) return
      edit(importedSheet, undefined, 'overview')
      showGameUndoToast(design.imported, () => edit(before, undefined, 'overview'))
    },
  }
})
