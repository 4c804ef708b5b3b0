import { shallowReactive } from 'vue'

/** The stack of open modal dialogs. The last is the topmost, and everything outside it is inert. */
export const openDialogs = shallowReactive<HTMLDialogElement[]>([])
