--!strict
-- Reports DataStore and MemoryStore calls to a workload. The store methods are wrapped only once an observer is set.
local Scheduler = require("../runtime/Scheduler")
local Simulation = require("../runtime/Simulation")
local Types = require("../runtime/Types")

export type StoreKind = "dataStore" | "orderedDataStore" | "hashMap" | "sortedMap" | "queue"

--- The fields that every store object has.
export type Store = { _server: Types.Server, _kind: StoreKind, _name: string, _scope: string? }

export type StoreCall = {
	server: Types.Server,
	storeKind: StoreKind,
	storeName: string,
	scope: string?,
	operation: string,
	key: string?,
	--- The innermost frame of the creator's code.
	script: string?,
	line: number?,
	startedAt: number,
	outcome: "pending" | "ok" | "error",
	errorText: string?,
	hasCommitted: boolean,
	--- The store's own copy, which must not be mutated. It is nil after a removal.
	committedValue: unknown,
}

--- Each callback receives the same record for one call, and must not yield.
export type Observer = {
	onStart: ((StoreCall) -> ())?,
	--- A write took effect. The call may still throw, or its server may stop.
	onCommit: ((StoreCall) -> ())?,
	--- The call returned or threw. It is not called if the server stops first.
	onFinish: ((StoreCall) -> ())?,
}

type Method = (...any) -> ...any
type Registration = { methods: { [string]: Method }, operation: string, isKeyed: boolean }

local StoreObserver = {}

local observer: Observer? = nil
local registrations: { Registration } = {}
local callsByThread: { [thread]: StoreCall } = {}

local function notify(callback: ((StoreCall) -> ())?, call: StoreCall)
	if callback then
		callback(call)
	end
end

local function finishCall(call: StoreCall, ok: boolean, ...: any): ...any
	callsByThread[coroutine.running()] = nil
	call.outcome = if ok then "ok" else "error"
	call.errorText = if ok then nil else tostring((...))
	notify(observer and observer.onFinish, call)
	if not ok then
		error((...), 0)
	end
	return ...
end

--- The keys of BatchGetAsync are joined with commas.
local function formatKey(key: unknown): string?
	if type(key) ~= "table" then
		return if key == nil then nil else tostring(key)
	end
	local keys = {}
	for index, item in ipairs(key :: { unknown }) do
		keys[index] = tostring(item)
	end
	return table.concat(keys, ",")
end

local function wrapMethod(registration: Registration)
	local method = registration.methods[registration.operation]
	registration.methods[registration.operation] = function(store: Store, ...: any): ...any
		if type(store) ~= "table" or rawget(store :: any, "_kind") == nil then
			error(`Expected ':' not '.' calling member function {registration.operation}`, 2)
		end
		local thread, key = coroutine.running(), ...
		local script, line = Simulation.findSourceLocation(thread)
		local call: StoreCall = {
			server = store._server,
			storeKind = store._kind,
			storeName = store._name,
			scope = rawget(store :: any, "_scope"),
			operation = registration.operation,
			key = if registration.isKeyed then formatKey(key) else nil,
			script = script,
			line = line,
			startedAt = Scheduler.now,
			outcome = "pending",
			hasCommitted = false,
			committedValue = nil,
		}
		callsByThread[thread] = call
		notify(observer and observer.onStart, call)
		return finishCall(call, pcall(method, store, ...))
	end
end

--- Makes the named methods of a store class observable. The first argument of a keyed operation is its key.
function StoreObserver.registerMethods(methods: any, keyedOperations: { string }, keylessOperations: { string })
	for _, operation in keyedOperations do
		table.insert(registrations, { methods = methods, operation = operation, isKeyed = true })
	end
	for _, operation in keylessOperations do
		table.insert(registrations, { methods = methods, operation = operation, isKeyed = false })
	end
end

--- Replaces the observer. Call it before game code runs, since a script may keep a reference to a method.
function StoreObserver.setObserver(newObserver: Observer)
	if observer == nil then
		for _, registration in registrations do
			wrapMethod(registration)
		end
	end
	observer = newObserver
end

--- Called by a store when the running thread's write takes effect.
function StoreObserver.recordCommit(value: unknown)
	local call = observer and callsByThread[coroutine.running()]
	if observer and call then
		call.hasCommitted, call.committedValue = true, value
		notify(observer.onCommit, call)
	end
end

return StoreObserver
