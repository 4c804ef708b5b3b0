// Applies each command to a real workspace and to the oracle's model.
import { expect, vi } from 'vitest'
import { UserError } from '../../../../test-plans/common/user-error'
import { createCase, createPlan } from '../../../../test-plans/model/plan'
import { game } from '../../../../test-plans/releases/runs.testing'
import { createEvidence, createMeasurement } from '../../../../test-plans/verdicts/run.testing'
import { parseContent } from '../../../files/content'
import { computeSha256 } from '../../../platform/hash'
import { createRehearsalRun } from '../../../simulator/runner/rehearsed-run'
import * as runCommands from '../../../workspace/run-commands'
import { setTrashed } from '../../../workspace/trash'
import { createMemoryWorkspace } from '../../../workspace/workspace.testing'
import { importContent } from '../../import-export/import'
import { loadEvidenceTarget } from '../../studio/evidence-target'
import { acceptFinding, checkStoredEvidence, evaluateWithBounds } from '../../studio/reevaluate-evidence'
import { defaultVariables, type Command, type Details } from './commands.testing'
import { evaluateResult, isStale, type Model, type PlanModel, type ResultModel, type RunModel } from './oracle.testing'

const planId = 'plan'
const createSteps = (caseId: string, version: number) => [
  { action: `Version ${version}${caseId === 'save' ? ' on {storeName}' : ''}`, expected: '', wait: '' },
]
const createModelCase = (id: string, fields = {}) => createCase({ id, title: id, steps: createSteps(id, 0), ...fields })

const initialPlan = createPlan({
  title: 'Checklist',
  variables: [
    { name: 'storeName', label: '', type: 'text', default: defaultVariables.storeName },
    { name: 'maxAttempts', label: '', type: 'number', default: defaultVariables.maxAttempts },
  ],
  cases: [
    createModelCase('save', { criteria: ['durability'], drill: 'exitDuringRetry' }),
    createModelCase('duplicate', { criteria: ['idempotency'], drill: 'duplicateJob' }),
    createModelCase('cache', { criteria: ['recovery'], drill: 'ttlLoss' }),
    createModelCase('attempts', {
      criteria: ['boundedRetries'],
      measurements: [createMeasurement('count', '<= {maxAttempts}')],
    }),
    createModelCase('library', { criteria: ['boundedRetries'], drill: 'throttling' }),
    createModelCase('optional', { required: false }),
  ],
})

/** Converts a plan's `cases` to the oracle's representation. */
function toPlanModel({ cases }): PlanModel {
  return Object.fromEntries(
    cases.map(({ id, steps, required, notApplicable }) => [
      id,
      { version: Number(/\d+/.exec(steps[0].action)![0]), required, notApplicable: notApplicable !== '' },
    ]),
  )
}

export class Driver {
  private readonly records = new Map()
  private commandIndex = 0
  private lastBuild = '40'
  private maxBuild = 40
  workspace = this.openWorkspace()
  readonly model: Model = {
    draft: toPlanModel(initialPlan),
    runs: [],
    isFindingAccepted: false,
  }

  /** `libraryTrace` is the only stored file. */
  constructor(private readonly libraryTrace: Uint8Array) {}

  private openWorkspace() {
    const workspace = createMemoryWorkspace(this.records)
    workspace.store.readFile = async () => this.libraryTrace
    return workspace
  }

  async setUp(): Promise<void> {
    await this.workspace.transact(async (transaction) => {
      await this.workspace.saveGame(transaction, game)
      this.workspace.plans.create(transaction, game.id, initialPlan, planId)
    })
  }

  private resolveDetails({ release, build, variables }: Details) {
    if (build === 'next') {
      this.maxBuild++
      this.lastBuild = String(this.maxBuild)
    } else if (build !== 'same') {
      this.lastBuild = build
    }
    return { release, build: this.lastBuild, variables, place: '', tester: '', environment: 'studio' as const }
  }

  private addRun(id: string, { release, build, variables }: Details, fields: Partial<RunModel> = {}): RunModel {
    const plan = structuredClone(this.model.draft)
    const run: RunModel = { id, source: 'person', release, build, variables, plan, results: {}, ...fields }
    this.model.runs.push(run)
    return run
  }

  /** Returns false, after asserting that `change` is rejected, if the run is finished or trashed. */
  private async changeRun(run: RunModel, change: () => Promise<unknown>): Promise<boolean> {
    const isLocked = Boolean(run.finished || run.trashed)
    if (isLocked) await expect(change(), 'a finished or trashed run is locked').rejects.toThrow(UserError)
    else await change()
    return !isLocked
  }

  private async editResult(run: RunModel, caseId: string, edit, fields: ResultModel): Promise<void> {
    if (!run.plan[caseId]) return
    const { workspace } = this
    const change = () =>
      workspace.transact((transaction) => workspace.runs.edit(transaction, run.id, [{ caseId, edit }]))
    if (!(await this.changeRun(run, change))) return
    const previous = run.results[caseId]
    // Testing a carried case again discards the carried result. Waiving it may do so too.
    const stored = (await workspace.runs.readContent(run.id)).results.find((result) => result.caseId === caseId)
    const isReset = isStale(previous) && (edit.kind !== 'setAside' || !stored!.carriedFrom)
    run.results[caseId] = isReset ? fields : { ...previous, ...fields }
  }

