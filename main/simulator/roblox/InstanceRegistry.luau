--!strict
-- A set of instances that lists them in insertion order and does not keep them alive.
local Types = require("../runtime/Types")

export type InstanceRegistry = {
	add: (instance: Types.Instance) -> (),
	--- The instances that are descendants of `ancestor` and satisfy `predicate`.
	list: (ancestor: Types.Instance, predicate: (Types.Instance) -> boolean) -> { Types.Instance },
}

local InstanceRegistry = {}

function InstanceRegistry.new(): InstanceRegistry
	local sequenceNumbers: { [Types.Instance]: number } = setmetatable({}, { __mode = "k" }) :: any
	local addedCount = 0
	return {
		add = function(instance)
			if sequenceNumbers[instance] == nil then
				addedCount += 1
				sequenceNumbers[instance] = addedCount
			end
		end,
		list = function(ancestor, predicate)
			local instances = {}
			for instance in sequenceNumbers do
				if instance:IsDescendantOf(ancestor) and predicate(instance) then
					table.insert(instances, instance)
				end
			end
			table.sort(instances, function(left, right)
				return sequenceNumbers[left] < sequenceNumbers[right]
			end)
			return instances
		end,
	}
end

return InstanceRegistry
