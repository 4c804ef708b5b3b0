import { defineMessage, type Message } from '../../test-plans/common/language'
import { drillNames, statusNames, verdictNames } from '../../test-plans/model/messages'
import type { Case } from '../../test-plans/model/plan'
import type { ResultEdit } from '../../test-plans/model/result-edit'
import type { HistoryEntry } from '../../test-plans/model/run'
import { messages } from './messages'
import { getChunkKey, splitIntoChunks, type RecordReader } from './records'
import type { WriteBatch } from './transaction'

const entriesPerChunk = 25
const mergeWindowMs = 5000

export interface HistoryNote extends HistoryEntry {
  /** Consecutive entries with the same topic are merged, so that typing a note does not add an entry per keystroke. */
  topic?: string
}

/** The entry count and the last chunk of a run's history, which is sufficient for appending. */
export interface HistoryTail {
  length: number
  lastChunk: HistoryNote[]
}

const getHistoryPrefix = (runId: string): string => `history/${runId}/`
const getLastChunkIndex = (length: number): number => Math.max(0, Math.ceil(length / entriesPerChunk) - 1)

export async function readHistory(store: RecordReader, runId: string): Promise<HistoryEntry[]> {
  const notes = (await store.list(getHistoryPrefix(runId))).flatMap(([, json]) => JSON.parse(json) as HistoryNote[])
  return notes.map(({ topic, ...entry }) => entry)
}

export async function readHistoryTail(store: RecordReader, runId: string, length: number): Promise<HistoryTail> {
  const json = await store.read(getChunkKey(getHistoryPrefix(runId), getLastChunkIndex(length)))
  return { length, lastChunk: JSON.parse(json ?? '[]') as HistoryNote[] }
}

function canMerge(previous: HistoryNote, next: HistoryNote): boolean {
  if (!next.topic) return false
  return next.topic === previous.topic && next.caseId === previous.caseId && next.at - previous.at < mergeWindowMs
}

export function appendHistory(
  batch: WriteBatch,
  runId: string,
  tail: HistoryTail,
  notes: readonly HistoryNote[],
): HistoryTail {
  if (notes.length === 0) return tail
  const entries = [...tail.lastChunk]
  for (const note of notes) {
    const previous = entries.at(-1)
    if (previous && canMerge(previous, note)) entries.pop()
    entries.push(note)
  }
  const chunks = splitIntoChunks(entries, entriesPerChunk)
  chunks.forEach((chunk, offset) =>
    batch.put(getChunkKey(getHistoryPrefix(runId), getLastChunkIndex(tail.length) + offset), chunk),
  )
  return { length: tail.length - tail.lastChunk.length + entries.length, lastChunk: chunks.at(-1) ?? [] }
}

function getEditMessage(testCase: Case, edit: ResultEdit): Message | undefined {
  switch (edit.kind) {
    case 'mark':
      return messages.caseMarked(statusNames[edit.status])
    case 'step':
      return messages.stepMarked(edit.index + 1, statusNames[edit.status])
    case 'measure': {
      const text = `${testCase.measurements.find(({ id }) => id === edit.id)?.label || edit.id}: ${edit.value || '–'}`
      return defineMessage(text, text)
    }
    case 'notes':
      return messages.notesEdited
    case 'bugUrl':
      return messages.bugLinkEdited
    case 'setAside': {
      if (!edit.setAside) return messages.exemptionRemoved
      const { kind, reason } = edit.setAside
      return messages.exemptionSet(statusNames[kind], reason)
    }
    case 'attach':
      return messages.attachmentAdded(edit.attachment.name)
    case 'detach':
      return messages.attachmentRemoved
    case 'addEvidence':
    case 'reviseEvidence': {
      const drill = drillNames[edit.evidence.drill]
      const verdict = verdictNames[edit.evidence.verdict]
      return messages.evidenceAdded(drill, verdict)
    }
    case 'removeEvidence':
      return messages.evidenceRemoved
    case 'restore':
      return messages.resultRestored
    case 'addSeconds':
    case 'countdown':
      return undefined
  }
}

export function describeEdit(testCase: Case, edit: ResultEdit): HistoryNote[] {
  const description = getEditMessage(testCase, edit)
  const textFieldTopic = edit.kind === 'notes' || edit.kind === 'bugUrl' ? edit.kind : undefined
  const topic = edit.kind === 'measure' ? `measure ${edit.id}` : textFieldTopic
  return description ? [{ at: Date.now(), caseId: testCase.id, what: description, topic }] : []
}
