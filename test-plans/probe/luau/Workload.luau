--!strict
-- Simulates the drill's players by calling the adapter.

local Progress = require(script.Parent.Progress)
local Retries = require(script.Parent.Retries)
local Trace = require(script.Parent.Trace)
local Types = require(script.Parent.Types)
local Wait = require(script.Parent.Wait)

local ADAPTER_TIMEOUT_SECONDS = 90
local SESSION_TIMEOUT_SECONDS = 600

local Workload = {}

local function resumeWaiter(call: Types.AdapterCall)
	local waiter = call.waiter
	if waiter then
		call.waiter = nil
		task.spawn(waiter)
	end
end

local function runAdapterCall(
	run: Types.DrillRun,
	call: Types.AdapterCall,
	key: string,
	argument: any,
	job: Types.DrillJob?
)
	if job then
		run.jobsByThread[coroutine.running()] = job
	end
	local succeeded, result = pcall((run.adapter :: any)[key], argument)
	call.isFinished, call.succeeded, call.result = true, succeeded, result
	if not succeeded then
		Wait.runProtected(run, Trace.emitError, run, key, result)
	end
	resumeWaiter(call)
end

-- One thread enforces the timeout of every adapter call, which costs less than a timer for each.
local function expireAdapterCalls(calls: { Types.AdapterCall })
	local index = 1
	while calls[index] do
		local call = calls[index]
		if call.waiter and call.deadline > os.clock() then
			task.wait(call.deadline - os.clock())
		end
		resumeWaiter(call)
		index += 1
	end
	table.clear(calls)
end

-- Calls the adapter's function `key` on a new thread. Returns whether it returned without an error, and its result.
-- A call that exceeds the timeout keeps running, but is not awaited.
function Workload.callAdapter(run: Types.DrillRun, key: string, argument: any, job: Types.DrillJob?): (boolean, any)
	local call: Types.AdapterCall = { isFinished = false, succeeded = false, result = nil, deadline = 0, waiter = nil }
	task.spawn(runAdapterCall, run, call, key, argument, job)
	if not call.isFinished then
		call.deadline = os.clock() + ADAPTER_TIMEOUT_SECONDS
		call.waiter = coroutine.running()
		local calls = run.adapterCalls
		table.insert(calls, call)
		if #calls == 1 then
			task.spawn(expireAdapterCalls, calls)
		end
		coroutine.yield()
	end
	Wait.throwIfHalted(run)
	return call.succeeded, call.result
end

function Workload.submit(run: Types.DrillRun, job: Types.DrillJob)
	Wait.throwIfHalted(run)
	Progress.recordDispatch(run, "submit", job)
	Workload.callAdapter(run, "submit", table.clone(job.payload), job)
end

function Workload.submitSequentially(run: Types.DrillRun, jobs: { Types.DrillJob })
	for _, job in jobs do
		Workload.submit(run, job)
	end
end

local function setPresent(run: Types.DrillRun, player: Types.DrillPlayer, present: boolean)
	player.present = present
	Retries.recordCause(run, player)
	if run.transport.setPresence then
		run.transport.setPresence(player.userId, present)
	end
	if run.adapter.join or run.adapter.leave then
		Trace.emitActivity(run, if present then "join" else "leave", player.fields)
	end
end

function Workload.leave(run: Types.DrillRun, player: Types.DrillPlayer)
	if player.present then
		setPresent(run, player, false)
		if run.adapter.leave then
			Workload.callAdapter(run, "leave", player.userId)
		end
	end
end

-- Returns false if the game could not load `player`, who then leaves.
function Workload.join(run: Types.DrillRun, player: Types.DrillPlayer): boolean
	Wait.throwIfHalted(run)
	if player.present then
		return true
	end
	setPresent(run, player, true)
	if not run.adapter.join then
		return true
	end
	player.joining = true
	local succeeded, loaded = Workload.callAdapter(run, "join", player.userId)
	player.joining = false
	if not succeeded or loaded == false then
		Workload.leave(run, player)
	end
	return player.present
end

-- Makes the remaining players leave, as they do when a server shuts down.
function Workload.removeAllPlayers(run: Types.DrillRun)
	for _, player in run.playersById do
		if player.present then
			task.spawn(Wait.runProtected, run, Workload.leave, run, player)
		end
	end
end

-- `player` joins, `callback` submits jobs, and the player leaves once they are acknowledged or have timed out.
function Workload.runSession(run: Types.DrillRun, player: Types.DrillPlayer, callback: () -> ())
	if not Workload.join(run, player) then
		return
	end
	callback()
	-- An effect that is not stored, such as a match, needs its player to stay.
	if run.adapter.source then
		if run.adapter.leave then
			Wait.untilTrue(run, run.jobTimeoutSeconds, 0.5, function()
				return player.pendingCount == 0
			end)
		end
		Workload.leave(run, player)
	end
end

-- Returns the players assigned to this server or, with `offset`, to the server that many indexes before it.
function Workload.getAssignedPlayers(run: Types.DrillRun, offset: number?): { Types.DrillPlayer }
	local assignedPlayers = {}
	for _, player in run.players do
		if (player.number - 1 + (offset or 0)) % #run.request.roster == run.serverIndex - 1 then
			table.insert(assignedPlayers, player)
		end
	end
	return assignedPlayers
end

function Workload.forEachPlayer(
	run: Types.DrillRun,
	players: { Types.DrillPlayer },
	callback: (Types.DrillPlayer) -> ()
)
	Wait.forEach(run, SESSION_TIMEOUT_SECONDS + (run.settings.retryDeadline or 0), players, callback)
end

-- Runs a session for each of `players` concurrently. Without `callback`, each submits their jobs sequentially.
function Workload.runSessions(
	run: Types.DrillRun,
	players: { Types.DrillPlayer },
	callback: ((Types.DrillPlayer) -> ())?
)
	Workload.forEachPlayer(run, players, function(player)
		Workload.runSession(run, player, function()
			if callback then
				callback(player)
			else
				Workload.submitSequentially(run, player.jobs)
			end
		end)
	end)
end

return Workload
