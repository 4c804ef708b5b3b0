import { useEventListener } from '@vueuse/core'
import { checkSize, formatLimits } from '../../../test-plans/formats/limits'
import { api } from '../../api'
import { evidence } from '../../locales/evidence'
import { useStudio } from '../../stores/studio-store'
import { isTextField } from '../../ui/keys'
import { trackSave } from '../../ui/saving'
import { showToast } from '../../ui/toasts'

const outputExtensions = ['.log', '.txt', '.jsonl', '.ndjson']

const chunkBytes = 1024 * 1024

async function uploadOutput(runId: string, output: Blob): Promise<boolean> {
  const upload = crypto.randomUUID()
  for (let offset = 0; offset < output.size; offset += chunkBytes)
    await api.studio.sendOutput({ upload }, await output.slice(offset, offset + chunkBytes).bytes())
  return api.studio.ingestOutput({ runId, upload })
}

/** Resolves to whether `output` contained probe lines. The main process emits the result as `evidenceAssigned`. */
export async function importOutput(output: Blob): Promise<boolean> {
  checkSize(output.size, formatLimits.textBytes)
  return trackSave(uploadOutput(useStudio().runId, output))
}

export async function importOutputWithFeedback(output: Blob): Promise<void> {
  if (!(await importOutput(output))) showToast(evidence.noProbeLines)
}

/** Imports Output text that is pasted or dropped outside a text field, and dropped log files. */
export function useOutputPasteAndDrop(): void {
  const redispatchedEvents = new WeakSet<Event>()

  async function importFiles(files: File[], target: EventTarget | null): Promise<void> {
    const remainingFiles = new DataTransfer()
    for (const file of files) {
      const isImported = isOutputFile(file) && (await importOutput(file))
      if (!isImported) remainingFiles.items.add(file)
    }
    if (remainingFiles.files.length === 0) return
    // Redispatches the remaining files to the attachment and import handlers.
    const dropEvent = new DragEvent('drop', { dataTransfer: remainingFiles, bubbles: true, cancelable: true })
    redispatchedEvents.add(dropEvent)
    const dropTarget = target instanceof Node && target.isConnected ? target : document.body
    dropTarget.dispatchEvent(dropEvent)
  }

  function importText(event: Event, data: DataTransfer | null): void {
    const text = data?.getData('text/plain')
    if (!text || data?.files.length || isTextField(event.target)) return
    event.preventDefault()
    void importOutputWithFeedback(new Blob([text]))
  }

  function onDrop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])]
    if (redispatchedEvents.has(event) || !files.some(isOutputFile)) return importText(event, event.dataTransfer)
    event.preventDefault()
    event.stopPropagation()
    void importFiles(files, event.target)
  }

  useEventListener('paste', (event) => importText(event, event.clipboardData))
  useEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('text/plain')) event.preventDefault()
  })
  useEventListener('drop', onDrop, { capture: true })
}

function isOutputFile({ name }: File): boolean {
  return outputExtensions.some((extension) => name.toLowerCase().endsWith(extension))
}
