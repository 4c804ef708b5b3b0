--!strict
-- Runs scripts, and implements `require` with one module cache for each server.
local Class = require("./Class")
local Globals = require("./Globals")
local Host = require("./Host")
local Instances = require("./Instances")
local Project = require("./Project")
local Scheduler = require("./Scheduler")
local Simulation = require("./Simulation")
local Types = require("./Types")

type Instance = Types.Instance

type ModuleRecord = {
	--- The thread that runs the module's body. Nil once it has returned or thrown.
	loadingThread: thread?,
	waitingThreads: { thread },
	value: unknown,
	errorMessage: string?,
}

local Modules = {}

--- The module that each thread is waiting for inside `require`.
local awaitedRecords: { [thread]: ModuleRecord } = {}

--- Aborts if `instance` stands for code that is missing from the disk.
local function checkCodeExists(instance: Instance)
	local missingPath = instance._node and instance._node.missingPath
	if missingPath then
		Simulation.abort("missingCode", missingPath.path)
	end
end

local function findPathRoot(script: Instance, prefix: string?): Instance?
	if prefix == "@self" then
		return script
	elseif prefix == "@game" then
		return script._server.game
	elseif prefix == "." then
		return script.Parent
	elseif prefix == ".." then
		return script.Parent and script.Parent.Parent
	end
	return nil
end

local function resolvePath(script: Instance, path: string): Instance
	local components = string.split(path, "/")
	local current = findPathRoot(script, table.remove(components, 1))
	for _, component in components do
		if current == nil then
			break
		elseif component == ".." then
			current = current.Parent
		elseif component ~= "." and component ~= "" then
			checkCodeExists(current)
			current = current:FindFirstChild(component)
		end
	end
	return current or Simulation.abort("notSimulated", `require("{path}")`)
end

--- Returns the stub of the asset. Without one, a drill aborts and a boot throws as for a failed download.
local function requireAsset(assetId: number): unknown
	local name = `require({assetId})`
	local stub = Simulation.findStub(name)
	if stub == nil and Simulation.requiresCompleteCode then
		Simulation.abort("notSimulated", name)
	elseif stub == nil then
		Simulation.reportSubstitute("default", name)
		error(`Downloading asset failed for asset id {assetId}. A rehearsal has no network; stub ["{name}"]`, 4)
	end
	return stub
end

local function finishLoading(server: Types.Server, record: ModuleRecord, hasReturned: boolean, ...: unknown)
	if not hasReturned then
		record.errorMessage = "Requested module experienced an error while loading"
	elseif select("#", ...) ~= 1 then
		record.errorMessage = "Module code did not return exactly one value"
	end
	record.value, record.loadingThread = ..., nil
	for _, thread in record.waitingThreads do
		if awaitedRecords[thread] == record and coroutine.status(thread) == "suspended" then
			Scheduler.resume(server, thread)
		end
	end
end

local function loadModule(module: Instance, record: ModuleRecord)
	local server = module._server
	-- The handler runs before the stack unwinds, so the error has its source location.
	local function reportError(problem: unknown)
		server:reportError(problem, coroutine.running())
	end
	finishLoading(server, record, xpcall(Modules.run, reportError, module))
end

--- True if the module of `record` is waiting, through any chain of modules, for `thread`.
local function isWaitingForThread(record: ModuleRecord, thread: thread): boolean
	local loadingThread = record.loadingThread
	while loadingThread and loadingThread ~= thread do
		local awaited = awaitedRecords[loadingThread]
		loadingThread = awaited and awaited.loadingThread
	end
	return loadingThread == thread
end

--- As in Roblox, the body runs in its own thread, so it finishes even if the requiring thread is cancelled.
local function requireModule(target: unknown): unknown
	if type(target) == "number" then
		return requireAsset(target)
	elseif Class.typeof(target) ~= "Instance" then
		error("Attempted to call require with invalid argument(s).", 3)
	end
	local module = target :: Instance
	checkCodeExists(module)
	if Instances.isPlaceholder(module) then
		Simulation.abort("notSimulated", `require({module:GetFullName()})`)
	elseif module.ClassName ~= "ModuleScript" then
		error("Attempted to call require with invalid argument(s).", 3)
	end

	local server, thread = module._server, coroutine.running()
	local record: ModuleRecord = server.modules[module]
	if record == nil then
		local loadingThread = coroutine.create(loadModule)
		record = { loadingThread = loadingThread, waitingThreads = {}, value = nil } :: ModuleRecord
		server.modules[module] = record
		awaitedRecords[thread] = record
		Scheduler.resume(server, loadingThread, module, record)
	elseif isWaitingForThread(record, thread) then
		error("Requested module was required recursively", 3)
	end
	if record.loadingThread then
		awaitedRecords[thread] = record
		table.insert(record.waitingThreads, thread)
		repeat
			coroutine.yield()
		until record.loadingThread == nil
	end
	awaitedRecords[thread] = nil
	if record.errorMessage then
		error(record.errorMessage, 3)
	end
	return record.value
end

--- The result is whatever the module returns.
function Modules.require(module: unknown): any
	return requireModule(module)
end

--- Runs the body of `script` on the calling thread. A script from `Instance.new` has no source.
function Modules.run(script: Instance): ...unknown
	local node = script._node
	if not node then
		return
	end
	local chunk = Project.getChunk(node.id)
	if type(chunk) == "string" then
		error(chunk, 0)
	end
	local chunkName = debug.info(chunk, "s")
	-- The simulator's own chunks have this prefix, and `getfenv` must not accept their functions.
	if not node.isInternal and string.sub(chunkName, 1, #"Simulation.") ~= "Simulation." then
		Simulation.creatorScripts[chunkName] = true
	end
	local environment = Globals.createEnvironment(script, function(target)
		return requireModule(if type(target) == "string" then resolvePath(script, target) else target)
	end)
	setfenv(chunk, environment)
	Host.markEnvironmentSafe(environment)
	return chunk(Class.typeof, Class.type)()
end

return Modules
