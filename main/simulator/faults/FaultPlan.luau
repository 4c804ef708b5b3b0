--!strict
-- Rules that name exactly which store calls are delayed or fail. They apply whether or not seeded faults are on.
local FaultOptions = require("./FaultOptions")

--- An omitted filter matches every call.
export type Rule = {
	kind: FaultOptions.Kind,
	serverName: string?,
	--- Such as "DataStore.SetAsync" or "Queue.ReadAsync".
	operation: string?,
	storeName: string?,
	key: string?,
	--- The index, among the matching calls, of the first that gets the fault. The default is 1.
	firstCall: number?,
	--- The number of consecutive matching calls that get the fault. The default is 1.
	callCount: number?,
	--- The delay of a "latency" fault. By default the seed draws it.
	delaySeconds: number?,
}

local FaultPlan = { isActive = false }

local rules: { Rule } = {}
local matchCounts: { number } = {}

--- Replaces the rules, and counts matching calls from zero.
function FaultPlan.setRules(newRules: { Rule })
	rules, matchCounts = newRules, table.create(#newRules, 0)
	FaultPlan.isActive = #newRules > 0
end

--- Counts the call for every rule that matches it, and returns the first rule that applies.
function FaultPlan.matchCall(serverName: string, operation: string, storeName: string, key: string?): Rule?
	local applicableRule: Rule? = nil
	for index, rule in rules do
		if
			(rule.serverName or serverName) == serverName
			and (rule.operation or operation) == operation
			and (rule.storeName or storeName) == storeName
			and (rule.key or key) == key
		then
			matchCounts[index] += 1
			local offset = matchCounts[index] - (rule.firstCall or 1)
			if applicableRule == nil and offset >= 0 and offset < (rule.callCount or 1) then
				applicableRule = rule
			end
		end
	end
	return applicableRule
end

return FaultPlan
