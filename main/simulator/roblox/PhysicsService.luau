--!strict
-- The collision group registry. Nothing collides, but the registry answers consistently.
local Instances = require("../runtime/Instances")
local Types = require("../runtime/Types")

type Instance = Types.Instance
type Registry = { groupNames: { string }, nonCollidablePairs: { [string]: boolean } }

local MAX_COLLISION_GROUPS = 32

local Service = Instances.define("PhysicsService")

local getRegistry = Instances.createStateAccessor(function(): Registry
	return { groupNames = { "Default" }, nonCollidablePairs = {} }
end)

local function formatPairKey(firstName: string, secondName: string): string
	return if firstName < secondName then `{firstName}\n{secondName}` else `{secondName}\n{firstName}`
end

function Service.IsCollisionGroupRegistered(self: Instance, name: string): boolean
	return table.find(getRegistry(self).groupNames, name) ~= nil
end

function Service.RegisterCollisionGroup(self: Instance, name: string)
	if not self:IsCollisionGroupRegistered(name) then
		table.insert(getRegistry(self).groupNames, name)
	end
end
Service.CreateCollisionGroup = Service.RegisterCollisionGroup

function Service.UnregisterCollisionGroup(self: Instance, name: string)
	local groupNames = getRegistry(self).groupNames
	local index = table.find(groupNames, name)
	if index then
		table.remove(groupNames, index)
	end
end

function Service.GetRegisteredCollisionGroups(self: Instance): { { name: string, mask: number } }
	local groups = {}
	for index, name in getRegistry(self).groupNames do
		groups[index] = { name = name, mask = -1 }
	end
	return groups
end

function Service.GetMaxCollisionGroups(): number
	return MAX_COLLISION_GROUPS
end

function Service.CollisionGroupSetCollidable(
	self: Instance,
	firstName: string,
	secondName: string,
	isCollidable: boolean
)
	getRegistry(self).nonCollidablePairs[formatPairKey(firstName, secondName)] = not isCollidable
end

function Service.CollisionGroupsAreCollidable(self: Instance, firstName: string, secondName: string): boolean
	return not getRegistry(self).nonCollidablePairs[formatPairKey(firstName, secondName)]
end

return true
