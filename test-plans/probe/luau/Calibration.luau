--!strict
-- Submits jobs without faults, to verify that the adapter reads what the game saves and that saves pass through the
-- probe.

local Peers = require(script.Parent.Peers)
local SourceOfTruth = require(script.Parent.SourceOfTruth)
local Trace = require(script.Parent.Trace)
local Types = require(script.Parent.Types)
local Wait = require(script.Parent.Wait)
local Workload = require(script.Parent.Workload)

local JOB_TIMEOUT_SECONDS = 45

local Calibration = {}

local function getJobTimeout(run: Types.DrillRun): number
	return JOB_TIMEOUT_SECONDS + math.max(run.adapter.autosave or 0, run.adapter.longestWait or 0)
end

-- Seconds that the other servers wait for calibration.
function Calibration.getTimeout(run: Types.DrillRun): number
	return 4 * getJobTimeout(run)
end

-- Submits `job` and polls the source until `isDone` accepts its total. The total is nil if the source cannot be read.
local function submitAndPoll(
	run: Types.DrillRun,
	job: Types.DrillJob,
	isDone: (number, boolean) -> boolean
): (number?, boolean)
	local startedAt = os.clock()
	Workload.runSession(run, job.player, function()
		Workload.submit(run, job)
	end)
	local total = nil
	local exists = false
	local done = Wait.untilTrue(run, getJobTimeout(run), 2, function()
		total, exists = SourceOfTruth.read(run, job.player)
		return total == nil or isDone(total, exists)
	end)
	if done then
		run.jobTimeoutSeconds = math.max(run.jobTimeoutSeconds, math.ceil(1.5 * (os.clock() - startedAt)))
	end
	return total, exists
end

-- The first job reveals a new player's initial balance; the second must add exactly its amount.
local function calibrateStored(run: Types.DrillRun): string?
	local first = run.calibrationJobs[1]
	local second = run.calibrationJobs[2]
	local afterFirst, exists = submitAndPoll(run, first, function(total, saved)
		return saved and total ~= 0
	end)
	if not afterFirst then
		return "unreadable"
	elseif not exists then
		local ok, unhooked = SourceOfTruth.fetch(run, first.player, true)
		return if ok and unhooked ~= nil then "bypassed" else "nothingSaved"
	end
	-- The first read may have seen only the starting balance, written when the player joined.
	local combinedAmount = first.payload.amount + second.payload.amount
	local function includesBothJobs(total: number): boolean
		return total == afterFirst + second.payload.amount or total == afterFirst + combinedAmount
	end
	local afterSecond = submitAndPoll(run, second, includesBothJobs)
	if not afterSecond then
		return "unreadable"
	elseif not includesBothJobs(afterSecond) then
		return "wrongAmount"
	end
	run.initialBalance = afterSecond - combinedAmount
	return nil
end

local function calibrateReported(run: Types.DrillRun): string?
	local startedAt = os.clock()
	for _, job in run.calibrationJobs do
		Workload.runSession(run, job.player, function()
			Workload.submit(run, job)
		end)
	end
	local happened = Wait.untilTrue(run, getJobTimeout(run), 1, function()
		return Peers.sumCounter(run, "happened") >= #run.calibrationJobs
	end)
	run.jobTimeoutSeconds = math.max(run.jobTimeoutSeconds, math.ceil(1.5 * (os.clock() - startedAt)))
	Workload.removeAllPlayers(run)
	return if happened then nil else "nothingHappened"
end

function Calibration.perform(run: Types.DrillRun): boolean
	local errorMessage = if run.adapter.source then calibrateStored(run) else calibrateReported(run)
	Trace.emit(run, "calibration", if errorMessage then `,"problem":"{errorMessage}"` else nil)
	return errorMessage == nil
end

return Calibration
