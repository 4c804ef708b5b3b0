--!strict
-- Identifies an endless loop. After a watchdog timeout, the host reruns the game with these calls added to each loop.
-- Once the loop timeout has elapsed, the monitor observes for one more timeout. The endless loop is the one that
-- iterates in that interval and was entered before it; the loops that it contains or calls are entered again.
local Host = require("./Host")

local ITERATIONS_PER_POLL = 16

local LoopMonitor = {}

local iterationsUntilPoll = ITERATIONS_PER_POLL
local isObserving = false
local wasEntered: { [number]: boolean } = {}
local iterationCounts: { [number]: number } = {}

--- Among loops that were all entered again, as in a recursion, it prefers the one with the fewest iterations.
local function findEndlessLoop(): number
	local loopIds = {}
	for loopId in iterationCounts do
		table.insert(loopIds, loopId)
	end
	table.sort(loopIds, function(first: number, second: number): boolean
		if wasEntered[first] ~= wasEntered[second] then
			return not wasEntered[first]
		end
		return iterationCounts[first] < iterationCounts[second]
	end)
	return loopIds[1]
end

function LoopMonitor.enterLoop(loopId: number)
	if isObserving then
		wasEntered[loopId] = true
	end
end

function LoopMonitor.iterateLoop(loopId: number)
	if isObserving then
		iterationCounts[loopId] = (iterationCounts[loopId] or 0) + 1
	end
	iterationsUntilPoll -= 1
	if iterationsUntilPoll > 0 then
		return
	end
	iterationsUntilPoll = ITERATIONS_PER_POLL
	local timeoutCount = Host.getLoopTimeoutCount()
	if isObserving and timeoutCount >= 2 then
		Host.reportEndlessLoop(findEndlessLoop())
	elseif isObserving and timeoutCount == 0 then
		table.clear(wasEntered)
		table.clear(iterationCounts)
	end
	isObserving = timeoutCount > 0
end

return LoopMonitor
