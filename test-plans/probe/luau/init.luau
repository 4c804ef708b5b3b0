--!strict
-- Storeproof's probe. Outside a test experience it returns the real services and does nothing else.

local Adapters = require(script.Adapters)
local Config = require(script.Config)
local Types = require(script.Types)

export type Adapter = Types.Adapter
export type Job = Types.Job

-- An adapter whose `key` replaces `source`, and whose `effect` receives the game's own data.
export type LibraryAdapter = { key: (userId: number) -> string, effect: (data: any) -> Types.Quantity?, [string]: any }

-- An unpublished place has the id 0.
local isActive = game.GameId ~= 0 and table.find(Config.testExperienceIds, game.GameId) ~= nil

local function noop(...: any) end

local Storeproof = {
	isActive = isActive,
	DataStoreService = game:GetService("DataStoreService"),
	MemoryStoreService = game:GetService("MemoryStoreService"),
	adapter = Adapters.validate,

	-- The game has declared this job permanently complete.
	acknowledge = noop :: (jobId: string) -> (),
	-- An effect that is not stored took place. Reports with the same outcome id count once.
	happened = noop :: (jobId: string, outcomeId: any?) -> (),
	-- The player was told that this job will not happen.
	declined = noop :: (jobId: string) -> (),
}

if isActive then
	local Progress = require(script.Progress)
	Storeproof.DataStoreService = require(script.DataStores)()
	Storeproof.MemoryStoreService = require(script.MemoryStores)
	Storeproof.acknowledge = Progress.acknowledge
	Storeproof.happened = Progress.happened
	Storeproof.declined = Progress.declined
	game:BindToClose(require(script.Shutdown).begin)
end

-- Takes what ProfileStore.New returned, and returns it.
function Storeproof.hookProfileStore<Store>(profileStore: Store): Store
	if not isActive then
		return profileStore
	end
	local store: any = profileStore
	local class = getmetatable(store)
	local traced = require(script.DataStores)("ProfileStore"):GetDataStore(store.Name)
	-- In Studio, ProfileStore assigns this field later, once it has tried the API.
	store.data_store = nil
	return setmetatable(store, {
		__index = function(_, member: string): any
			return if member == "data_store" then traced else class[member]
		end,
		__newindex = function(_, member: string, value: any)
			if member ~= "data_store" then
				rawset(store, member, value)
			end
		end,
	}) :: any
end

-- Call it before Lapis.createCollection.
function Storeproof.hookLapis(lapis: any)
	if isActive then
		lapis.setConfig({ dataStoreService = require(script.DataStores)("Lapis") })
	end
end

function Storeproof.profileStoreAdapter(profileStore: any, options: LibraryAdapter): Adapter
	return Adapters.createForLibrary(profileStore.Name, "Data", options)
end

function Storeproof.lapisAdapter(collectionName: string, options: LibraryAdapter): Adapter
	return Adapters.createForLibrary(collectionName, "data", options)
end

local function assertActive()
	if not isActive then
		error(`Storeproof runs drills only in a test experience, and {game.GameId} is not listed as one.`, 0)
	end
end

-- For the command bar and the developer console: a drill's name, "all" or "collect".
-- A console has its own copy of every module, so the request goes to the running probe by an attribute.
function Storeproof.run(command: string, settings: { [string]: number | boolean }?)
	assertActive()
	local HttpService = game:GetService("HttpService")
	local request = { what = command, settings = settings, id = HttpService:GenerateGUID(false) }
	script:SetAttribute("Request", HttpService:JSONEncode(request))
end

export type Rehearsal = { stop: (by: "crash" | "shutdown") -> (), fault: (name: string) -> () }

-- Called by the simulator: runs a drill on this server.
function Storeproof.rehearse(adapter: Adapter, request: Types.DrillRequest, transport: Types.Transport): Rehearsal
	assertActive()
	local start = Adapters.validate(adapter).start
	if start then
		task.spawn(start)
	end
	local run = require(script.Runner).start(adapter, request, transport, "simulation")
	return {
		stop = function(by)
			require(script.Shutdown).stop(run, by)
		end,
		fault = function(name)
			require(script.Trace).emitFault(run, name)
		end,
	}
end

return Storeproof
