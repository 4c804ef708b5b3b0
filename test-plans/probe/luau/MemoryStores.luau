--!strict
-- The MemoryStoreService proxy that the game uses in a test experience.

local Calls = require(script.Parent.Calls)
local Jobs = require(script.Parent.Jobs)
local Limits = require(script.Parent.Limits)
local Progress = require(script.Parent.Progress)
local StoreRegistry = require(script.Parent.StoreRegistry)
local Trace = require(script.Parent.Trace)
local Types = require(script.Parent.Types)

local MemoryStoreService = game:GetService("MemoryStoreService")

local function toFiniteNumber(value: any): number?
	return if type(value) == "number" and math.abs(value) < math.huge then value else nil
end

local mapMethods: { [string]: Calls.Method } = {
	GetAsync = Calls.performKeyed,
	RemoveAsync = Calls.performKeyed,
	GetSizeAsync = Calls.performKeyless,
	ListItemsAsync = Calls.performKeyless,
}

function mapMethods.SetAsync(run, store, op, key, value, expiration, ...)
	local call = Calls.new(run, store, op, Calls.getTarget(run, store, key))
	call.ttl = toFiniteNumber(expiration)
	return Calls.perform(run, call, key, value, expiration, ...)
end

function mapMethods.UpdateAsync(run, store, op, key, transform, expiration)
	local call = Calls.new(run, store, op, Calls.getTarget(run, store, key))
	call.ttl = toFiniteNumber(expiration)
	return Calls.perform(run, call, key, Calls.wrapTransform(run, call, transform), expiration)
end

function mapMethods.GetRangeAsync(run, store, op, ...)
	local items = Calls.performKeyless(run, store, op, ...)
	-- Another server may have written these; the TTL drill must be able to expire them.
	for _, item in items do
		Calls.getTarget(run, store, item.key)
	end
	return items
end

local queueMethods: { [string]: Calls.Method } = { GetSizeAsync = Calls.performKeyless }

function queueMethods.AddAsync(run, store, op, value, expiration, ...)
	local job = Jobs.findInValue(run, value)[1]
	local call = Calls.new(run, store, op, Calls.getTarget(run, store, nil, job and job.payload.id), job)
	call.ttl = toFiniteNumber(expiration)
	return Calls.perform(run, call, value, expiration, ...)
end

local function acknowledgeAll(run: Types.DrillRun, jobs: { Types.DrillJob }, ...: any): ...any
	for _, job in jobs do
		Progress.recordAcknowledgment(run, job, "removal")
	end
	Trace.flushIfClosing(run)
	return ...
end

function queueMethods.RemoveAsync(run, store, op, id)
	local jobs = run.jobsByReadId[id] or {}
	local call = Calls.new(run, store, op, Calls.getTarget(run, store, nil, tostring(id)), jobs[1])
	return acknowledgeAll(run, jobs, Calls.perform(run, call, id))
end

-- A read can start before a drill and return during it, so `Trace.current` is read again.
local function recordDeliveries(items: any, id: any): (any, any)
	local run = Trace.current
	if run and type(items) == "table" and id ~= nil then
		local delivered = {}
		for _, item in items do
			for _, job in Jobs.findInValue(run, item) do
				table.insert(delivered, job)
				Progress.recordDispatch(run, "deliver", job)
			end
		end
		run.jobsByReadId[id] = delivered
	end
	return items, id
end

local function readAsync(store: Types.TracedStore, count: number, ...: any): (any, any)
	local run = Trace.current
	if not run then
		return recordDeliveries(store.real:ReadAsync(count, ...))
	end
	local allOrNothing = ...
	local readCount = if run.faults.readOneAtATime and not allOrNothing then 1 else count
	return recordDeliveries(Calls.performKeyless(run, store, "ReadAsync", readCount, ...))
end

local proxies = {}

local function getProxy(kind: any, name: any, real: any, invisibility: number?): any
	local id = `{kind}/{name}/{invisibility}`
	if not proxies[id] then
		local store: Types.TracedStore =
			{ kind = kind, name = tostring(name), real = real, invisibility = invisibility, fields = "" }
		StoreRegistry.register(store)
		proxies[id] = Calls.createTracedStore(store, if kind == "queue" then queueMethods else mapMethods)
		if kind == "queue" then
			proxies[id].ReadAsync = function(_, ...: any)
				return readAsync(store, ...)
			end
		end
	end
	return proxies[id]
end

return Calls.createProxy(MemoryStoreService, {
	GetHashMap = function(_, name: string)
		return getProxy("hashMap", name, MemoryStoreService:GetHashMap(StoreRegistry.addPrefix(name)))
	end,
	GetSortedMap = function(_, name: string)
		return getProxy("sortedMap", name, MemoryStoreService:GetSortedMap(StoreRegistry.addPrefix(name)))
	end,
	GetQueue = function(_, name: string, invisibilityTimeout: number?)
		local timeout = invisibilityTimeout or Limits.defaultInvisibility
		return getProxy(
			"queue",
			name,
			MemoryStoreService:GetQueue(StoreRegistry.addPrefix(name), timeout),
			toFiniteNumber(timeout)
		)
	end,
}) :: MemoryStoreService
