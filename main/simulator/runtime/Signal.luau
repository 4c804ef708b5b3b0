--!strict
-- RBXScriptSignal and RBXScriptConnection, with immediate or deferred handlers.
local Class = require("./Class")
local Scheduler = require("./Scheduler")
local Simulation = require("./Simulation")
local Types = require("./Types")

export type Signal = Types.Signal
export type Connection = Types.Connection
type Handler = (...any) -> ()

--- How deeply the handlers of one signal may fire it again.
local MAX_REENTRANCY_DEPTH = 10
--- By name and value of Enum.SignalBehavior. Default is documented as equivalent to Immediate.
local IS_DEFERRED_BY_BEHAVIOR: { [string | number]: boolean } =
	{ Default = false, Immediate = false, Deferred = true, [0] = false, [1] = false, [2] = true }

local SignalMethods, createSignal = Class.new("RBXScriptSignal", "RBXScriptSignal")
local ConnectionMethods, createConnection = Class.new("RBXScriptConnection", "RBXScriptConnection")

local Signals = {}

function ConnectionMethods.Disconnect(self: Connection)
	self._isCanceled = true
	if self.Connected then
		self.Connected, self.connected = false, false
		-- A copy, because the signal may be firing.
		local remaining = table.clone(self._signal._connections)
		table.remove(remaining, table.find(remaining, self))
		self._signal._connections = remaining
	end
end

local function connect(signal: Signal, handler: Handler): Connection
	if type(handler) ~= "function" then
		error("Attempt to connect failed: Passed value is not a function", 3)
	end
	local connection: Connection = createConnection({
		Connected = true,
		connected = true,
		_signal = signal,
		_handler = handler,
		_isCanceled = false,
	})
	table.insert(signal._connections, connection)
	if signal._onConnect then
		signal._onConnect()
	end
	return connection
end

function SignalMethods.Connect(self: Signal, handler: Handler): Connection
	return connect(self, handler)
end

function SignalMethods.Once(self: Signal, handler: Handler): Connection
	local connection: Connection? = nil
	local function invokeOnce(...: any)
		-- `connection` is nil if the signal's onConnect hook fires it.
		for _, candidate in if connection then { connection } else self._connections do
			if candidate._handler == invokeOnce then
				candidate:Disconnect()
			end
		end
		handler(...)
	end
	connection = connect(self, if type(handler) == "function" then invokeOnce else handler)
	return connection :: Connection
end

function SignalMethods.Wait(self: Signal): ...any
	local thread = coroutine.running()
	self:Once(function(...)
		if coroutine.status(thread) == "suspended" then
			Scheduler.resume(self._server, thread, ...)
		else
			Scheduler.defer(self._server, thread, table.pack(...))
		end
	end)
	return coroutine.yield()
end

SignalMethods.ConnectParallel = SignalMethods.Connect
SignalMethods.connect, SignalMethods.wait = SignalMethods.Connect, SignalMethods.Wait
ConnectionMethods.disconnect = ConnectionMethods.Disconnect

function Signals.new(server: Types.Server, onConnect: (() -> ())?): Signal
	return createSignal({ _server = server, _connections = {}, _onConnect = onConnect or false })
end

function Signals.hasListeners(signal: Signal): boolean
	return #signal._connections > 0
end

function Signals.getConnections(signal: Signal): { Connection }
	return table.clone(signal._connections)
end

--- Disconnects as Destroy does: invocations that are already deferred still run.
function Signals.disconnectAll(signal: Signal)
	for _, connection in signal._connections do
		connection.Connected, connection.connected = false, false
	end
	signal._connections = {}
end

--- Follows the project's Workspace.SignalBehavior, or else the seed.
function Signals.isDeferred(server: Types.Server): boolean
	if server.hasDeferredSignals == nil and Simulation.settings then
		local node = server.workspace._node
		local behavior = node and node.properties and node.properties.SignalBehavior
		local isDeferred: boolean? =
			IS_DEFERRED_BY_BEHAVIOR[if type(behavior) == "table" then behavior.value else behavior]
		if isDeferred == nil then
			isDeferred = Simulation.pickBehavior("deferredSignals", { false, true })
		end
		server.hasDeferredSignals = isDeferred
	end
	return server.hasDeferredSignals == true
end

--- The signals whose deferred handlers led to the running one, innermost first.
type Cause = { signal: Signal, outer: Cause? }
local currentCause: Cause? = nil

local function invokeDeferred(connection: Connection, cause: Cause, ...: any)
	if not connection._isCanceled then
		currentCause = cause
		Scheduler.spawn(connection._signal._server, connection._handler, ...)
		currentCause = nil
	end
end

local function deferInvocation(connection: Connection, ...: any)
	local signal, depth, cause = connection._signal, 0, currentCause
	while cause do
		depth += if cause.signal == signal then 1 else 0
		cause = cause.outer
	end
	if depth >= MAX_REENTRANCY_DEPTH then
		signal._server:reportError("Maximum event re-entrancy depth exceeded", nil)
	else
		local arguments = table.pack(connection, { signal = signal, outer = currentCause } :: any, ...)
		Scheduler.defer(signal._server, invokeDeferred :: any, arguments)
	end
end

--- Deferred handlers run in the order of connection, and immediate ones in reverse.
function Signals.fire(signal: Signal, ...: any)
	local connections, server = signal._connections, signal._server
	if #connections == 0 then
		return
	elseif Signals.isDeferred(server) then
		for _, connection in connections do
			deferInvocation(connection, ...)
		end
		return
	end
	for index = #connections, 1, -1 do
		local connection = connections[index]
		if connection.Connected then
			Scheduler.spawn(server, connection._handler, ...)
		end
	end
end

--- Like `fire`, but calls `getArguments` for each handler.
function Signals.fireEach(signal: Signal, getArguments: () -> ...any)
	local connections, server = signal._connections, signal._server
	if #connections > 0 and Signals.isDeferred(server) then
		for _, connection in connections do
			deferInvocation(connection, getArguments())
		end
		return
	end
	for index = #connections, 1, -1 do
		local connection = connections[index]
		if connection.Connected then
			Scheduler.spawn(server, connection._handler, getArguments())
		end
	end
end

--- Runs the handlers now, in the order of connection, whatever the signal behavior.
function Signals.fireImmediate(signal: Signal, ...: any)
	local connections = signal._connections
	for index = 1, #connections do
		local connection = connections[index]
		if connection.Connected then
			Scheduler.spawn(signal._server, connection._handler, ...)
		end
	end
end

--- Calls `callback` once the handlers of all signals fired so far have started.
function Signals.afterHandlers(server: Types.Server, callback: () -> ...any)
	if Signals.isDeferred(server) then
		Scheduler.defer(server, callback :: (...any) -> ...any)
	else
		callback()
	end
end

return Signals
