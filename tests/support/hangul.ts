import type { Page } from '@playwright/test'

/** Drives Chromium's input method interface as a Korean keyboard does. */
export async function createHangulKeyboard(page: Page) {
  const session = await page.context().newCDPSession(page)
  const keyDown = (key: string, code: string, windowsVirtualKeyCode: number) =>
    session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code, windowsVirtualKeyCode })

  return {
    keyDown,
    /** Types the text, and leaves its last syllable still being composed. */
    async compose(text: string) {
      await session.send('Input.insertText', { text: text.slice(0, -1) })
      await session.send('Input.imeSetComposition', { text: text.slice(-1), selectionStart: 1, selectionEnd: 1 })
    },
    /** Enter during a composition arrives twice: once to end it, and once as itself. */
    async enterWhileComposing(syllable: string) {
      await keyDown('Enter', 'Enter', 229)
      await session.send('Input.insertText', { text: syllable })
      await keyDown('Enter', 'Enter', 13)
    },
  }
}
