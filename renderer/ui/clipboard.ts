import { common } from '../locales/common'
import { showToast } from './toasts'

export async function copyText(text: string): Promise<void> {
  await navigator.clipboard.writeText(text)
  showToast(common.copied)
}
