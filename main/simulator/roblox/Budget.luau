--!strict
-- A token bucket: a quota per minute that refills evenly and holds at most one minute's tokens.
local Scheduler = require("../runtime/Scheduler")

export type Quota = { base: number, perUser: number }
export type Budget = {
	quota: Quota,
	spent: number,
	updatedAt: number,
	--- Tokens per minute that background work spends, in addition to explicit calls.
	backgroundRate: number,
}

local Budget = {}

function Budget.new(quota: Quota): Budget
	return { quota = quota, spent = 0, updatedAt = Scheduler.now, backgroundRate = 0 }
end

function Budget.getRate(budget: Budget, userCount: number): number
	return budget.quota.base + budget.quota.perUser * userCount
end

--- Refills `budget` and returns its tokens. The result is negative while requests are queued.
local function getRemaining(budget: Budget, userCount: number): number
	local rate, now = budget.quota.base + budget.quota.perUser * userCount, Scheduler.now
	local spent = math.max(0, budget.spent - (now - budget.updatedAt) * (rate - budget.backgroundRate) / 60)
	budget.spent, budget.updatedAt = spent, now
	return rate - spent
end
Budget.getRemaining = getRemaining

function Budget.trySpend(budget: Budget, userCount: number, amount: number): boolean
	if getRemaining(budget, userCount) < amount then
		return false
	end
	budget.spent += amount
	return true
end

return Budget
