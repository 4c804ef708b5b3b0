--!strict
-- The members of `game`, and the instances that the engine creates in its services.
local Api = require("./Api")
local Classes = require("./Classes")
local Enums = require("../Enums")
local Properties = require("./Properties")
local Scheduler = require("../Scheduler")
local Simulation = require("../Simulation")
local Tree = require("./Tree")
local Types = require("../Types")

type Instance = Types.Instance

local DataModel = Classes.define("DataModel")
DataModel.PlaceVersion, DataModel.CreatorId = 1, 1

local function checkServiceName(game: Instance, className: string)
	local category = Api.findCategory(className)
	-- A service newer than the published API is known from the project, a model or the creator's stub.
	local isUnpublished = category == nil
		and (Classes.isKnown(className) or game._server.stubs[className] or Tree.findChild(game, className))
	if category ~= "service" and not isUnpublished then
		error(`'{className}' is not a valid Service name`, 3)
	end
end

function DataModel.GetService(self: Instance, className: string): Instance
	if type(self) ~= "table" then
		error("Expected ':' not '.' calling member function GetService", 2)
	elseif self._server.services[className] == nil then
		checkServiceName(self, className)
	end
	return Tree.getService(self._server, className)
end

DataModel.FindService = DataModel.GetService

function DataModel.IsLoaded(): boolean
	return true
end

function DataModel.BindToClose(self: Instance, callback: (...any) -> ...any)
	if type(callback) ~= "function" then
		error("Unable to cast value to function", 2)
	end
	table.insert(self._server.closeCallbacks, callback)
end

for _, className in { "Workspace", "RunService", "Lighting" } do
	Classes.defineProperty("DataModel", className, {
		get = function(game)
			return Tree.getService(game._server, className)
		end,
	})
end

Classes.defineProperty("DataModel", "CreatorType", {
	get = function()
		return Enums.findItem("CreatorType", "User")
	end,
})

Classes.define("Workspace").GetServerTimeNow = function(): number
	return Simulation.epoch + Scheduler.now
end

Classes.defineProperty("Workspace", "DistributedGameTime", {
	get = function(workspace)
		return Scheduler.now - workspace._server.startedAt
	end,
})

--- Declares `parentClassName[name]` as the child of class `className`, which is created if the project lacks it.
local function defineEngineChild(parentClassName: string, name: string, className: string)
	Classes.defineProperty(parentClassName, name, {
		get = function(parent)
			local child = Properties.findStored(parent, name) or parent:FindFirstChildOfClass(className)
			if child == nil then
				child = Tree.create(parent._server, className)
				Tree.attach(child, parent)
			end
			return child
		end,
	})
end

defineEngineChild("Workspace", "Terrain", "Terrain")
defineEngineChild("Workspace", "CurrentCamera", "Camera")
defineEngineChild("StarterPlayer", "StarterPlayerScripts", "StarterPlayerScripts")
defineEngineChild("StarterPlayer", "StarterCharacterScripts", "StarterCharacterScripts")

return true
