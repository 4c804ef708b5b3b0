--!strict
-- In a rehearsal with drills, routes the store getters of DataStoreService and MemoryStoreService through the probe.
-- The services remain instances, so it does not matter how a script obtains them.
local Modules = require("../runtime/Modules")
local Simulation = require("../runtime/Simulation")
local Types = require("../runtime/Types")

--- The field of `Simulation.entryModulePaths` that switches tracing on.
type Tracing = { librariesByScript: { [string]: string } }

type ServiceName = "DataStoreService" | "MemoryStoreService"

local TracedServices = {}

local probePrefix: string? = nil

--- Returns whether the running call is to be traced, and the library that makes it. The probe's own calls are not traced.
function TracedServices.inspectCaller(): (boolean, string?)
	local paths = Simulation.entryModulePaths :: { probe: { string }, tracing: Tracing? }?
	local tracing = paths and paths.tracing
	if not paths or not tracing then
		return false, nil
	end
	local prefix = probePrefix or table.concat(paths.probe, ".") .. "."
	probePrefix = prefix
	local level = 2
	while true do
		local scriptName = debug.info(level, "s")
		if scriptName == nil then
			return true, nil
		elseif string.sub(scriptName, 1, #prefix) == prefix then
			return false, nil
		elseif Simulation.creatorScripts[scriptName] then
			return true, tracing.librariesByScript[scriptName]
		end
		level += 1
	end
end

--- Requires a module of the probe on `server`.
function TracedServices.requireProbeModule(server: Types.Server, moduleName: string): any
	local instance = server.game
	for _, name in assert(Simulation.entryModulePaths.probe) do
		instance = instance:FindFirstChild(name)
	end
	return Modules.require(instance:FindFirstChild(moduleName))
end

local proxiesByServer: { [Types.Server]: { [string]: any } } = {}

local function getServiceProxy(server: Types.Server, serviceName: ServiceName, library: string?): any
	local proxies = proxiesByServer[server] or {}
	proxiesByServer[server] = proxies
	local id = if serviceName == "DataStoreService" and library then library else serviceName
	if proxies[id] == nil then
		proxies[id] = if serviceName == "DataStoreService"
			then TracedServices.requireProbeModule(server, "DataStores")(library)
			else TracedServices.requireProbeModule(server, "MemoryStores")
	end
	return proxies[id]
end

--- Wraps the named getters in `methods`, so that the game receives the probe's stores.
function TracedServices.redirectGetters(serviceName: ServiceName, methods: { [string]: any }, getterNames: { string })
	for _, getterName in getterNames do
		local getter = methods[getterName]
		methods[getterName] = function(service: Types.Instance, name: unknown, ...: unknown): unknown
			if type(service) ~= "table" or service.ClassName ~= serviceName then
				error(`Expected ':' not '.' calling member function {getterName}`, 2)
			end
			local isTraced, library = TracedServices.inspectCaller()
			if not isTraced then
				return getter(service, name, ...)
			end
			local proxy = getServiceProxy(service._server, serviceName, library)
			local store = proxy[getterName](proxy, name, ...)
			-- The game did not ask for a proxy, so `typeof` and `Name` give what the real store would.
			rawset(store, "_robloxType", "Instance")
			if serviceName == "DataStoreService" and name ~= nil then
				rawset(store, "Name", tostring(name))
			end
			return store
		end
	end
end

return TracedServices
