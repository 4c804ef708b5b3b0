import { defineMessage, joinMessages, type Message } from '../../../test-plans/common/language'
import { bootMessages as messages, phaseNames } from './boot-messages'
import type { BootReport, BootSummary, FileLocation, StoreAccess, UncaughtError } from './boot-report'

/** `--json` has the complete lists. */
const maxListedItems = 12
const maxListedNames = 30

const toMessage = (text: string): Message => defineMessage(text, text)

function truncateList(items: Message[], maxCount: number): Message[] {
  return items.length > maxCount ? [...items.slice(0, maxCount), messages.omittedCount(items.length - maxCount)] : items
}

function formatLocation({ file, line }: FileLocation): Message | undefined {
  return file === undefined ? undefined : toMessage(line === undefined ? file : `${file}:${line}`)
}

function formatAccess(access: StoreAccess): Message {
  const { store, operation, key, phase, count, error } = access
  const call = toMessage(`${store}:${operation}(${key === undefined ? '' : JSON.stringify(key)})`)
  const details = [count > 1 && messages.callCount(count), formatLocation(access)]
  return joinMessages([call, phaseNames[phase], ...details, error !== undefined && toMessage(error)], ' · ')
}

function formatError(error: UncaughtError): Message {
  return joinMessages([formatLocation(error), phaseNames[error.phase], toMessage(error.text)], ' · ')
}

function formatNames(names: string[]): Message[] {
  return names.length === 0 ? [] : [joinMessages(truncateList(names.map(toMessage), maxListedNames), ', ')]
}

function formatHeadline(report: BootReport): Message {
  if (!report.booted) return messages.notBooted
  if (report.scriptCount === 0) return messages.noScriptStarted
  const loadResult = report.loaded ? messages.loadedOnly : messages.notLoaded
  return joinMessages(
    [
      messages.booted(report.scriptCount, report.uncaughtErrors.length),
      report.saved ? messages.loadedAndSaved : loadResult,
      report.kickMessage !== undefined && messages.sessionEndedByKick,
      report.usedClientActions && messages.usedClientActions,
    ],
    ' ',
  )
}

export function summarizeBoot(report: BootReport, projectWarnings: Message[]): BootSummary {
  const { abortReason, kickMessage, otherCalls } = report
  const kickItems = kickMessage === undefined ? [] : [kickMessage ? toMessage(kickMessage) : messages.noKickMessage]
  const sections: [Message, Message[]][] = [
    [messages.abortReason, abortReason ? [joinMessages([abortReason.sentence, abortReason.fix], ' ')] : []],
    [messages.loads, report.loads.map(formatAccess)],
    [messages.saves, report.saves.map(formatAccess)],
    [messages.kicked, kickItems],
    [messages.failedCalls, otherCalls.filter(({ error }) => error !== undefined).map(formatAccess)],
    [messages.uncaughtErrors, report.uncaughtErrors.map(formatError)],
    [messages.otherCalls, otherCalls.filter(({ error }) => error === undefined).map(formatAccess)],
    [messages.inactiveScripts, report.saved ? [] : formatNames(report.inactiveScripts)],
    [messages.projectWarnings, projectWarnings],
    [messages.placeholders, formatNames(report.placeholders)],
    [messages.defaults, formatNames(report.defaults)],
    [messages.stubs, formatNames(report.stubs)],
  ]
  return {
    headline: formatHeadline(report),
    isComplete: report.booted && report.saved && report.uncaughtErrors.length === 0 && kickMessage === undefined,
    sections: sections
      .filter(([, items]) => items.length > 0)
      .map(([title, items]) => ({ title, items: truncateList(items, maxListedItems) })),
    conclusion: report.booted && report.scriptCount > 0 ? messages.inconclusive : messages.nothingTested,
  }
}
