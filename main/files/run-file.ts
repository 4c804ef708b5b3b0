import { strToU8, zipSync, type Zippable } from 'fflate'
import * as v from 'valibot'
import { UserError } from '../../test-plans/common/user-error'
import { checkCount, checkSize, formatLimits } from '../../test-plans/formats/limits'
import { parseWithSchema, quoteValue, readJson } from '../../test-plans/formats/validate'
import { fileHashSchema } from '../../test-plans/model/evidence'
import { findFirstDuplicate } from '../../test-plans/model/ids'
import { collectFileHashes, historyEntrySchema, runDocumentSchema } from '../../test-plans/model/run'
import { computeSha256 } from '../platform/hash'
import { extractArchive } from './archive'
import type { LoadedRun } from './loaded-run'
import { messages } from './messages'
import { redactContent, redactHistory } from './redact'
import { releaseLimitSchema, toReleaseLimit, toReleaseStatus } from './release-limit'

const header = { format: 'storeproof-run', version: 1 } as const
const headerSchema = v.object({ format: v.literal(header.format), version: v.number() })
const manifestSchema = v.object({ sha256: v.record(v.string(), fileHashSchema) })
const contentSchema = v.object({
  ...runDocumentSchema.entries,
  history: v.optional(v.array(historyEntrySchema), []),
  release: v.optional(releaseLimitSchema),
})
// These ids become segments of storage keys, where a slash would address another plan's records.
const keySegmentSchema = v.pipe(v.string(), v.regex(/^[^/]{0,200}$/))
const keysSchema = v.object({ game: v.object({ id: keySegmentSchema }), run: v.object({ planId: keySegmentSchema }) })
const inlineFilesSchema = v.object({ files: v.optional(v.record(fileHashSchema, v.string()), {}) })

function checkVersion(value: unknown): void {
  if (parseWithSchema(headerSchema, value).version <= header.version) return
  throw new UserError(messages.newerRunFile)
}

function verifyHash(name: string, bytes: Uint8Array | undefined, hash: string | undefined): Uint8Array {
  if (bytes && computeSha256(bytes) === hash) return bytes
  throw new UserError(messages.hashMismatch(name))
}

function parseRun(content: unknown, files: LoadedRun['files']): LoadedRun {
  const { history, release, ...document } = parseWithSchema(contentSchema, content)
  parseWithSchema(keysSchema, document)
  checkCount('cases', document.plan.cases.length)
  const caseIds = new Set(document.plan.cases.map(({ id }) => id))
  const unknownCaseId = document.results.find(({ caseId }) => !caseIds.has(caseId))?.caseId
  if (unknownCaseId !== undefined) {
    throw new UserError(messages.unknownCase(quoteValue(unknownCaseId)))
  }
  // A second entry for a case would hide the first, which may be a failure.
  for (const ids of [document.plan.cases.map(({ id }) => id), document.results.map(({ caseId }) => caseId)]) {
    const duplicateId = ids[findFirstDuplicate(ids)]
    if (duplicateId === undefined) continue
    throw new UserError(messages.duplicateCase(quoteValue(duplicateId)))
  }
  return { document, history, files, ...(release && { releaseStatus: toReleaseStatus(release) }) }
}

function listReferencedFiles({ document, files }: LoadedRun): [string, Uint8Array][] {
  const referencedHashes = collectFileHashes(document.results)
  return [...files].filter(([hash]) => referencedHashes.has(hash))
}

function getExportedContent({ document, releaseStatus }: LoadedRun): object {
  return { ...redactContent(document), release: toReleaseLimit(releaseStatus) }
}

const parseJsonBytes = (bytes: Uint8Array | undefined): unknown => readJson(new TextDecoder().decode(bytes))

export function readRunArchive(bytes: Uint8Array): LoadedRun {
  const entries = extractArchive(bytes, formatLimits.runFileBytes)
  const manifest = parseJsonBytes(entries.get('manifest.json'))
  checkVersion(manifest)
  const hashes = parseWithSchema(manifestSchema, manifest).sha256
  const readEntry = (name: string): Uint8Array => verifyHash(name, entries.get(name), hashes[name])
  const files = Object.entries(hashes).filter(([name]) => name.startsWith('files/'))
  return parseRun(
    { ...Object(parseJsonBytes(readEntry('run.json'))), history: parseJsonBytes(readEntry('history.json')) },
    new Map(files.map(([name, hash]) => [hash, readEntry(name)])),
  )
}

export function writeRunArchive(run: LoadedRun): Uint8Array {
  const entries = new Map([
    ['run.json', strToU8(JSON.stringify(getExportedContent(run)))],
    ['history.json', strToU8(JSON.stringify(redactHistory(run.history)))],
    ...listReferencedFiles(run).map(([hash, bytes]) => [`files/${hash}`, bytes] as const),
  ])
  // Enforce the reader's size limit, so that every written file can be read.
  checkSize(
    [...entries.values()].reduce((sum, { length }) => sum + length, 0),
    formatLimits.runFileBytes,
  )
  const manifest = {
    ...header,
    sha256: Object.fromEntries([...entries].map(([name, bytes]) => [name, computeSha256(bytes)])),
  }
  const traces = new Set(run.document.results.flatMap(({ evidence }) => evidence.map(({ trace }) => `files/${trace}`)))
  const archive: Zippable = { 'manifest.json': strToU8(JSON.stringify(manifest)) }
  // Attachments are mostly images, which are already compressed.
  for (const [name, bytes] of entries) {
    archive[name] = [bytes, { level: name.endsWith('.json') || traces.has(name) ? 3 : 0 }]
  }
  return zipSync(archive)
}

export function readRunJson(value: unknown): LoadedRun {
  checkVersion(value)
  const files = Object.entries(parseWithSchema(inlineFilesSchema, value).files)
  return parseRun(
    value,
    new Map(files.map(([hash, text]) => [hash, verifyHash(hash, Buffer.from(text, 'base64'), hash)])),
  )
}

export function writeRunJson(run: LoadedRun): string {
  const files = Object.fromEntries(
    listReferencedFiles(run).map(([hash, bytes]) => [hash, Buffer.from(bytes).toString('base64')]),
  )
  const content = { ...header, ...getExportedContent(run), history: redactHistory(run.history), files }
  const json = `${JSON.stringify(content, null, 2)}\n`
  checkSize(Buffer.byteLength(json), formatLimits.textBytes)
  return json
}
