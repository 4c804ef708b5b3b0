// @vitest-environment happy-dom
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { computed, effectScope } from 'vue'
import { common } from '../locales/common'
import { runCommandForKey, useCommands } from './commands'
import { toasts } from './toasts'
import { createReactiveUndoStack, createUndoCommands, showUndoToast } from './undo'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => {
  vi.runAllTimers()
  vi.useRealTimers()
  document.body.replaceChildren()
})

/** An editor of one string. A change is the new text, and its inverse is the previous text. */
function createEditor() {
  let text = ''
  function replaceText(newText: string): string {
    const previousText = text
    text = newText
    return previousText
  }
  const history = createReactiveUndoStack(replaceText)
  return {
    history,
    getText: () => text,
    setText: (newText: string, topic?: string) => history.record(replaceText(newText), topic),
    /** Undoes every step, and returns the text after each. */
    undoAll() {
      const texts: string[] = []
      while (history.canUndo()) {
        history.undo()
        texts.push(text)
      }
      return texts
    },
  }
}

describe('createReactiveUndoStack', () => {
  it('undoes in reverse order, redoes in order, and ignores a step past either end', () => {
    const { history, getText, setText, undoAll } = createEditor()
    setText('a')
    setText('b')
    expect(undoAll()).toEqual(['a', ''])
    history.undo()
    expect(getText()).toBe('')
    for (const expected of ['a', 'b', 'b']) {
      history.redo()
      expect(getText()).toBe(expected)
    }
  })

  it('updates canUndo and canRedo reactively, and clears the redo steps on a new edit', () => {
    const { history, setText } = createEditor()
    const state = computed(() => ({ canUndo: history.canUndo(), canRedo: history.canRedo() }))
    expect(state.value).toEqual({ canUndo: false, canRedo: false })
    setText('a')
    expect(state.value).toEqual({ canUndo: true, canRedo: false })
    history.undo()
    expect(state.value).toEqual({ canUndo: false, canRedo: true })
    setText('b')
    expect(state.value).toEqual({ canUndo: true, canRedo: false })
  })

  it('merges edits with the same topic until a pause of 1,500 ms', () => {
    const { setText, undoAll } = createEditor()
    for (const text of ['a', 'ab', 'abc']) {
      vi.advanceTimersByTime(1499)
      setText(text, 'title')
    }
    vi.advanceTimersByTime(1500)
    setText('abcd', 'title')
    expect(undoAll()).toEqual(['abc', ''])
  })

  it('does not merge edits across topics or across an undo', () => {
    const { history, setText, undoAll } = createEditor()
    setText('a', 'title')
    setText('b', 'notes')
    history.undo()
    setText('c', 'notes')
    expect(undoAll()).toEqual(['a', ''])
  })

  it('keeps the latest 500 steps', () => {
    const { setText, undoAll } = createEditor()
    for (let count = 1; count <= 501; count++) setText(String(count))
    const texts = undoAll()
    expect(texts).toHaveLength(500)
    expect(texts.at(-1)).toBe('1')
  })
})

describe('createUndoCommands', () => {
  function registerCommands(isEditable?: () => boolean) {
    const editor = createEditor()
    editor.setText('a')
    editor.setText('b')
    const scope = effectScope()
    scope.run(() =>
      useCommands(
        common.cases,
        createUndoCommands(() => editor.history, isEditable),
      ),
    )
    onTestFinished(() => scope.stop())
    return editor
  }

  function pressShortcut(code: string, options: KeyboardEventInit = {}) {
    const event = new KeyboardEvent('keydown', { code, ctrlKey: true, cancelable: true, ...options })
    runCommandForKey(event)
    return event
  }

  it('binds undo and both redo shortcuts, with auto-repeat', () => {
    const { getText } = registerCommands()
    pressShortcut('KeyZ')
    pressShortcut('KeyZ', { repeat: true })
    expect(getText()).toBe('')
    pressShortcut('KeyZ', { shiftKey: true })
    expect(getText()).toBe('a')
    pressShortcut('KeyY', { repeat: true })
    expect(getText()).toBe('b')
  })

  it('is disabled while isEditable returns false', () => {
    const { getText } = registerCommands(() => false)
    pressShortcut('KeyZ')
    expect(getText()).toBe('b')
  })

  it.each([
    { type: 'search', isHandled: false, expectedText: 'b' },
    { type: 'text', isHandled: true, expectedText: 'a' },
  ])('handles the shortcut in a $type input: $isHandled', ({ type, isHandled, expectedText }) => {
    const { getText } = registerCommands()
    const input = Object.assign(document.createElement('input'), { type })
    document.body.append(input)
    input.focus()
    expect(pressShortcut('KeyZ').defaultPrevented).toBe(isHandled)
    expect(getText()).toBe(expectedText)
  })
})

it('showUndoToast offers revertEdit as an Undo action for 10 seconds', () => {
  const revertEdit = vi.fn()
  showUndoToast(common.movedToTrash, revertEdit)
  vi.advanceTimersByTime(9999)
  expect(toasts).toMatchObject([{ text: common.movedToTrash, action: { label: common.undo } }])
  expect(revertEdit).not.toHaveBeenCalled()
  toasts[0].action.run()
  expect(revertEdit).toHaveBeenCalledOnce()
  vi.advanceTimersByTime(1)
  expect(toasts).toHaveLength(0)
})
