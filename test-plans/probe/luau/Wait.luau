--!strict
-- Every wait of a drill is bounded, and ends when the drill is halted.

local Trace = require(script.Parent.Trace)
local Types = require(script.Parent.Types)

local HALTED = {}

local Wait = {}

function Wait.throwIfHalted(run: Types.DrillRun)
	if run.halted then
		error(HALTED)
	end
end

function Wait.seconds(run: Types.DrillRun, seconds: number)
	task.wait(seconds)
	Wait.throwIfHalted(run)
end

function Wait.untilTrue(
	run: Types.DrillRun,
	timeoutSeconds: number,
	intervalSeconds: number,
	condition: () -> any
): boolean
	local deadline = os.clock() + timeoutSeconds
	while not condition() do
		if os.clock() >= deadline then
			return false
		end
		task.wait(intervalSeconds)
		if run.halted then
			error(HALTED)
		end
	end
	return true
end

-- Yields until a server's published state may have changed: for `intervalSeconds` if the transport cannot tell, and
-- otherwise for at most `timeoutSeconds`.
function Wait.forStateChange(run: Types.DrillRun, timeoutSeconds: number, intervalSeconds: number)
	local waitForStateChange = run.transport.waitForStateChange
	if waitForStateChange and not run.halted then
		waitForStateChange(math.max(timeoutSeconds, intervalSeconds))
	else
		task.wait(intervalSeconds)
	end
end

-- Like `untilTrue`, for a `condition` that depends only on the states that the servers publish.
function Wait.untilPeerCondition(
	run: Types.DrillRun,
	timeoutSeconds: number,
	intervalSeconds: number,
	condition: () -> any
): boolean
	local deadline = os.clock() + timeoutSeconds
	while not condition() do
		local remainingSeconds = deadline - os.clock()
		if remainingSeconds <= 0 then
			return false
		end
		Wait.forStateChange(run, remainingSeconds, intervalSeconds)
		Wait.throwIfHalted(run)
	end
	return true
end

-- Runs the probe's own code in protected mode. An error is traced, so that the drill cannot pass.
function Wait.runProtected(run: Types.DrillRun, callback: (...any) -> ...any, ...: any)
	local ok, thrown = pcall(callback, ...)
	if not ok and thrown ~= HALTED then
		Trace.emitError(run, "probe", thrown)
	end
end

-- Runs `callback` on each item concurrently. Callbacks that exceed `timeoutSeconds` keep running, but are not awaited.
function Wait.forEach<Item>(run: Types.DrillRun, timeoutSeconds: number, items: { Item }, callback: (Item) -> ...any)
	local remainingCount = #items
	local waitingThread: thread? = nil
	local function resumeWaiter()
		local thread = waitingThread
		waitingThread = nil
		if thread then
			task.spawn(thread)
		end
	end
	local function runItem(item: Item)
		Wait.runProtected(run, callback, item)
		remainingCount -= 1
		if remainingCount == 0 then
			resumeWaiter()
		end
	end
	for _, item in items do
		task.spawn(runItem, item)
	end
	if remainingCount > 0 then
		waitingThread = coroutine.running()
		local timer = task.delay(timeoutSeconds, resumeWaiter)
		coroutine.yield()
		if remainingCount == 0 then
			task.cancel(timer)
		end
	end
	Wait.throwIfHalted(run)
end

return Wait
