--!strict
-- The option instances of DataStore methods.
local Class = require("../../runtime/Class")
local Instances = require("../../runtime/Instances")
local Json = require("../../runtime/Json")
local StoreArguments = require("../StoreArguments")
local Types = require("../../runtime/Types")

Instances.define("DataStoreGetOptions").UseCache = true

local DataStoreOptions = Instances.define("DataStoreOptions")
DataStoreOptions.AllScopes = false
-- Roblox documents that this method has no effect.
function DataStoreOptions.SetExperimentalFeatures() end

for _, className in { "DataStoreSetOptions", "DataStoreIncrementOptions" } do
	local members = Instances.define(className)
	function members.SetMetadata(self: Types.Instance, metadata: unknown)
		if Class.type(metadata) ~= "table" then
			error("Unable to cast to Dictionary", 2)
		end
		rawset(self, "_metadata", Json.load(metadata))
	end
	function members.GetMetadata(self: Types.Instance): unknown
		return Json.load(rawget(self, "_metadata") or {})
	end
end

local Options = {}

--- Returns the metadata of the fourth argument of SetAsync or IncrementAsync.
function Options.getMetadata(options: Types.Instance?, className: string): unknown
	if options == nil then
		return nil
	end
	StoreArguments.checkOptions(options, 4, className)
	return rawget(options, "_metadata")
end

return Options
