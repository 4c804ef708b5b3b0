import { robloxDocumentationUrls } from '../../roblox/limits'
import { formatDuration, readNumberField } from '../numbers'
import { listStructures } from '../recommend'
import { listDeadlines, type Deadline } from '../retries'
import type { DesignSheet } from '../sheet'
import { messages } from './messages'
import type { Advice } from './rule'

function describeMissedDeadline({ kind, seconds, workSeconds, requiredSeconds }: Deadline): Omit<Advice, 'severity'> {
  const limit = formatDuration(seconds)
  if (kind === 'bindToClose') {
    const totalDelay = formatDuration(requiredSeconds)
    return {
      rule: 'retries-outlast-shutdown',
      field: 'maxAttempts',
      sentence: messages.retriesOutlastShutdown(totalDelay, limit),
      fix: messages.retriesOutlastShutdownFix,
      link: robloxDocumentationUrls.bindToClose,
    }
  }
  const workExceedsLimit = kind === 'invisibilityTimeout' && workSeconds >= seconds
  const requiredDuration = formatDuration(requiredSeconds)
  const durationClause = workExceedsLimit
    ? messages.workDuration(formatDuration(workSeconds))
    : messages.workAndRetryDuration(requiredDuration)
  const fix = messages.deadlineFix(requiredDuration)
  if (kind === 'ttl') {
    return {
      rule: 'ttl-too-short',
      field: kind,
      sentence: messages.ttlTooShort(durationClause, limit),
      fix,
      link: robloxDocumentationUrls.memoryStoreLimits,
    }
  }
  return {
    rule: workExceedsLimit ? 'work-outlasts-invisibility' : 'retries-outlast-invisibility',
    field: kind,
    sentence: messages.invisibilityTimeoutTooShort(durationClause, limit),
    fix,
    link: robloxDocumentationUrls.queue,
  }
}

export function checkDeadlines(sheet: DesignSheet): Advice[] {
  return listDeadlines(sheet)
    .filter(({ fits }) => !fits)
    .map((deadline) => ({ ...describeMissedDeadline(deadline), severity: 'error', data: deadline.data }))
}

export function* checkRetryPolicy(sheet: DesignSheet): Iterable<Advice> {
  if (sheet.data.flatMap(listStructures).length === 0 || readNumberField(sheet, 'maxAttempts') === 1) return
  const link = robloxDocumentationUrls.memoryStores
  if (!sheet.maxAttempts.trim()) {
    yield {
      rule: 'no-retry-cap',
      severity: 'error',
      field: 'maxAttempts',
      sentence: messages.noRetryCap,
      fix: messages.noRetryCapFix,
      link,
    }
  }
  const firstDelay = readNumberField(sheet, 'firstDelay') ?? 0
  const hasBackoff =
    (readNumberField(sheet, 'delayGrowth') ?? 1) > 1 &&
    (readNumberField(sheet, 'longestDelay') ?? Infinity) > firstDelay
  if (firstDelay === 0 || !hasBackoff) {
    yield {
      rule: 'no-backoff',
      severity: 'warning',
      field: firstDelay === 0 ? 'firstDelay' : 'delayGrowth',
      sentence: messages.noBackoff,
      fix: messages.noBackoffFix,
      link,
    }
  }
  if (sheet.hasJitter === 'no') {
    yield {
      rule: 'no-jitter',
      severity: 'warning',
      field: 'hasJitter',
      sentence: messages.noJitter,
      fix: messages.noJitterFix,
      link,
    }
  }
  if (sheet.stopsOnConfigErrors === 'no') {
    yield {
      rule: 'retries-config-errors',
      severity: 'warning',
      field: 'stopsOnConfigErrors',
      sentence: messages.retriesConfigErrors,
      fix: messages.retriesConfigErrorsFix,
      link: robloxDocumentationUrls.dataStoreLimits,
    }
  }
}
