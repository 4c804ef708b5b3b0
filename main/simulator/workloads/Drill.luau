--!strict
-- The drill workload: starts the probe on each server, serves as its transport, and collects its trace.
local Classes = require("../runtime/instances/Classes")
local Faults = require("../faults/Faults")
local Host = require("../runtime/Host")
local Modules = require("../runtime/Modules")
local Players = require("../roblox/Players")
local Project = require("../runtime/Project")
local Scheduler = require("../runtime/Scheduler")
local Server = require("../runtime/Server")
local Simulation = require("../runtime/Simulation")
local Types = require("../runtime/Types")

-- The parts of the probe's types (test-plans/probe/luau/Types.luau) that this workload uses.
type PeerState = { phase: string }
type DrillRequest = { drill: string, server: string? }
type Adapter = { start: unknown, join: unknown, leave: unknown }
type Transport = {
	write: (line: string) -> (),
	publishState: (peerState: PeerState) -> (),
	getPeerState: (serverName: string) -> PeerState?,
	waitForStateChange: (timeoutSeconds: number) -> (),
	close: () -> (),
	setPresence: (userId: number, isPresent: boolean) -> (),
}
type Rehearsal = { stop: (how: "crash" | "shutdown") -> (), fault: (name: string) -> () }
type Probe = { rehearse: (Adapter, DrillRequest, Transport) -> Rehearsal }

type StateWaiter = { server: Types.Server, thread: thread }

local MAX_BATCH_LINE_COUNT = 1000
local ADAPTER_LOAD_TIMEOUT_SECONDS = 30
-- These drills observe retries to their end, which a stopped server would prevent.
local OBSERVES_RETRIES = { throttling = true, exitDuringRetry = true }
-- Members that every drill uses. They are resolved before the snapshot, instead of once in each run.
local PRELOADED_MEMBERS: { [string]: { string } } = {
	DataModel = { "FindFirstChildOfClass", "JobId" },
	DataStoreGetOptions = { "ClassName" },
	DataStoreService = { "ClassName", "GetDataStore" },
	MemoryStoreService = { "ClassName", "GetHashMap", "GetQueue", "GetSortedMap" },
	ModuleScript = { "Runner" },
	Player = { "DisplayName", "Parent", "UserId" },
	ServerScriptService = { "Storeproof" },
}

local Drill = { finished = false }
local lines: { string } = {}
local lineCount = 0
local peerStates: { [string]: PeerState } = {}
local stateWaiters: { StateWaiter } = {}

function Drill.isFinished(): boolean
	return Drill.finished
end

function Drill.flush()
	if lineCount > 0 then
		table.insert(lines, "")
		Host.writeTrace(table.concat(lines, "\n"))
		table.clear(lines)
		lineCount = 0
	end
end

--- Enables faults only while a probe is in its faulting phase, so that correct code can settle before the audit, and
--- ends the run once every server is done or stopped.
local function applyPhases()
	local isFaulting, isRunning = false, false
	for _, server in Simulation.servers do
		local peerState = peerStates[server.name]
		local phase = peerState and peerState.phase
		if not server.stopped and phase ~= "done" and phase ~= "stopped" then
			isRunning = true
			isFaulting = isFaulting or phase == "faulting"
		end
	end
	Faults.switch(isFaulting)
	if not isRunning then
		Drill.finished, Scheduler.paused = true, true
	end
end

local function resumeStateWaiters()
	for _, waiter in stateWaiters do
		Scheduler.after(0, waiter.server, waiter.thread)
	end
	table.clear(stateWaiters)
end

local function waitForStateChange(server: Types.Server, timeoutSeconds: number)
	local waiter = { server = server, thread = coroutine.running() }
	table.insert(stateWaiters, waiter)
	Scheduler.after(timeoutSeconds, server, function()
		local index = table.find(stateWaiters, waiter)
		if index then
			table.remove(stateWaiters, index)
			Scheduler.resume(server, waiter.thread)
		end
	end)
	coroutine.yield()
end

local function getEntryModulePaths()
	return (assert(Simulation.entryModulePaths, "A drill needs entryModulePaths"))
end

local function findInstance(server: Types.Server, path: { string }): Types.Instance
	local instance = server.game
	for _, name in path do
		instance = instance:FindFirstChild(name)
	end
	return instance
