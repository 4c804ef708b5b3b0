import { getReleaseKey } from '../model/release-order'
import type { RunDocument } from '../model/run'
import { describeVerdict } from '../verdicts/headline'
import { evaluateCases, type RunEvaluation } from '../verdicts/run'
import { evaluateReleaseDocuments } from './documents'
import { getReleaseStatus, type ReleaseStatus } from './release-status'
import { combineVerdicts, isReady, type RunVerdict } from './run-verdict'

export interface ReleaseContext {
  /** The status of the stored release. Absent for a run that was read from a file. */
  releaseStatus?: ReleaseStatus
  /** A second file of the same command. It is part of the release if it names the same one. */
  otherDocument?: RunDocument
}

export type DocumentVerdict = Omit<RunVerdict, 'release'> & { release?: ReleaseStatus }

function isSameRelease({ run }: RunDocument, { run: other }: RunDocument): boolean {
  return run.id !== other.id && run.release.trim() !== '' && getReleaseKey(run.release) === getReleaseKey(other.release)
}

/** The verdict that a report, a comparison or an export prints. `evaluation` is `evaluateRun(document)`. */
export function getDocumentVerdict(
  document: RunDocument,
  evaluation: RunEvaluation,
  { releaseStatus, otherDocument }: ReleaseContext = {},
): DocumentVerdict {
  if (releaseStatus) return combineVerdicts(evaluation, releaseStatus)
  const { readiness, criteria, cases } = evaluation
  const documents = otherDocument && isSameRelease(document, otherDocument) ? [otherDocument, document] : [document]
  const isSelfContained =
    documents.length === 1 && !document.run.planUpdate && !cases.some(({ result }) => result.carriedFrom)
  // A release of this run alone has the same verdict, and evaluating it would double the time for a large results file.
  if (isSelfContained && !isReady(readiness)) return { readiness, criteria, headline: describeVerdict(evaluation) }
  const release = evaluateReleaseDocuments(documents, (member) => (member === document ? cases : evaluateCases(member)))
  return combineVerdicts(evaluation, getReleaseStatus(release, document.run.id))
}
