import { computeQuota, robloxLimits } from '../../roblox/limits'
import { resourceNames } from '../messages'
import { formatNumber, readNumberField } from '../numbers'
import { computeDemand, computeUsages, describeQuotaThreshold, describeUsage } from '../quotas'
import type { DesignSheet } from '../sheet'
import { messages, quotaFixes } from './messages'
import type { Advice } from './rule'

const { memoryStore, dataStore } = robloxLimits

export function* checkQuotas(sheet: DesignSheet): Iterable<Advice> {
  const peak = readNumberField(sheet, 'players')
  for (const usage of computeUsages(sheet)) {
    const { resource, demand, serverSize, thresholdPlayerCount } = usage
    const isDataStore = resource === 'reads' || resource === 'writes'
    const name = resourceNames[resource]
    const fix = quotaFixes[resource]
    const commonFields = { field: 'players', fix, link: isDataStore ? dataStore.source : memoryStore.source } as const

    if (thresholdPlayerCount !== undefined) {
      const isReached = thresholdPlayerCount <= (peak ?? 1)

      yield {
        ...commonFields,
        rule: isReached ? 'over-quota' : 'quota-has-a-ceiling',
        severity: isReached ? 'error' : 'warning',
        sentence: messages.overQuota(name, describeQuotaThreshold(usage), describeUsage(usage, thresholdPlayerCount)),
      }
    }

    if (!isDataStore) continue
    const budget = dataStore.serverPerMinute[resource === 'reads' ? 'read' : 'write']
    const players = [1, serverSize].find(
      (count) => computeDemand(demand, count, serverSize) > computeQuota(budget, count),
    )
    if (players === undefined) continue
    const serverUsage = describeUsage({ ...usage, quota: budget }, players)
    yield {
      ...commonFields,
      rule: 'over-server-budget',
      severity: 'error',
      sentence: messages.overServerBudget(name, formatNumber(players), serverUsage),
    }
  }
}