end

local function createTransport(server: Types.Server, adapter: Adapter): Transport
	-- An adapter's `join` replaces the game's PlayerAdded handler, and its `leave` must still find the Player.
	local joinOptions: Players.JoinOptions = { unannounced = adapter.join ~= nil, deferRemoval = adapter.leave ~= nil }
	return {
		write = function(line)
			if not server.stopped then
				local count = lineCount + 1
				lineCount = count
				lines[count] = line
				if count >= MAX_BATCH_LINE_COUNT then
					Drill.flush()
				end
			end
		end,
		publishState = function(peerState)
			peerStates[server.name] = peerState
			applyPhases()
			resumeStateWaiters()
		end,
		getPeerState = function(serverName)
			return peerStates[serverName]
		end,
		waitForStateChange = function(timeoutSeconds)
			waitForStateChange(server, timeoutSeconds)
		end,
		close = function()
			Scheduler.after(0, server, function()
				server:shutDown()
			end)
		end,
		setPresence = function(userId, isPresent)
			if isPresent then
				Players.join(server, userId, joinOptions)
			else
				Players.leave(server, userId)
			end
		end,
	}
end

--- Loads the adapter, and starts the game's Scripts unless its `start` replaces them. An adapter that is still loading
--- after ADAPTER_LOAD_TIMEOUT_SECONDS is assumed to wait for a Script.
local function loadAdapter(server: Types.Server, probeModule: Types.Instance): Adapter
	local isStartupDecided = false
	local function startScripts()
		if not isStartupDecided then
			isStartupDecided = true
			-- The probe's own Script would start the real transports.
			server:startScripts(function(script)
				return not script:IsDescendantOf(probeModule)
			end)
		end
	end
	Scheduler.after(ADAPTER_LOAD_TIMEOUT_SECONDS, server, startScripts)
	local adapter: Adapter = Modules.require(findInstance(server, assert(getEntryModulePaths().adapter)))
	if type(adapter) == "table" and adapter.start == nil then
		startScripts()
	end
	isStartupDecided = true
	return adapter
end

local function startProbe(server: Types.Server, request: DrillRequest): ...unknown
	local paths = getEntryModulePaths()
	if paths.stubs then
		server.stubs = Modules.require(findInstance(server, paths.stubs))
		for name in server.stubs do
			Host.reportStub(tostring(name))
		end
	end
	local probeModule = findInstance(server, assert(paths.probe))
	local probe: Probe = Modules.require(probeModule)
	local adapter = loadAdapter(server, probeModule)
	local rehearsal = probe.rehearse(adapter, request, createTransport(server, adapter))
	server.onFault = rehearsal.fault
	server.onStop = function(how)
		rehearsal.stop(how)
		Scheduler.after(0, nil, applyPhases)
	end
end

local function startProbeOrAbort(server: Types.Server, request: DrillRequest)
	local ok, thrown = pcall(startProbe, server, request)
	if not ok then
		Host.reportProblem("couldNotStart", server.firstError or tostring(thrown))
	end
end

--- Creates the servers, and loads those of the probe's modules that are compiled. None of this depends on the seed.
function Drill.assemble(roster: { string })
	for _, name in roster do
		local server = Server.new(name, false)
		local probe = findInstance(server, assert(getEntryModulePaths().probe))
		local modules: { Types.Instance } = { probe, table.unpack(probe:GetDescendants()) }
		for _, module in modules do
			if Project.isCompiled((module._node :: Types.Node).id) then
				Scheduler.spawn(server, Modules.require, module)
			end
		end
	end
	for className, memberNames in PRELOADED_MEMBERS do
		for _, memberName in memberNames do
			Classes.findMember(Classes.get(className), memberName)
		end
	end
end

function Drill.start(request: DrillRequest)
	Simulation.requiresCompleteCode = true
	for index, server in Simulation.servers do
		server:seed()
		-- The first server audits, so it must not be stopped.
		server.mayBeStopped = index > 1 and not OBSERVES_RETRIES[request.drill]
		local serverRequest = table.clone(request)
		serverRequest.server = server.name
		Scheduler.after(0, server, function()
			Scheduler.spawn(server, startProbeOrAbort, server, serverRequest)
		end)
	end
end

return Drill
