--!strict
-- RemoteEvent, UnreliableRemoteEvent and RemoteFunction, and the client end that a workload operates.
local Arguments = require("./Arguments")
local InstanceRegistry = require("./InstanceRegistry")
local Instances = require("../runtime/Instances")
local Marshalling = require("./Marshalling")
local Scheduler = require("../runtime/Scheduler")
local Signals = require("../runtime/Signal")
local Simulation = require("../runtime/Simulation")
local Types = require("../runtime/Types")

type Instance = Types.Instance
type Tuple = Marshalling.Tuple

export type ClientMessage = { remote: Instance, time: number, arguments: Tuple }
export type Invocation = { status: "pending" | "returned" | "failed", results: Tuple?, errorMessage: string? }
export type ClientCallback = (player: Instance, ...any) -> ...any

type RemoteState = {
	--- Each function dispatches one client call that arrived before the server had a handler.
	queuedCalls: { () -> () },
	clientCallback: ClientCallback?,
}
type ClientState = { messages: { ClientMessage } }

local MAX_QUEUED_CALLS = 256
--- A game may send a player's whole data on every change, so the history is short.
local MAX_CLIENT_MESSAGES = 64
local ROUND_TRIP_SECONDS = 0.1

local copyForRemote, unpackTuple = Marshalling.copyForRemote, Marshalling.unpackTuple

local Remotes = {}
local handledRemotes = InstanceRegistry.new()

local getRemoteState = Instances.createStateAccessor(function(): RemoteState
	return { queuedCalls = {} }
end)
local getClientState = Instances.createStateAccessor(function(): ClientState
	return { messages = {} }
end)

local function sendToClient(remote: Instance, player: Instance, arguments: Tuple)
	if player.Parent then
		local messages = getClientState(player).messages
		if #messages == MAX_CLIENT_MESSAGES then
			table.remove(messages, 1)
		end
		table.insert(messages, { remote = remote, time = Scheduler.now, arguments = arguments })
	end
end

local function hasServerHandler(remote: Instance): boolean
	if remote.ClassName == "RemoteFunction" then
		return Instances.getStoredProperty(remote, "OnServerInvoke") ~= nil
	end
	return Instances.hasListeners(remote, "OnServerEvent")
end

--- Calls `dispatch` now, or once `remote` has a handler. Returns false if the call is discarded.
local function dispatchOrQueue(remote: Instance, dispatch: () -> ()): boolean
	local queuedCalls = getRemoteState(remote).queuedCalls
	if hasServerHandler(remote) and #queuedCalls == 0 then
		dispatch()
	elseif remote.ClassName == "UnreliableRemoteEvent" or #queuedCalls == MAX_QUEUED_CALLS then
		return false
	else
		table.insert(queuedCalls, dispatch)
	end
	return true
end

local function registerHandler(remote: Instance)
	handledRemotes.add(remote)
	local queuedCalls = getRemoteState(remote).queuedCalls
	if #queuedCalls > 0 then
		Scheduler.after(0, remote._server, function()
			while #queuedCalls > 0 and hasServerHandler(remote) do
				(table.remove(queuedCalls, 1) :: () -> ())()
			end
		end)
	end
end

for _, className in { "RemoteEvent", "UnreliableRemoteEvent" } do
	local RemoteEvent = Instances.define(className)
	Instances.onConnect(className, "OnServerEvent", registerHandler)

	function RemoteEvent.FireClient(self: Instance, player: unknown, ...: unknown)
		sendToClient(self, Arguments.checkPlayer(player, "FireClient"), copyForRemote(...))
	end

	function RemoteEvent.FireAllClients(self: Instance, ...: unknown)
		local arguments = copyForRemote(...)
		for _, player in self._server.players do
			sendToClient(self, player, arguments)
		end
	end

	function RemoteEvent.FireServer()
		error("FireServer can only be called from the client", 2)
	end
end

local RemoteFunction = Instances.define("RemoteFunction")
Instances.defineProperty("RemoteFunction", "OnServerInvoke", { changed = registerHandler })

function RemoteFunction.InvokeClient(self: Instance, target: unknown, ...: unknown): ...unknown
	local player, arguments = Arguments.checkPlayer(target, "InvokeClient"), copyForRemote(...)
	sendToClient(self, player, arguments)
	Scheduler.sleep(ROUND_TRIP_SECONDS)
	if player.Parent == nil then
		error(`Player {player.Name} disconnected during remote call to {Instances.getFullName(self)}`, 2)
	end
	local callback = getRemoteState(self).clientCallback
	if callback == nil then
		Simulation.reportSubstitute("default", "RemoteFunction.InvokeClient")
		return
	end
	return unpackTuple(copyForRemote(callback(player, unpackTuple(arguments))))
end

function RemoteFunction.InvokeServer()
	error("InvokeServer can only be called from the client", 2)
end

--- The remotes of `server` that have a server handler, in the order in which they got their first one.
function Remotes.listHandled(server: Types.Server): { Instance }
	return handledRemotes.list(server.game, hasServerHandler)
end

function Remotes.fireServer(remote: Instance, player: Instance, ...: unknown)
	local arguments = copyForRemote(...)
	dispatchOrQueue(remote, function()
		if player.Parent then
			Signals.fireEach(Instances.getSignal(remote, "OnServerEvent"), function()
				return player, unpackTuple(copyForRemote(unpackTuple(arguments)))
			end)
		end
	end)
end

--- Does not yield. The returned Invocation is updated when the callback returns or throws.
function Remotes.invokeServer(remote: Instance, player: Instance, ...: unknown): Invocation
	local server, arguments = remote._server, copyForRemote(...)
	local invocation: Invocation = { status = "pending" }
	local function runCallback()
		local callback = Instances.getStoredProperty(remote, "OnServerInvoke")
		local results = copyForRemote(callback(player, unpackTuple(arguments)))
		invocation.status, invocation.results = "returned", results
		sendToClient(remote, player, results)
	end
	-- Runs as an xpcall handler, so that the reported source location is that of the error.
	local function recordError(problem: unknown)
		invocation.status, invocation.errorMessage = "failed", tostring(problem)
		server:reportError(problem, coroutine.running())
	end
	local isAccepted = dispatchOrQueue(remote, function()
		if player.Parent then
			Scheduler.spawn(server, xpcall, runCallback, recordError)
		else
			invocation.status, invocation.errorMessage = "failed", "The player left before the call was dispatched"
		end
	end)
	if not isAccepted then
		invocation.status, invocation.errorMessage = "failed", "Remote function invocation queue exhausted"
	end
	return invocation
end

--- The latest MAX_CLIENT_MESSAGES messages that `player` received, oldest first.
function Remotes.getClientMessages(player: Instance): { ClientMessage }
	return table.clone(getClientState(player).messages)
end

function Remotes.setClientCallback(remote: Instance, callback: ClientCallback?)
	getRemoteState(remote).clientCallback = callback
end

return Remotes
