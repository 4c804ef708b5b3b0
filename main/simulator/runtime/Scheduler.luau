--!strict
-- The virtual clock, and the order in which the threads of all servers resume.
local Host = require("./Host")
local Simulation = require("./Simulation")
local TimerHeap = require("./TimerHeap")

--- The part of a server that scheduling depends on.
export type Server = { stopped: boolean, reportError: (self: any, thrown: unknown, thread: thread?) -> () }
--- A thread is resumed. A function belongs to the simulation, runs on the scheduler's thread, and must not yield.
export type Action = thread | (...any) -> ...any
--- The result of `table.pack`.
export type Arguments = { n: number, [number]: any }

type Timer = {
	time: number,
	sequence: number,
	next: Timer,
	server: Server | false,
	action: Action,
	isThread: boolean,
	arguments: Arguments | false,
}

local MIN_FRAME_SECONDS = 1 / 60
local MAX_FRAME_SECONDS = 0.5
local MAX_STEPS_PER_INSTANT = 100_000
--- In virtual time. The host's watchdog treats a run that reports no progress as an endless loop.
local PROGRESS_INTERVAL_SECONDS = 1
local MAX_LIST_SCAN_LENGTH = 64

local Scheduler = {
	now = 0,
	--- When a store was last called.
	busyAt = 0,
	--- Ends `run` after the current step.
	paused = false,
}

-- Timers earlier than `heapMinTime` are in a sorted linked list, which is fastest for a few threads. The others are in
-- a heap. An insertion that scans too far moves the whole list to the heap, so the cost stays logarithmic.
local listEnd: Timer = { time = math.huge } :: any
local listHead: Timer = { next = listEnd } :: any
local heap: TimerHeap.TimerHeap<Timer> = { entries = {}, lastSequence = 0 }
local heapMinTime = math.huge

--- A FIFO queue that starts at `deferredHead`. The `sequence` of each entry is its depth.
local deferredTimers: { Timer } = {}
local deferredHead = 1
local deferredCount = 0
local deferDepth = 0

--- The earlier of `run`'s end time and the next progress report. `sleep` does not advance the clock beyond it.
local checkpointTime = 0
--- The timer of the current step. When its thread yields, control returns to `run`.
local stepTimer = listEnd

local function moveListToHeap()
	local timer = listHead.next
	heapMinTime = timer.time
	listHead.next = listEnd
	while timer ~= listEnd do
		local following = timer.next
		timer.next = listEnd
		TimerHeap.push(heap, timer)
		timer = following
	end
end

local function insertTimer(timer: Timer, time: number)
	if time < heapMinTime then
		local previous = listHead
		for _ = 1, MAX_LIST_SCAN_LENGTH do
			local following = previous.next
			if time < following.time then
				timer.next = following
				previous.next = timer
				return
			end
			previous = following
		end
		moveListToHeap()
	end
	TimerHeap.push(heap, timer)
end

local function createTimer(time: number, server: Server?, action: Action, arguments: Arguments?): Timer
	return {
		time = time,
		sequence = 0,
		next = listEnd,
		server = server or false,
		action = action,
		isThread = type(action) == "thread",
		arguments = arguments or false,
	}
end

--- Runs `action` after `seconds`, unless `server` has stopped by then. Timers with equal times run in FIFO order.
function Scheduler.after(seconds: number, server: Server?, action: Action, arguments: Arguments?)
	local time = Scheduler.now + seconds
	insertTimer(createTimer(time, server, action, arguments), time)
end

--- Runs `action` when the current step ends, before any timer, unless `server` has stopped by then.
function Scheduler.defer(server: Server?, action: Action, arguments: Arguments?)
	local timer = createTimer(Scheduler.now, server, action, arguments)
	timer.sequence = deferDepth + 1
	deferredCount += 1
	deferredTimers[deferredCount] = timer
end

--- Returns 0 in a timer's step, and n in an action that was deferred at depth n - 1.
function Scheduler.getDeferDepth(): number
	return deferDepth
end

local function resumeThread(server: Server, thread: thread, ...: any)
	if server.stopped then
		return
	end
	local outerServer = Simulation.server
	Simulation.server = server :: any
	local ok, thrown = coroutine.resume(thread, ...)
	if not ok then
		server:reportError(thrown, thread)
	end
	Simulation.server = outerServer
