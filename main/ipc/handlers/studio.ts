import * as v from 'valibot'
import { fileHashSchema } from '../../../test-plans/model/evidence'
import { isUsablePort } from '../../../test-plans/model/port'
import type { TimelineColumns } from '../../../test-plans/trace/timeline'
import type { StudioState } from '../../features/studio/state'
import { defineHandler } from '../handler'
import { JsonText } from '../json-text'

const id = v.pipe(v.string(), v.nonEmpty())
const count = v.pipe(v.number(), v.integer(), v.minValue(0))
const runTargetSchemas = { runId: id, caseId: v.optional(id) }
const source = v.union([v.object({ trace: fileHashSchema }), v.object({ runId: id, id })])

let studioModule: typeof import('../../features/studio/studio') | undefined
async function loadStudio(): Promise<typeof import('../../features/studio/studio')> {
  studioModule ??= await import('../../features/studio/studio')
  return studioModule
}
const loadProbeSetup = (): Promise<typeof import('../../features/studio/probe-setup')> =>
  import('../../features/studio/probe-setup')
const loadCompanion = (): Promise<typeof import('../../features/studio/companion')> =>
  import('../../features/studio/companion')

export const studioHandlers = {
  state: defineHandler({}, (): StudioState => studioModule?.getStudioState() ?? { arriving: [] }),

  setUp: defineHandler({ gameId: id }, async ({ gameId }, { workspace }) =>
    (await loadProbeSetup()).readProbeSetup(workspace, gameId),
  ),
  setPort: defineHandler(
    { gameId: id, port: v.pipe(v.number(), v.check(isUsablePort)) },
    async ({ gameId, port }, { workspace }) => {
      await (await loadProbeSetup()).updateProbeSetup(workspace, gameId, () => ({ port }))
    },
  ),
  saveProbe: defineHandler(
    { gameId: id, as: v.picklist(['model', 'rojo']) },
    async ({ gameId, as }, { workspace, window }) =>
      (await import('../../features/studio/save-probe')).saveProbe(workspace, window, gameId, as),
  ),
  replaceToken: defineHandler({ gameId: id }, async ({ gameId }) => (await loadStudio()).replaceToken(gameId)),

  listen: defineHandler({ runId: id }, async ({ runId }) =>
    (await loadStudio()).withProbeSession(runId, () => undefined),
  ),
  stopListening: defineHandler({}, async () => (await loadStudio()).stopListening()),
  runDrills: defineHandler(runTargetSchemas, async ({ runId, caseId }) =>
    (await loadStudio()).withProbeSession(runId, (session) => session.queueDrills(caseId)),
  ),
  stopDrills: defineHandler({}, async () => (await loadStudio()).stopDrills()),
  collect: defineHandler({ runId: id }, async ({ runId }) =>
    (await loadStudio()).withProbeSession(runId, (session) => session.collectTraces()),
  ),
  consoleCommand: defineHandler(runTargetSchemas, async ({ runId, caseId }, { workspace }) =>
    (await import('../../features/studio/console-command')).buildConsoleCommand(workspace, runId, caseId),
  ),
  follow: defineHandler({ runId: id, choosesDirectory: v.boolean() }, async ({ runId, choosesDirectory }, { window }) =>
    (await loadStudio()).followLogs(runId, choosesDirectory ? window : undefined),
  ),
  stopFollowing: defineHandler({}, async () => (await loadStudio()).stopFollowing()),
  sendOutput: defineHandler({ upload: id }, async ({ upload }, { bytes }) =>
    (await loadStudio()).receiveOutput(upload, bytes),
  ),
  ingestOutput: defineHandler({ runId: id, upload: id }, async ({ runId, upload }) =>
    (await loadStudio()).ingestOutput(runId, upload),
  ),

  assignEvidence: defineHandler({ runId: id, id, caseId: id }, async ({ runId, id, caseId }, { workspace }) =>
    (await loadStudio()).assignEvidenceToCase(workspace, runId, id, caseId),
  ),
  discardEvidence: defineHandler(
    { gameId: id, id, discarded: v.boolean() },
    async ({ gameId, id, discarded }, { workspace }) => {
      await (
        await loadProbeSetup()
      ).updateProbeSetup(workspace, gameId, ({ held }) => ({
        held: held.map((entry) => (entry.evidence.id === id ? { ...entry, discarded } : entry)),
      }))
    },
  ),
  accept: defineHandler(
    { runId: id, rule: id, library: id, reason: v.pipe(v.string(), v.trim()) },
    async ({ runId, ...acceptance }, { workspace }) => (await loadStudio()).acceptFinding(workspace, runId, acceptance),
  ),

  timeline: defineHandler({ source }, async (args, { store }) => {
    const json = await (await loadStudio()).loadTimeline(store, args.source)
    return json === undefined ? undefined : new JsonText<TimelineColumns>(json)
  }),
  timelineEvents: defineHandler({ source, from: count, count }, async (args, { store }) =>
    (await loadStudio()).loadTimelineEvents(store, args.source, args.from, args.count),
  ),

  showCompanion: defineHandler(runTargetSchemas, async (target) => (await loadCompanion()).showCompanion(target)),
  companionTarget: defineHandler({}, async () => (await loadCompanion()).getCompanionTarget()),
  showInMain: defineHandler(runTargetSchemas, async (target) => (await loadCompanion()).showInMain(target)),
  setGlobalShortcuts: defineHandler({ isOn: v.boolean() }, async ({ isOn }) =>
    (await loadCompanion()).setGlobalShortcuts(isOn),
  ),
  capture: defineHandler({ runId: id, caseId: id }, async (target, { workspace }) =>
    (await import('../../features/studio/capture')).attachStudioWindow(workspace, target),
  ),
}
