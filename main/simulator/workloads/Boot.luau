--!strict
-- Runs a whole game with no faults: one server starts, one player joins, stays and leaves, and the server shuts down.
-- The records that it writes are typed in runner/boot-records.ts.
local ClientActions = require("./ClientActions")
local Host = require("../runtime/Host")
local Instances = require("../runtime/Instances")
local Json = require("../runtime/Json")
local Modules = require("../runtime/Modules")
local Players = require("../roblox/Players")
local Scheduler = require("../runtime/Scheduler")
local Server = require("../runtime/Server")
local Simulation = require("../runtime/Simulation")
local StoreObserver = require("../roblox/StoreObserver")
local Types = require("../runtime/Types")
local Workload = require("./Workload")

type Request = { userId: number, useClientActions: boolean }
type Phase = "startup" | "session" | "leave" | "shutdown"
type CallStart = { index: number, phase: Phase }

local STARTUP_SECONDS = 15
local LOAD_SECONDS = 20
local PLAY_SECONDS = 20
--- Long enough for a delayed or retried save, so that it is not attributed to the shutdown.
local LEAVE_SECONDS = 20
local MAX_PLACEHOLDER_WAIT_SECONDS = 120
local MAX_RECORDED_ERROR_COUNT = 100

local phase: Phase = "startup"
local isActive = false
local isFinished = false
local recordedErrors: { [string]: boolean } = {}
local recordedErrorCount = 0
local startedCallCount = 0
local pendingCalls: { [StoreObserver.StoreCall]: CallStart } = {}

local function writeRecord(record: { [string]: unknown })
	Host.writeRecord(Json.encode(record))
end

--- Game strings may be invalid UTF-8, which JSON cannot hold.
local function toValidText(text: string?): string?
	return if text and not utf8.len(text) then (string.gsub(text, "[\128-\255]", "?")) else text
end

local function recordCall(call: StoreObserver.StoreCall)
	local start = pendingCalls[call]
	pendingCalls[call] = nil
	writeRecord({
		type = "call",
		index = start.index,
		phase = start.phase,
		storeKind = call.storeKind,
		storeName = toValidText(call.storeName),
		scope = toValidText(call.scope),
		operation = call.operation,
		key = toValidText(call.key),
		script = call.script,
		line = call.line,
		outcome = call.outcome,
		errorText = toValidText(call.errorText),
		hasStoredValue = call.hasCommitted and call.committedValue ~= nil,
	})
end

local function trackCall(call: StoreObserver.StoreCall)
	startedCallCount += 1
	pendingCalls[call] = { index = startedCallCount, phase = phase }
end

local function recordPendingCalls()
	local calls = {}
	for call in pendingCalls do
		table.insert(calls, call)
	end
	table.sort(calls, function(first, second)
		return pendingCalls[first].index < pendingCalls[second].index
	end)
	for _, call in calls do
		recordCall(call)
	end
end

Server.onError(function(_server: Types.Server, text: string, thread: thread?)
	if not isActive or recordedErrors[text] or recordedErrorCount >= MAX_RECORDED_ERROR_COUNT then
		return
	end
	recordedErrors[text] = true
	recordedErrorCount += 1
	local script, line = Simulation.findSourceLocation(thread or coroutine.running())
	writeRecord({ type = "error", phase = phase, text = toValidText(text), script = script, line = line })
end)

Server.onStopped(function()
	if isActive then
		recordPendingCalls()
		isFinished, Scheduler.paused = true, true
	end
end)

local function loadStubs(server: Types.Server, path: { string })
	local module = server.game
	for _, name in path do
		module = assert(Instances.findChild(module, name))
	end
	local ok, stubs = pcall(Modules.require, module)
	if not ok or type(stubs) ~= "table" then
		Host.reportProblem("invalidStubs", server.firstError or "Expected a table as its return value")
	end
	server.stubs = stubs
	for name in stubs do
		Host.reportStub(tostring(name))
	end
end

local function startScripts(server: Types.Server)
	server:startScripts(function(script: Types.Instance)
		writeRecord({ type = "script", fullName = toValidText(Instances.getFullName(script)) })
		return true
	end)
end

--- A WaitForChild that ends in a placeholder takes virtual time that it does not take in the real place.
local function waitForPlaceholders(server: Types.Server)
	local deadline = Scheduler.now + MAX_PLACEHOLDER_WAIT_SECONDS
	while Instances.countPendingWaits(server) > 0 and Scheduler.now < deadline do
		Scheduler.sleep(STARTUP_SECONDS)
	end
end

local function runSession(server: Types.Server, request: Request)
	local stubsPath = Simulation.entryModulePaths.stubs
	if stubsPath then
		loadStubs(server, stubsPath)
	end
	startScripts(server)
	Scheduler.sleep(STARTUP_SECONDS)
	waitForPlaceholders(server)

	phase = "session"
	Players.join(server, request.userId)
	Scheduler.sleep(LOAD_SECONDS)
	waitForPlaceholders(server)
	if request.useClientActions then
		ClientActions.performAll(server, request.userId)
	end
	Scheduler.sleep(PLAY_SECONDS)

	local kickMessage = Players.getKickMessage(server, request.userId)
	if kickMessage then
		writeRecord({ type = "kick", message = toValidText(kickMessage) })
	end
	phase = "leave"
	Players.leave(server, request.userId)
	Scheduler.sleep(LEAVE_SECONDS)

	phase = "shutdown"
	server:shutDown()
end

local Boot: Workload.Workload = {
	assemble = function(roster: { string })
		Server.new(roster[1], false)
	end,
	start = function(request: Request)
		local server = Simulation.servers[1]
		isActive = true
		server:seed()
		StoreObserver.setObserver({ onStart = trackCall, onFinish = recordCall })
		local thread = coroutine.create(function()
			runSession(server, request)
		end)
		Scheduler.after(0, server, thread)
	end,
	isFinished = function(): boolean
		return isFinished
	end,
	flush = function() end,
}

return Boot