  /** Passes every required case that has no pass yet in this run, as a tester does after a fix. */
  private async passAll(run: RunModel): Promise<void> {
    for (const [caseId, { required }] of Object.entries(run.plan)) {
      const { waived, outdatedStoreName } = run.results[caseId] ?? {}
      const hasPass = evaluateResult(this.model, run, caseId).status === 'passed' && !outdatedStoreName
      if (!required || waived || hasPass) continue
      await this.editResult(run, caseId, { kind: 'mark', status: 'passed' }, { mark: 'passed' })
      if (caseId === 'attempts') await this.measure(run, run.variables.maxAttempts === '3' ? '2' : '8')
    }
  }

  private measure(run: RunModel, attempts: string): Promise<void> {
    return this.editResult(run, 'attempts', { kind: 'measure', id: 'count', value: attempts }, { attempts })
  }

  private async readPinnedPlan(run: RunModel): Promise<void> {
    run.plan = toPlanModel((await this.workspace.runs.readContent(run.id)).plan)
  }

  private async changeDetails(run: RunModel, { release, build, variables }: Details): Promise<void> {
    const { workspace } = this
    const details = this.resolveDetails({ release, build: build || 'next', variables })
    const change = () =>
      runCommands.updateRunDetails(workspace, run.id, details, (values) =>
        evaluateWithBounds(workspace, run.id, values),
      )
    if (!(await this.changeRun(run, change))) return
    // A new release or build corrects the run's label. A new store name was not tested.
    for (const [caseId, { carried, waived }] of Object.entries(run.results))
      if (carried && waived && release !== run.release) delete run.results[caseId]
    const { save } = run.results
    if (save?.mark === 'passed' && !save.carried) {
      const testedName = save.outdatedStoreName ?? run.variables.storeName
      save.outdatedStoreName = testedName === variables.storeName ? undefined : testedName
    }
    Object.assign(run, { release, build: details.build, variables })
  }

  private async editPlan(edit): Promise<void> {
    await this.workspace.transact((transaction) => this.workspace.plans.edit(transaction, planId, [edit]))
  }

  private async rerun(run: RunModel, command: Command & { kind: 'rerun' }): Promise<void> {
    const details = this.resolveDetails(command.details)
    const started = runCommands.startRerun(this.workspace, run.id, details)
    if (!details.build) return expect(started, 'a rerun needs a build').rejects.toThrow(UserError)
    const rerun = this.addRun((await started).runId, details)
    await this.readPinnedPlan(rerun)
    // Which results are carried is the product's choice. The oracle gives a carried pass no credit.
    for (const { caseId, carriedFrom } of (await this.workspace.runs.readContent(rerun.id)).results) {
      if (!carriedFrom) continue
      const waived = run.results[caseId]?.waived && run.release === rerun.release
      rerun.results[caseId] = { ...run.results[caseId], waived, carried: true }
    }
    if (command.passesAll) await this.passAll(rerun)
  }

  private async importResults({ details, caseId, passes, modifiedAt }: Command & { kind: 'import' }): Promise<void> {
    const { workspace } = this
    const resolved = this.resolveDetails(details)
    const testCase = `<testcase name="${caseId}" time="${this.commandIndex}">${passes ? '' : '<failure/>'}</testcase>`
    const bytes = Buffer.from(`<testsuites><testsuite>${testCase}</testsuite></testsuites>`)
    const content = await parseContent({ name: 'junit.xml', bytes, modifiedAt }, {})
    const choices = { game, planId: caseId === 'unit' ? '' : planId, release: resolved.release, build: resolved.build }
    const { id } = await workspace.transact((transaction) =>
      importContent(content, 'junit.xml', choices, workspace, transaction),
    )
    const run = this.addRun(id, resolved, {
      source: 'imported',
      variables: defaultVariables,
      results: { [caseId]: { mark: passes ? 'passed' : 'failed' } },
    })
    if (caseId === 'unit') run.plan = { unit: { version: 0, required: true, notApplicable: false } }
  }

  private async rehearse(from: RunModel, { details, code }: Command & { kind: 'rehearse' }): Promise<void> {
    const { workspace } = this
    const { release, build } = this.resolveDetails(details)
    const { plan } = await workspace.runs.readDocument(from.id)
    const results: RunModel['results'] = {}
    const drills = plan.cases.flatMap(({ id, drill }) => {
      if (!drill) return []
      const fails = code === 'naive' && id === 'duplicate'
      results[id] = { mark: fails ? 'failed' : 'passed' }
      const rehearsal = { seedsTried: 1, failingSeeds: fails ? [1] : [], stubs: [] }
      return { evidence: createEvidence(fails ? 'fail' : 'pass', { id: drill, drill, origin: 'rehearsal', rehearsal }) }
    })
    const fields = { planId, release, build, variables: from.variables, startedAt: Date.now() }
    const content = createRehearsalRun({ drills, codeHash: computeSha256(code) }, plan, fields, 'en')
    await workspace.transact((transaction) => workspace.runs.add(transaction, game.id, content, []))
    this.addRun(content.run.id, fields, { source: 'rehearsal', code, plan: structuredClone(from.plan), results })
  }