end

Scheduler.resume = resumeThread

function Scheduler.spawn(server: Server, body: (...any) -> ...any, ...: any)
	resumeThread(server, coroutine.create(body), ...)
end

--- Suspends the calling thread for `seconds`.
function Scheduler.sleep(seconds: number)
	local time = Scheduler.now + seconds
	local thread = coroutine.running()
	local timer = stepTimer
	if timer.action ~= thread then
		timer = createTimer(time, Simulation.server :: any, thread)
	elseif
		time < listHead.next.time
		and time < heapMinTime
		and time <= checkpointTime
		and seconds > 0
		and deferredCount == 0
		and not Scheduler.paused
		and not (timer.server :: Server).stopped
		and coroutine.isyieldable()
	then
		-- Nothing else is due before `time`, so the clock advances without a thread switch.
		Scheduler.now = time
		deferDepth = 0
		return
	else
		stepTimer = listEnd
		timer.time = time
	end
	insertTimer(timer, time)
	coroutine.yield()
end

--- The duration of the next frame. It grows while no store is called, so that waiting for a long lock stays cheap.
function Scheduler.frame(): number
	return math.clamp((Scheduler.now - Scheduler.busyAt) / 4, MIN_FRAME_SECONDS, MAX_FRAME_SECONDS)
end

local function popDeferredTimer(): Timer
	local timer = deferredTimers[deferredHead]
	if deferredHead == deferredCount then
		table.clear(deferredTimers)
		deferredHead, deferredCount = 1, 0
	else
		deferredHead += 1
	end
	return timer
end

local function popHeapTimer(): Timer
	local timer = TimerHeap.pop(heap)
	local first = heap.entries[1]
	heapMinTime = if first then first.time else math.huge
	return timer
end

--- Runs every action that is due by `endTime`, or until `Scheduler.paused` is set.
function Scheduler.run(endTime: number)
	-- Locals are faster than upvalues in this loop.
	local scheduler, simulation, head = Scheduler, Simulation, listHead
	local resume, getStatus = coroutine.resume, coroutine.status
	local outerServer = simulation.server
	local instant, stepCount = scheduler.now, 0
	checkpointTime = math.min(endTime, instant + PROGRESS_INTERVAL_SECONDS)
	scheduler.paused = false
	repeat
		local timer = head.next
		if deferredCount > 0 then
			timer = popDeferredTimer()
			deferDepth = timer.sequence
		elseif timer.time <= endTime then
			head.next = timer.next
			deferDepth = 0
		elseif heapMinTime <= endTime then
			timer = popHeapTimer()
			deferDepth = 0
		else
			scheduler.now = endTime
			break
		end

		local time, server, action, arguments = timer.time, timer.server, timer.action, timer.arguments
		if time > instant then
			scheduler.now = time
			instant, stepCount = time, 0
			if time > checkpointTime then
				checkpointTime = math.min(endTime, time + PROGRESS_INTERVAL_SECONDS)
				Host.reportProgress()
			end
		elseif stepCount < MAX_STEPS_PER_INSTANT then
			stepCount += 1
		else
			Host.reportProblem("endlessLoop", "")
			break
		end

		if server and server.stopped then
			continue
		elseif not timer.isThread then
			stepTimer = listEnd
			simulation.server = (server or outerServer) :: any
			local callback = action :: (...any) -> ...any
			if arguments then
				callback(table.unpack(arguments, 1, arguments.n))
			else
				callback()
			end
		elseif getStatus(action :: thread) == "suspended" then
			stepTimer = timer
			simulation.server = server :: any
			local ok, thrown
			if arguments then
				timer.arguments = false
				ok, thrown = resume(action :: thread, table.unpack(arguments, 1, arguments.n))
			else
				ok, thrown = resume(action :: thread)
			end
			if not ok then
				stepTimer = listEnd;
				(server :: Server):reportError(thrown, action :: thread)
			end
		end
	until scheduler.paused
	stepTimer = listEnd
	simulation.server = outerServer
	deferDepth = 0
end

return Scheduler
