--!strict
-- Applies the drill's faults to one store call, and records the call in the trace.

local Errors = require(script.Parent.Errors)
local Hash = require(script.Parent.Hash)
local Jobs = require(script.Parent.Jobs)
local Libraries = require(script.Parent.Libraries)
local Retries = require(script.Parent.Retries)
local SourceOfTruth = require(script.Parent.SourceOfTruth)
local Text = require(script.Parent.Text)
local Trace = require(script.Parent.Trace)
local Types = require(script.Parent.Types)

local WRITES = { SetAsync = true, UpdateAsync = true, IncrementAsync = true, RemoveAsync = true, AddAsync = true }
local REJECTION_DELAY_SECONDS = 0.03

local Calls = {}

local function isSourceOf(player: Types.DrillPlayer, store: Types.TracedStore, key: string): boolean
	local source = player.source
	return source ~= nil and source.key == key and source.name == store.name and source.scope == store.scope
end

local function findSourceOwner(run: Types.DrillRun, store: Types.TracedStore, key: string): Types.DrillPlayer?
	for _, player in run.playersById do
		if isSourceOf(player, store, key) then
			return player
		end
	end
	return nil
end

local function createKeyedTarget(run: Types.DrillRun, store: Types.TracedStore, key: string): Types.CallTarget
	local player = Jobs.findPlayerByKey(run, key)
	local owner = if store.kind ~= "dataStore"
		then nil
		elseif player and isSourceOf(player, store, key) then player
		else findSourceOwner(run, store, key)
	return {
		key = key,
		fields = `{store.fields},"key":"{Hash.computeSalted(key, run.hashes)}"`,
		player = owner or player,
		isSource = owner ~= nil,
		chains = {},
	}
end

-- `slot` distinguishes calls that have no key, such as each job's AddAsync.
function Calls.getTarget(run: Types.DrillRun, store: Types.TracedStore, key: any, slot: string?): Types.CallTarget
	local targets = run.targets[store]
	if not targets then
		targets = {}
		run.targets[store] = targets
	end
	local index: string = if key == nil then slot or "" elseif type(key) == "string" then key else tostring(key)
	local target = targets[index]
	if not target then
		target = if key == nil
			then { fields = store.fields, isSource = false, chains = {} }
			else createKeyedTarget(run, store, index)
		targets[index] = target
	end
	return target
end

function Calls.new(
	run: Types.DrillRun,
	store: Types.TracedStore,
	op: string,
	target: Types.CallTarget,
	job: Types.DrillJob?
): Types.StoreCall
	local owner = job or run.jobsByThread[coroutine.running()]
	local isWrite = WRITES[op] == true
	return {
		store = store,
		op = op,
		target = target,
		job = owner,
		player = target.player or (owner and owner.player),
		isWrite = isWrite,
		isPoll = not isWrite and target.key == nil,
		attempt = 1,
		-- Listed so that the table is not rehashed when they are assigned.
		ttl = nil,
	}
end

-- Wraps an UpdateAsync callback, to count its runs and record the last run's effect on the source.
function Calls.wrapTransform(run: Types.DrillRun, call: Types.StoreCall, transform: any): any
	if type(transform) ~= "function" then
		return transform
	end
	local player = if call.target.isSource then call.player else nil
	local function recordResult(value: any, ...: any): ...any
		call.cancelled = value == nil
		if call.store.library then
			call.written = value
		end
		call.totalAfter = if player and value ~= nil then SourceOfTruth.computeTotal(run, player, value) else nil
		return value, ...
	end
	return function(old: any, ...: any): ...any
		call.transformRunCount = (call.transformRunCount or 0) + 1
		-- A transform that throws writes nothing, whatever an earlier run returned.
		call.cancelled, call.totalAfter, call.written = true, nil, nil
		call.totalBefore = player and SourceOfTruth.computeTotal(run, player, old)
		return recordResult((transform :: any)(old, ...))
	end
end

local function appendNumber(list: string, number: number): string
	return if list == "" then tostring(number) else `{list},{number}`
end

local function formatEffectFields(player: Types.DrillPlayer, before: number, after: number): string
	local includedJobs = ""
	local exactMatch = nil
	for _, job in player.jobs do
		local amount = job.payload.amount
		if amount == after - before then
			exactMatch = job
		end
		if (after < 0 or after >= amount) and Jobs.countApplications(after, job) > 0 then
			includedJobs = appendNumber(includedJobs, job.number)
		end
	end
	if exactMatch then
		return `,"adds":[{exactMatch.number}],"holds":[{includedJobs}]`
	end
	local addedJobs = ""
	for _, job in player.jobs do
		if Jobs.countApplications(after, job) > Jobs.countApplications(before, job) then
			addedJobs = appendNumber(addedJobs, job.number)
		end
	end
	return `,"adds":[{addedJobs}],"holds":[{includedJobs}]`
end

local probeName = script.Parent:GetFullName() .. "."
local locationFieldsByScript: { [string]: string | false } = { ["[C]"] = false }

-- Returns the trace fields for the script and line of the nearest caller outside the probe.
local function formatCallerLocation(): string
	-- The stack holds at least finishCall, perform, the method and its wrapper, even if this function is inlined.
	for level = 5, 13 do
		local name, line = debug.info(level, "sl")
		if not name then
			break
		end
		if locationFieldsByScript[name] == nil then
			local isProbe = string.find(name, probeName, 1, true) ~= nil
			locationFieldsByScript[name] = not isProbe
				and `,"script":{Text.quote(string.match(name, "[^.]*$") or name, 60)},"line":`
		end
		local fields = locationFieldsByScript[name]
		if fields then
			return `{fields}{line}`
		end
	end
	return ""
