import { closeSync, openSync, readSync } from 'node:fs'
import { StringDecoder } from 'node:string_decoder'
import { checkTrace, type TraceVerdict } from '../../test-plans/checkers/check-trace'
import { UserError } from '../../test-plans/common/user-error'
import { readDrillSettings, type DrillSettings } from '../../test-plans/model/drill-settings'
import { drillNames, environmentNames } from '../../test-plans/model/messages'
import { resolveVariables } from '../../test-plans/model/placeholders'
import { TraceReader } from '../../test-plans/trace/reader'
import { decodeText } from '../platform/decode-text'
import { withFileErrorContext } from '../platform/file-error-context'
import type { CheckFlags } from './check'
import { exitCodes, type ExitCode } from './exit-code'
import { formatCriteriaLines, formatFindingLines, formatVerdictLine, getCommandVerdict } from './findings'
import { messages } from './messages'
import { printJson, t, toSingleLine } from './terminal'

/** Reads `file` in chunks, because a Studio log can exceed the maximum string length. */
async function readTraceFile(reader: TraceReader, file: string): Promise<void> {
  const initialLineCount = reader.lineCount
  const buffer = Buffer.alloc(64 * 1024)
  const fileDescriptor = openSync(file, 'r')
  try {
    let bytesRead = readSync(fileDescriptor, buffer)
    // PowerShell's `>` writes UTF-16.
    const { encoding } = await decodeText(buffer.subarray(0, 2))
    const decoder = new StringDecoder(encoding === 'UTF-16LE' ? 'utf16le' : 'utf8')
    while (bytesRead > 0) {
      reader.add(decoder.write(buffer.subarray(0, bytesRead)))
      bytesRead = readSync(fileDescriptor, buffer)
    }
  } finally {
    closeSync(fileDescriptor)
  }
  reader.end()
  if (reader.lineCount === initialLineCount) throw new UserError(messages.noProbeLines)
}

async function readPlanBounds(planFile: string): Promise<DrillSettings> {
  const plan = await (await import('../files/read')).readPlanFile(planFile)
  return withFileErrorContext(planFile, async () => readDrillSettings(resolveVariables(plan, {})))
}

function formatTraceVerdict({ criteria, drills, missing }: TraceVerdict): string[] {
  const drillLines = drills.flatMap(({ drill, origin, verdict, findings }) => [
    formatVerdictLine(
      verdict,
      t(drillNames[drill]) + (origin === 'rehearsal' ? ` (${t(environmentNames.rehearsal)})` : ''),
    ),
    ...findings.flatMap(formatFindingLines),
  ])
  const missingDrillLines = missing.map((id) =>
    formatVerdictLine('inconclusive', toSingleLine(t(messages.missingDrill(id)))),
  )
  return [...drillLines, ...missingDrillLines, '', ...formatCriteriaLines(criteria)]
}

export async function runCheck(files: readonly string[], { plan, json }: CheckFlags): Promise<ExitCode> {
  const bounds = plan === undefined ? {} : await readPlanBounds(plan)
  const reader = new TraceReader()
  for (const file of files) await withFileErrorContext(file, () => readTraceFile(reader, file))
  const traceVerdict = checkTrace(reader.drills(), { origin: 'log', bounds })
  const verdict = getCommandVerdict(traceVerdict.criteria, traceVerdict.drills)
  if (json) {
    const criteria = Object.fromEntries(Object.entries(traceVerdict.criteria).map(([id, verdict]) => [id, { verdict }]))
    printJson({ verdict, ...traceVerdict, criteria })
  } else {
    console.log(formatTraceVerdict(traceVerdict).join('\n'))
  }
  return exitCodes[verdict]
}
