--!strict
-- The Instance global.
local Api = require("./Api")
local Cloning = require("./Cloning")
local Instances = require("../Instances")
local Simulation = require("../Simulation")

local function createInstance(className: string, parent: Instances.Instance?): Instances.Instance
	if Api.findCategory(className) ~= "creatable" and not Simulation.findStub(className) then
		error(`Unable to create an Instance of type "{className}"`, 2)
	end
	local instance = Instances.new(Simulation.server, className)
	instance.Parent = parent
	return instance
end

return table.freeze({ new = createInstance, fromExisting = Cloning.copyInstance })
