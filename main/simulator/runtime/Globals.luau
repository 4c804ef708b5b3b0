--!strict
-- The globals that scripts see. Each script has its own environment, which inherits from one table per server.
local Class = require("./Class")
local Datatypes = require("./Datatypes")
local Enums = require("./Enums")
local Host = require("./Host")
local InstanceLibrary = require("./instances/InstanceLibrary")
local Instances = require("./Instances")
local LoopMonitor = require("./LoopMonitor")
local Project = require("./Project")
local Scheduler = require("./Scheduler")
local Simulation = require("./Simulation")
local Task = require("./Task")
local Types = require("./Types")
local Utf8 = require("./Utf8")

export type Environment = { [string]: unknown }
type CreatorFunction = (...unknown) -> ...unknown

local LUAU_GLOBAL_NAMES = [[
	_VERSION assert bit32 buffer coroutine error gcinfo getmetatable ipairs newproxy next pairs pcall rawequal rawget
	rawlen rawset select setmetatable string table tonumber tostring unpack vector xpcall
]]
--- The functions that a stub can replace. It can also replace any data type.
local REPLACEABLE_FUNCTION_NAMES = "collectgarbage elapsedTime loadstring settings stats UserSettings version"
--- The simulation depends on these, so a stub cannot replace them.
local FIXED_LIBRARY_NAMES = { "DateTime", "Enum", "Random", "math", "os" }
--- The minimum delay of `wait`, `delay` and `spawn`.
local LEGACY_DELAY_SECONDS = 0.03

local function createLogger(level: Host.OutputLevel): (...unknown) -> ()
	return function(...)
		local parts = {}
		for index = 1, select("#", ...) do
			parts[index] = tostring((select(index, ...)))
		end
		Simulation.server:log(level, table.concat(parts, " "))
	end
end

local function getUptime(): number
	return Scheduler.now - Simulation.server.startedAt
end

local function legacyWait(seconds: number?): (number, number)
	return Task.wait(math.max(seconds or 0, LEGACY_DELAY_SECONDS)), getUptime()
end

local function legacyDelay(seconds: number?, callback: (elapsed: number, uptime: number) -> ())
	if type(callback) ~= "function" then
		error("Argument 2 missing or nil", 2)
	end
	local startedAt = Scheduler.now
	Task.delay(math.max(seconds or 0, LEGACY_DELAY_SECONDS), function()
		callback(Scheduler.now - startedAt, getUptime())
	end)
end

local function legacySpawn(callback: (elapsed: number, uptime: number) -> ())
	if type(callback) ~= "function" then
		error("Spawn function requires 1 argument", 2)
	end
	legacyDelay(0, callback)
end

local function collectGarbage(option: string?): number
	if option ~= "count" then
		error("collectgarbage must be called with 'count'; use gcinfo() instead", 2)
	end
	return gcinfo()
end

--- Returns a global function that reports and returns a default, which it creates once for each server.
local function createDefaultGetter(name: string, createDefault: (server: Types.Server) -> unknown): () -> unknown
	local defaultsByServer: { [Types.Server]: unknown } = {}
	return function()
		local server = Simulation.server
		Simulation.reportSubstitute("default", `{name}()`)
		defaultsByServer[server] = defaultsByServer[server] or createDefault(server)
		return defaultsByServer[server]
	end
end

local function createGlobalSettings(server: Types.Server): Types.Instance
	local settings = Instances.new(server, "GlobalSettings", "Global Settings")
	Instances.new(server, "DebugSettings", "Diagnostics", settings)
	Instances.new(server, "NetworkSettings", "Network", settings)
	Instances.new(server, "PhysicsSettings", "Physics", settings)
	Instances.new(server, "RenderSettings", "Rendering", settings)
	return settings
end

local function doNothing() end

local robloxDebug = table.clone(debug) :: { [string]: unknown }
robloxDebug.profilebegin, robloxDebug.profileend = doNothing, doNothing
robloxDebug.setmemorycategory, robloxDebug.resetmemorycategory = doNothing, doNothing
function robloxDebug.getmemorycategory(): string
	return Simulation.findSourceLocation(coroutine.running()) or ""
end

--- Returns the creator's function that the argument of `getfenv` or `setfenv` refers to, or nil for any other.
local function findCreatorFunction(target: unknown): CreatorFunction?
	local subject: CreatorFunction? = if type(target) == "function"
		then target :: CreatorFunction
		else debug.info(math.max(tonumber(target) or 1, 1) + 2, "f")
	return if subject and Simulation.creatorScripts[debug.info(subject, "s")] then subject else nil
