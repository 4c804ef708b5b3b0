--!strict
-- Roblox's task library on the virtual clock.
local Scheduler = require("./Scheduler")
local Simulation = require("./Simulation")

type Body = thread | (...any) -> ...any

local FRAME_SECONDS = 1 / 60
local MAX_DEFER_DEPTH = 80

local task = {}

local function toThread(body: Body, functionName: string, argumentIndex: number): thread
	if type(body) == "function" then
		return coroutine.create(body)
	elseif type(body) == "thread" then
		return body
	end
	error(`invalid argument #{argumentIndex} to '{functionName}' (function or thread expected)`, 0)
end

--- Every delay lasts at least one frame. As in any C function, a numeric string counts as a number.
local function toDuration(seconds: unknown, functionName: string): number
	local duration = if seconds == nil then 0 else tonumber(seconds :: any)
	if duration == nil then
		error(`invalid argument #1 to '{functionName}' (number expected, got {type(seconds)})`, 0)
	end
	return if duration > FRAME_SECONDS then duration else Scheduler.frame()
end

local function getServer(): Scheduler.Server
	return Simulation.server :: any
end

function task.wait(seconds: number?): number
	local startTime = Scheduler.now
	Scheduler.sleep(
		if type(seconds) == "number" and seconds > FRAME_SECONDS then seconds else toDuration(seconds, "wait")
	)
	return Scheduler.now - startTime
end

function task.spawn(body: Body, ...: any): thread
	local thread = if type(body) == "function" then coroutine.create(body) else toThread(body, "spawn", 1)
	Scheduler.resume(getServer(), thread, ...)
	return thread
end

function task.defer(body: Body, ...: any): thread
	local thread = toThread(body, "defer", 1)
	if Scheduler.getDeferDepth() >= MAX_DEFER_DEPTH then
		error(`Maximum re-entrancy depth ({MAX_DEFER_DEPTH}) exceeded calling task.defer`, 2)
	end
	Scheduler.defer(getServer(), thread, if select("#", ...) > 0 then table.pack(...) else nil)
	return thread
end

function task.delay(seconds: number?, body: Body, ...: any): thread
	local duration, thread = toDuration(seconds, "delay"), toThread(body, "delay", 2)
	Scheduler.after(duration, getServer(), thread, if select("#", ...) > 0 then table.pack(...) else nil)
	return thread
end

function task.cancel(thread: thread)
	if type(thread) ~= "thread" then
		error(`invalid argument #1 to 'cancel' (thread expected, got {type(thread)})`, 2)
	end
	local status = coroutine.status(thread)
	if status == "running" or status == "normal" then
		error("cannot cancel a thread that is running", 2)
	end
	coroutine.close(thread)
end

--- Parallel phases are not simulated: every thread runs in the serial phase.
function task.desynchronize()
	Simulation.reportSubstitute("default", "task.desynchronize")
end

function task.synchronize() end

return table.freeze(task)
