--!strict
-- One game server: its DataModel, its output, and how it starts and stops.
local Enums = require("./Enums")
local Host = require("./Host")
local Instances = require("./Instances")
local Prng = require("./Prng")
local Scheduler = require("./Scheduler")
local Scripts = require("./instances/Scripts")
local Signals = require("./Signal")
local Simulation = require("./Simulation")
local Types = require("./Types")

export type Server = Types.Server
type Hook = (Server, ...any) -> ()

local Server = {}
Server.__index = Server
Server.startScripts = Scripts.startAll

--- Returns a function that registers a hook, and one that calls all registered hooks.
local function createHookList(): ((Hook) -> (), Hook)
	local hooks: { Hook } = {}
	local function addHook(hook: Hook)
		table.insert(hooks, hook)
	end
	local function runHooks(server: Server, ...: any)
		for _, hook in hooks do
			hook(server, ...)
		end
	end
	return addHook, runHooks
end

local onCreate, runCreateHooks = createHookList()
local onLog, runLogHooks = createHookList()
local onError, runErrorHooks = createHookList()
local onShutdown, runShutdownHooks = createHookList()
local onStopped, runStoppedHooks = createHookList()
Server.onCreate, Server.onLog, Server.onError = onCreate, onLog, onError
Server.onShutdown, Server.onStopped = onShutdown, onStopped

function Server.new(name: string, isStudio: boolean): Server
	local server: Server = setmetatable({
		name = name,
		isStudio = isStudio,
		stopped = false,
		closing = false,
		startedAt = Scheduler.now,
		clockOffset = 0,
		callCounts = {},
		services = {},
		instancesByNodeId = {},
		modules = {},
		closeCallbacks = {},
		stubs = {},
		players = {},
		_G = {},
		shared = {},
	}, Server) :: any
	local game = Instances.fromNode(server, { id = 0, name = "Game", className = "DataModel" })
	game.GameId, game.PlaceId = Simulation.experience.gameId, Simulation.experience.placeId
	server.game = game
	server.workspace = Instances.getService(server, "Workspace")
	table.insert(Simulation.servers, server)
	runCreateHooks(server)
	return server
end

--- Initializes the state that depends on the seed.
function Server.seed(self: Server)
	self.prng = Prng.new(Simulation.settings.seed, `server {self.name}`)
	self.latency = Prng.new(Simulation.settings.seed, `latency {self.name}`)
	self.clockOffset = Prng.integer(self.prng, 1000, 90000)
	self.game.JobId = if self.isStudio then "" else self:newGuid()
end

--- Returns the most recently started server named `name`.
function Server.named(name: string): Server
	for index = #Simulation.servers, 1, -1 do
		if Simulation.servers[index].name == name then
			return Simulation.servers[index]
		end
	end
	error(`There is no server named {name}`)
end

local guidCount = 0

function Server.newGuid(self: Server): string
	guidCount += 1
	local first, second = self.prng() * 2 ^ 32, self.prng() * 2 ^ 28
	return string.format("%08x-%04x-4%03x-8000-%012x", first, second // 4096, second % 4096, guidCount)
end

function Server.log(self: Server, level: "print" | "warn" | "error", text: string)
	if self.stopped then
		return
	end
	if Simulation.isOutputRecorded then
		Host.writeOutput(self.name, Scheduler.now, level, text)
	end
	runLogHooks(self, level, text)
end

--- Reports an error that no pcall caught. As in Roblox, it ends only its own thread.
function Server.reportError(self: Server, problem: unknown, thread: thread?)
	local text = tostring(problem)
	self.firstError = self.firstError or text
	Host.reportUncaughtError(text, Simulation.findSourceLocation(thread or coroutine.running()))
	self:log("error", text)
	runErrorHooks(self, text, thread)
end

local function stopServer(server: Server, how: "crash" | "shutdown")
	if not server.stopped then
		if server.onStop then
			Scheduler.spawn(server, server.onStop, how)
		end
		server.stopped = true
		runStoppedHooks(server)
	end
end

function Server.crash(self: Server)
	stopServer(self, "crash")
end

--- Players leave and BindToClose callbacks run concurrently, until the last callback returns or the timeout expires.
function Server.shutDown(self: Server)
	if self.stopped or self.closing then
		return
	end
	self.closing = true
	local function stop()
		stopServer(self, "shutdown")
	end
	Scheduler.after(Simulation.limits.bindToClose.seconds, self, stop)
	local callbacks = table.clone(self.closeCallbacks)
	table.insert(callbacks, Instances.getStoredProperty(self.game, "OnClose"))
	local pendingCount = #callbacks + 1
	local function finishCallback()
		pendingCount -= 1
		if pendingCount == 0 then
			Scheduler.after(0, self, stop)
		end
	end
	local function startCallbacks()
		for _, callback in callbacks do
			Scheduler.spawn(self, function()
				local ok, problem = pcall(callback, Enums.findItem("CloseReason", "DeveloperShutdown"))
				if not ok then
					self:reportError(problem, nil)
				end
				finishCallback()
			end)
		end
		finishCallback()
	end
	if Simulation.pickBehavior("playersLeaveFirst", { true, false }) then
		runShutdownHooks(self)
		Signals.afterHandlers(self, startCallbacks)
	else
		startCallbacks()
		runShutdownHooks(self)
	end
end

return Server
