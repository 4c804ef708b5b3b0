--!strict
-- Records a server's shutdown. The probe never delays it for the game: that would let saves finish which the game's own
-- BindToClose does not wait for.

local Limits = require(script.Parent.Limits)
local Retries = require(script.Parent.Retries)
local Trace = require(script.Parent.Trace)
local Types = require(script.Parent.Types)
local Workload = require(script.Parent.Workload)

local Shutdown = {}

local function emitHeartbeats(run: Types.DrillRun)
	for second = 1, Limits.bindToClose - 1 do
		task.wait(1)
		Trace.emit(run, "alive", `,"retrying":{Retries.hasPendingRetry(run)}`)
		if second == Limits.bindToClose - 1 then
			Trace.flushIfClosing(run)
		end
	end
end

function Shutdown.begin()
	local run = Trace.current
	if not run or run.closing then
		return
	end
	run.closing = true
	run.halted = true
	Trace.emit(run, "closing")
	Trace.setPhase(run, "closing")
	task.spawn(emitHeartbeats, run)
	Workload.removeAllPlayers(run)
	if run.faults.closingGraceSeconds then
		task.wait(run.faults.closingGraceSeconds)
	end
	Trace.flushIfClosing(run)
	run.hasCloseCallbackReturned = true
end

-- Simulator only: a real server cannot observe its own termination.
function Shutdown.stop(run: Types.DrillRun, by: "crash" | "shutdown")
	if Trace.current == run then
		Trace.emit(run, "stop", `,"by":"{by}"`)
		Trace.current = nil
		run.halted = true
		run.localState.stoppedBy = by
		Trace.setPhase(run, "stopped")
	end
end

return Shutdown
