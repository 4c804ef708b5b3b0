--!strict
-- Records a job's lifecycle: dispatched to the game, acknowledged, reported.

local Hash = require(script.Parent.Hash)
local Retries = require(script.Parent.Retries)
local Trace = require(script.Parent.Trace)
local Types = require(script.Parent.Types)

local Progress = {}

local function emit(run: Types.DrillRun, event: string, job: Types.DrillJob, fields: string?)
	run.localState.activity += 1
	Trace.emit(run, event, job.fields, fields)
end

function Progress.recordDispatch(run: Types.DrillRun, event: "submit" | "deliver", job: Types.DrillJob)
	Retries.recordCause(run, job.player)
	job.pendingCount += 1
	job.player.pendingCount += 1
	emit(run, event, job)
end

function Progress.recordAcknowledgment(run: Types.DrillRun, job: Types.DrillJob, by: "game" | "removal")
	if job.pendingCount > 0 then
		job.pendingCount -= 1
		job.player.pendingCount -= 1
	end
	job.acknowledged = true
	emit(run, "ack", job, if by == "game" then ',"by":"game"' else ',"by":"removal"')
end

-- The game calls these for every job, in a drill or not, so an id that is not the drill's is ignored.
local function createReporter(report: (Types.DrillRun, Types.DrillJob, ...any) -> ()): (jobId: string, ...any) -> ()
	return function(jobId, ...)
		local run = Trace.current
		local job = run and run.jobsById[jobId]
		if run and job then
			report(run, job, ...)
			Trace.flushIfClosing(run)
		end
	end
end

Progress.acknowledge = createReporter(function(run, job)
	Progress.recordAcknowledgment(run, job, "game")
end)

Progress.happened = createReporter(function(run, job, outcomeId: any)
	run.localState.happened += 1
	emit(
		run,
		"happened",
		job,
		if outcomeId ~= nil then `,"outcome":"{Hash.computeSalted(tostring(outcomeId), run.hashes)}"` else nil
	)
end)

Progress.declined = createReporter(function(run, job)
	emit(run, "declined", job)
end)

return Progress
