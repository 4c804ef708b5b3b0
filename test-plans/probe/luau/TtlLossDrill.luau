--!strict
-- HashMap and SortedMap items expire, between jobs and again at the end. The adapter's `shown` is then compared with
-- the source, first with the items expired and then with every map call failing.

local Peers = require(script.Parent.Peers)
local Retries = require(script.Parent.Retries)
local SourceOfTruth = require(script.Parent.SourceOfTruth)
local Trace = require(script.Parent.Trace)
local Types = require(script.Parent.Types)
local Wait = require(script.Parent.Wait)
local Workload = require(script.Parent.Workload)

local WATCHED_PLAYERS = 2
-- A UI that refreshes on a timer stays correct for a while after its cache has expired.
local WATCH_SECONDS = 15

type CachedItem = { real: any, key: string, player: Types.DrillPlayer? }

local function isMap(store: Types.TracedStore): boolean
	return store.kind == "hashMap" or store.kind == "sortedMap"
end

-- Removes items through the real store, which the game cannot distinguish from expiry.
local function expireItems(run: Types.DrillRun)
	local items: { CachedItem } = {}
	for store, targets in run.targets do
		for _, target in targets do
			if isMap(store) and target.key then
				table.insert(items, { real = store.real, key = target.key, player = target.player })
			end
		end
	end
	-- Tables keyed by stores have no fixed order, and a rehearsal must replay exactly.
	table.sort(items, function(a: CachedItem, b: CachedItem)
		return a.key < b.key
	end)
	Wait.forEach(run, 60, items, function(item: CachedItem)
		local found, value = pcall(item.real.GetAsync, item.real, item.key)
		if found and value ~= nil and pcall(item.real.RemoveAsync, item.real, item.key) then
			Trace.emitFault(run, "expiry", item.player)
		end
	end)
end

local function readShownTotal(run: Types.DrillRun, player: Types.DrillPlayer): number?
	Retries.recordCause(run, player)
	local succeeded, quantity = Workload.callAdapter(run, "shown", player.userId)
	if not succeeded or quantity == nil then
		return nil
	end
	local total = SourceOfTruth.quantityToTotal(run, player, quantity)
	return assert(total, "The adapter's shown must return a number, an array of job ids or nil")
end

local function monitorShownTotal(run: Types.DrillRun, player: Types.DrillPlayer, source: number, after: string)
	local startedAt = os.clock()
	local staleSince: number? = nil
	local maxStaleSeconds = 0
	while true do
		local requestedAt = os.clock()
		local shown = readShownTotal(run, player)
		staleSince = if shown == source then nil else staleSince or requestedAt
		local staleSeconds = if staleSince then requestedAt - staleSince else 0
		maxStaleSeconds = math.max(maxStaleSeconds, staleSeconds)
		local isOver = if staleSince
			then staleSeconds >= run.settings.maxStaleAge
			else requestedAt - startedAt >= WATCH_SECONDS
		if isOver then
			local shownFields =
				`{if shown then `,"shown":{shown}` else ""},"wrongFor":{math.ceil(maxStaleSeconds * 1000)}`
			Trace.emit(run, "look", `,"player":{player.number},"after":"{after}","source":{source}{shownFields}`)
			return
		end
		Wait.seconds(run, if staleSince then 1 else 3)
	end
end

local function inspect(run: Types.DrillRun)
	local watched = {}
	local sources = {}
	for _, player in run.players do
		local source = if #watched < WATCHED_PLAYERS then SourceOfTruth.read(run, player) else nil
		if source and source > 0 and Workload.join(run, player) then
			readShownTotal(run, player)
			table.insert(watched, player)
			sources[player] = source
		end
	end
	local function monitorAll(after: string)
		Wait.forEach(run, 300 + 2 * run.settings.maxStaleAge, watched, function(player)
			monitorShownTotal(run, player, sources[player], after)
		end)
	end
	expireItems(run)
	monitorAll("expiry")
	Trace.emitFault(run, "cacheDown")
	run.faults = {
		cacheDown = true,
		before = function(call: Types.StoreCall): Types.FaultAction
			return if isMap(call.store) then "refuse" else nil
		end,
	}
	monitorAll("error")
	run.faults = {}
	Workload.removeAllPlayers(run)
	Peers.waitUntilIdle(run, run.jobTimeoutSeconds, 60, Peers.recordPendingWork)
end

local function submitHalf(run: Types.DrillRun, isFirstHalf: boolean)
	Workload.runSessions(run, Workload.getAssignedPlayers(run), function(player)
		for _, job in player.jobs do
			if (job.payload.amount < 100) == isFirstHalf then
				Workload.submit(run, job)
			end
		end
	end)
end

local drill: Types.Drill = {
	jobsPerPlayer = 4,
	isApplicable = function(run)
		return run.adapter.shown ~= nil
	end,
	runWorkload = function(run)
		submitHalf(run, true)
		Peers.waitUntilIdle(run, run.jobTimeoutSeconds, 60)
		-- A game may fill its cache only when the value is read.
		Workload.runSessions(run, Workload.getAssignedPlayers(run), function(player)
			readShownTotal(run, player)
		end)
		Peers.waitAtBarrier(run, 2)
		expireItems(run)
		Peers.waitAtBarrier(run, 3)
		submitHalf(run, false)
	end,
	inspect = inspect,
}

return drill