end

--- For a function of the simulator, it returns the environment of the creator's innermost function instead.
local function getEnvironment(target: unknown): Environment
	local subject = findCreatorFunction(target)
	local level = 1
	while subject == nil and debug.info(level, "f") do
		subject = findCreatorFunction(level)
		level += 1
	end
	return if subject then getfenv(subject) else {}
end

local function setEnvironment(target: unknown, environment: Environment): unknown
	local subject = findCreatorFunction(target) or error("'setfenv' cannot change environment of given object", 2)
	return setfenv(subject, environment)
end

--- Equal on all servers: each function finds its server in `Simulation.server`.
local commonGlobals: Environment = {
	Enum = Enums.Enum,
	Instance = InstanceLibrary,
	math = Datatypes.math,
	os = Datatypes.os,
	debug = table.freeze(robloxDebug),
	task = Task,
	utf8 = Utf8,
	type = Class.type,
	typeof = Class.typeof,
	getfenv = getEnvironment,
	setfenv = setEnvironment,
	print = createLogger("print"),
	warn = createLogger("warn"),
	time = getUptime,
	tick = Datatypes.unixTime,
	elapsedTime = getUptime,
	ElapsedTime = getUptime,
	wait = legacyWait,
	Wait = legacyWait,
	delay = legacyDelay,
	Delay = legacyDelay,
	spawn = legacySpawn,
	Spawn = legacySpawn,
	ypcall = pcall,
	collectgarbage = collectGarbage,
	loadstring = function()
		error("loadstring() is not available", 2)
	end,
	printidentity = function(prefix: string?)
		Simulation.server:log("print", `{prefix or "Current identity is"} 2`)
	end,
	settings = createDefaultGetter("settings", createGlobalSettings),
	UserSettings = createDefaultGetter("UserSettings", function(server)
		return Instances.new(server, "UserSettings")
	end),
	stats = createDefaultGetter("stats", function(server)
		return server.game:GetService("Stats")
	end),
	version = createDefaultGetter("version", function()
		return "0.0.0.0"
	end),
	__enterLoop = LoopMonitor.enterLoop,
	__iterateLoop = LoopMonitor.iterateLoop,
}
commonGlobals.Stats, commonGlobals.Version = commonGlobals.stats, commonGlobals.version
-- selene: allow(global_usage)
local luauGlobals = _G :: Environment
for name in string.gmatch(LUAU_GLOBAL_NAMES, "%S+") do
	commonGlobals[name] = luauGlobals[name]
end

local isReplaceable: { [string]: boolean } = {}
for name in string.gmatch(REPLACEABLE_FUNCTION_NAMES, "%S+") do
	isReplaceable[name] = true
end
for name, value in Datatypes.globals do
	commonGlobals[name] = value
	isReplaceable[name] = table.find(FIXED_LIBRARY_NAMES, name) == nil
end

local importedGlobals: Environment = {}
for name, value in commonGlobals do
	local isPlainLibrary = type(value) == "table" and table.isfrozen(value) and getmetatable(value) == nil
	if not isReplaceable[name] and (isPlainLibrary or type(value) == "function") then
		importedGlobals[name] = value
	end
end
Project.setImportedGlobals(importedGlobals)

type EnvironmentMetatable = { __index: Environment, __metatable: string, stubs: { [string]: unknown } }

local metatablesByServer: { [Types.Server]: EnvironmentMetatable } = {}

local function createEnvironmentMetatable(server: Types.Server): EnvironmentMetatable
	local globals = table.clone(commonGlobals)
	globals.game, globals.Game = server.game, server.game
	globals.workspace, globals.Workspace = server.workspace, server.workspace
	globals._G, globals.shared = server._G, server.shared
	for name, stub in server.stubs do
		if isReplaceable[name] then
			globals[name] = stub
		end
	end
	return { __index = globals, __metatable = "The metatable is locked", stubs = server.stubs }
end

local Globals = {}

--- Returns a new table of globals for one run of `script`.
function Globals.createEnvironment(script: Types.Instance, requireModule: (target: unknown) -> unknown): Environment
	local server = script._server
	local metatable = metatablesByServer[server]
	if metatable == nil or metatable.stubs ~= server.stubs then
		metatable = createEnvironmentMetatable(server)
		metatablesByServer[server] = metatable
	end
	local environment: Environment = { script = script, require = requireModule }
	setmetatable(environment, metatable)
	return environment
end

return Globals
