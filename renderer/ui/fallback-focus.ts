import type { Directive } from 'vue'

/** Focuses `element` if no control has focus, so that Tab and Page Down start from it and not from the sidebar. */
export function focusIfUnfocused(element: HTMLElement): void {
  if (document.activeElement?.matches('body, main')) element.focus({ preventScroll: true, focusVisible: false })
}

export const vFallbackFocus: Directive<HTMLElement> = { mounted: focusIfUnfocused }
