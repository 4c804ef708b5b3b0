--!strict
-- A waiting ReadAsync polls at a fixed interval. This module skips the polls that cannot find an item: a reader resumes
-- at the first poll after the queue changes, and the skipped polls spend their request units as a background rate.
local Budget = require("../Budget")
local Requests = require("./Requests")
local Scheduler = require("../../runtime/Scheduler")
local Simulation = require("../../runtime/Simulation")
local Types = require("../../runtime/Types")

export type Waiter = { server: Types.Server, thread: thread, lastPollAt: number, resumeAt: number }

--- Bounds how long a cancelled reader spends units, and how late a reader finds the quota exhausted.
local MAX_SKIPPED_SECONDS = 60
--- With fewer units left, no poll is skipped, since the next may exceed the quota.
local MIN_REMAINING_UNITS = 200

--- A timeout between two polls ends with a poll this long after it.
local FINAL_POLL_DELAY_SECONDS = 0.001

local QueueWaiters = {}

--- Returns the time of the first poll that is after `lastPollAt` and not before `time`.
local function getPollTime(lastPollAt: number, time: number): number
	local interval = Simulation.limits.memoryStore.queuePollSeconds
	return lastPollAt + math.max(1, math.ceil((time - lastPollAt) / interval)) * interval
end

local function addPollingRate(readerCount: number)
	local budget = Requests.getUnitBudget()
	-- Applies the previous rate up to the current time.
	Budget.getRemaining(budget, Simulation.playerCount)
	budget.backgroundRate += readerCount * 60 / Simulation.limits.memoryStore.queuePollSeconds
end

local function scheduleResume(waiters: { Waiter }, waiter: Waiter, resumeAt: number)
	waiter.resumeAt = resumeAt
	-- The timer has no server, so that it also removes the waiter of a stopped server.
	Scheduler.after(resumeAt - Scheduler.now, nil, function()
		if waiter.resumeAt ~= resumeAt then
			return
		end
		table.remove(waiters, table.find(waiters, waiter))
		addPollingRate(-1)
		-- The resumed reader spends the unit of this poll itself.
		local budget = Requests.getUnitBudget()
		budget.spent = math.max(0, budget.spent - 1)
		if coroutine.status(waiter.thread) == "suspended" then
			Scheduler.resume(waiter.server, waiter.thread)
		end
	end)
end

--- Yields until the first poll at or after `nextVisibleAt` or a call of `notify`, or until `deadline`.
function QueueWaiters.waitForPoll(waiters: { Waiter }, server: Types.Server, nextVisibleAt: number, deadline: number)
	local now = Scheduler.now
	local finalPollAt = deadline + FINAL_POLL_DELAY_SECONDS
	local firstPollAt = math.min(finalPollAt, getPollTime(now, now))
	local resumeAt =
		math.min(finalPollAt, getPollTime(now, math.min(nextVisibleAt, deadline, now + MAX_SKIPPED_SECONDS)))
	if
		resumeAt == firstPollAt
		or Budget.getRemaining(Requests.getUnitBudget(), Simulation.playerCount) < MIN_REMAINING_UNITS
	then
		Scheduler.sleep(firstPollAt - now)
		return
	end
	local waiter: Waiter = { server = server, thread = coroutine.running(), lastPollAt = now, resumeAt = resumeAt }
	table.insert(waiters, waiter)
	addPollingRate(1)
	scheduleResume(waiters, waiter, resumeAt)
	coroutine.yield()
end

--- Makes each of `waiters` resume at its next poll.
function QueueWaiters.notify(waiters: { Waiter })
	for _, waiter in waiters do
		local pollAt = getPollTime(waiter.lastPollAt, Scheduler.now)
		if pollAt < waiter.resumeAt then
			scheduleResume(waiters, waiter, pollAt)
		end
	end
end

return QueueWaiters