end

local function formatRetryFields(call: Types.StoreCall): string
	local wait = math.round((call.wait or 0) * 1000)
	local age = math.round((call.age or 0) * 1000)
	return `,"attempt":{call.attempt},"wait":{wait},"age":{age}`
end

local function recordCall(
	run: Types.DrillRun,
	call: Types.StoreCall,
	startedAt: number,
	errorKind: string?,
	injected: string?
)
	local player, job, totalAfter = call.player, call.job, call.totalAfter
	local isRetry = call.attempt > 1
	local details = ""
	local library = call.store.library
	if library and not Libraries.isGameRetry(call) then
		details = `,"library":"{library}"`
	end
	if isRetry then
		details ..= formatRetryFields(call)
	end
	if call.ttl then
		details = `{details},"ttl":{call.ttl}`
	end
	local runCount = call.transformRunCount
	if runCount and (runCount > 1 or call.cancelled) then
		details = `{details},"runs":{runCount}{if call.cancelled then ',"cancelled":true' else ""}`
	end
	if totalAfter and player and (errorKind == nil or errorKind == "unknown") then
		details ..= formatEffectFields(player, call.totalBefore or player.total, totalAfter)
		if not errorKind then
			player.total = totalAfter
		end
	end
	if errorKind then
		details = `{details},"error":"{errorKind}"`
		-- A failed ReadAsync may still have made its items invisible, so it counts as activity.
		if player or (call.op == "ReadAsync" and errorKind == "unknown") then
			run.localState.activity += 1
		end
	elseif totalAfter and player and totalAfter ~= call.totalBefore then
		run.localState.activity += 1
	end
	if injected then
		details = `{details},"injected":"{injected}"`
	end
	if errorKind or totalAfter or isRetry then
		details ..= formatCallerLocation()
	end
	local owner = if not player then "" elseif job and job.player == player then job.fields else player.fields
	Trace.emitCall(run, call, startedAt, owner, details)
end

local function finishCall(
	run: Types.DrillRun,
	call: Types.StoreCall,
	startedAt: number,
	injected: string?,
	ok: boolean,
	...: any
): ...any
	local thrown, errorKind
	if not ok then
		thrown = ...
		errorKind = if injected then "throttled" else Errors.classify(thrown)
	elseif not injected then
		local after = run.faults.after
		if after and after(call) then
			thrown, errorKind, injected = Errors.formatUnknownOutcome(call), "unknown", "afterCommit"
		end
	end
	if call.player then
		run.inFlightCount -= 1
	end
	if errorKind or call.chain then
		Retries.finish(run, call, errorKind ~= nil and not run.faults.cacheDown)
	end
	recordCall(run, call, startedAt, errorKind, injected)
	if call.written and not errorKind then
		Libraries.recordSuccess(call)
	end
	if run.closing and not call.isPoll then
		Trace.flushIfClosing(run)
	end
	if errorKind then
		error(thrown, 0)
	end
	return ...
end

function Calls.perform(run: Types.DrillRun, call: Types.StoreCall, ...: any): ...any
	local startedAt = os.clock()
	local op = call.op
	if call.target.chains[op] then
		Retries.begin(run, call)
	end
	if call.player then
		run.inFlightCount += 1
	end
	local before = run.faults.before
	if before then
		local fault = before(call)
		if fault == "refuse" then
			-- The real services always yield, and a retry loop without a delay depends on that.
			task.wait(REJECTION_DELAY_SECONDS)
			return finishCall(run, call, startedAt, "refused", false, Errors.formatThrottled(call))
		elseif fault == "skip" then
			return finishCall(run, call, startedAt, "skipped", true)
		end
	end
	local real = call.store.real
	return finishCall(run, call, startedAt, nil, pcall(real[op], real, ...))
end

-- Returns a proxy that has `methods` and forwards every other member to `real`.
function Calls.createProxy(real: any, methods: { [string]: any }): any
	return setmetatable(methods, {
		__index = function(_, member: string): any
			local value = real[member]
			if type(value) ~= "function" then
				return value
			end
			return function(_, ...: any): ...any
				return (value :: any)(real, ...)
			end
		end,
		__tostring = function(): string
			return tostring(real)
		end,
	})
end

export type Method = (run: Types.DrillRun, store: Types.TracedStore, op: string, ...any) -> ...any

-- Wraps `store`. Outside a drill, each method calls the real store directly.
function Calls.createTracedStore(store: Types.TracedStore, methods: { [string]: Method }): any
	local real = store.real
	local wrapped = {}
	for op, method in methods do
		wrapped[op] = function(_, ...: any): ...any
			local run = Trace.current
			if run then
				return method(run, store, op, ...)
			end
			return real[op](real, ...)
		end
	end
	return Calls.createProxy(real, wrapped)
end

function Calls.performKeyed(run: Types.DrillRun, store: Types.TracedStore, op: string, key: any, ...: any): ...any
	return Calls.perform(run, Calls.new(run, store, op, Calls.getTarget(run, store, key)), key, ...)
end

function Calls.performKeyless(run: Types.DrillRun, store: Types.TracedStore, op: string, ...: any): ...any
	return Calls.perform(run, Calls.new(run, store, op, Calls.getTarget(run, store)), ...)
end

return Calls