  async apply(command: Command): Promise<void> {
    this.commandIndex++
    vi.setSystemTime(1.8e12 + this.commandIndex * 60_000)
    const { workspace, model } = this
    const { draft } = model
    const targets = command.kind === 'setTrashed' ? model.runs : model.runs.filter(({ source }) => source === 'person')
    const run = targets.at(-1 - (('runOffset' in command ? command.runOffset : 0) % targets.length))!
    if ('caseId' in command && command.caseId === 'added' && !draft.added && !run.plan.added) return

    switch (command.kind) {
      case 'start': {
        const details = this.resolveDetails(command.details)
        const started = this.addRun((await runCommands.startRun(workspace, planId, details)).runId, details)
        return command.passesAll ? this.passAll(started) : undefined
      }
      case 'rerun':
        return run.trashed ? undefined : this.rerun(run, command)
      case 'changeDetails':
        return this.changeDetails(run, command.details)
      case 'passAll':
        return this.passAll(run)
      case 'mark':
        return this.editResult(run, command.caseId, { kind: 'mark', status: command.mark }, { mark: command.mark })
      case 'measure':
        return this.measure(run, command.attempts)
      case 'waive': {
        const setAside = command.enabled ? { kind: 'waived', reason: 'Known' } : undefined
        return this.editResult(run, command.caseId, { kind: 'setAside', setAside }, { waived: command.enabled })
      }
      case 'addEvidence': {
        const stored = { id: 'throttling.1', findings: [], origin: 'pasted', trace: computeSha256(this.libraryTrace) }
        const checked = await checkStoredEvidence(workspace.store, await loadEvidenceTarget(workspace, run.id), stored)
        return this.editResult(run, 'library', { kind: 'addEvidence', evidence: checked }, { hasEvidence: true })
      }
      case 'setAccepted':
        model.isFindingAccepted = command.enabled
        return acceptFinding(workspace, run.id, {
          rule: 'retries-beyond-bound',
          library: 'Lapis',
          reason: command.enabled ? 'Known' : '',
        })
      case 'setFinished':
        if (run.trashed) return
        await runCommands.setFinished(workspace, run.id, command.enabled)
        if (!command.enabled) run.finished = undefined
        else run.finished ??= { draft: structuredClone(draft), commandIndex: this.commandIndex }
        return
      case 'setTrashed':
        run.trashed = command.enabled
        return setTrashed(workspace, { kind: 'run', id: run.id, trashed: command.enabled })
      case 'addMissingCases':
        if (run.finished || run.trashed) return
        await runCommands.addMissingCases(workspace, run.id)
        await this.readPinnedPlan(run)
        if (draft.added) expect(run.plan, 'the run has the added case').toHaveProperty('added')
        return
      case 'adoptDefinition': {
        const { caseId } = command
        if (run.results[caseId] || !run.plan[caseId] || !draft[caseId]) return
        const change = () => runCommands.adoptNewText(workspace, run.id, caseId)
        if (await this.changeRun(run, change)) run.plan[caseId] = { ...draft[caseId] }
        return
      }
      case 'redefineCase': {
        const { caseId } = command
        if (!draft[caseId]) return
        draft[caseId].version++
        return this.editPlan({ kind: 'setCase', caseId, fields: { steps: createSteps(caseId, draft[caseId].version) } })
      }
      case 'renameCase':
        if (!draft[command.caseId]) return
        return this.editPlan({
          kind: 'setCase',
          caseId: command.caseId,
          fields: { title: `Title ${this.commandIndex}` },
        })
      case 'toggleAddedCase':
        if (draft.added) {
          delete draft.added
          return this.editPlan({ kind: 'removeCase', caseId: 'added' })
        }
        draft.added = { version: 0, required: true, notApplicable: false }
        return this.editPlan({ kind: 'insertCase', index: 1, testCase: createModelCase('added') })
      case 'toggleNotApplicable': {
        draft.cache.notApplicable = !draft.cache.notApplicable
        const notApplicable = draft.cache.notApplicable ? 'No cache' : ''
        return this.editPlan({ kind: 'setCase', caseId: 'cache', fields: { notApplicable } })
      }
      case 'toggleRequired':
        draft.optional.required = !draft.optional.required
        return this.editPlan({ kind: 'setCase', caseId: 'optional', fields: { required: draft.optional.required } })
      case 'import':
        return this.importResults(command)
      case 'rehearse':
        return run.trashed ? undefined : this.rehearse(run, command)
      case 'restart':
        this.workspace = this.openWorkspace()
    }
  }
}
