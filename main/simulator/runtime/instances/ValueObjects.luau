--!strict
-- The conversions that value objects apply to Value, beyond those of its declared type.
local Class = require("../Class")
local Classes = require("./Classes")
local Tree = require("./Tree")
local Types = require("../Types")

local MIN_INT64 = -2 ^ 63
local MAX_STRING_LENGTH = 200_000

--- Rounds half away from zero. NaN and numbers outside 64 bits overflow to the minimum.
local function convertToInt64(value: any): number
	local rounded = math.round(tonumber(value) or 0)
	-- Adding zero turns -0 into 0.
	return if rounded >= MIN_INT64 and rounded < -MIN_INT64 then rounded + 0 else MIN_INT64
end

Classes.defineProperty("IntValue", "Value", {
	coerce = function(_, value)
		return convertToInt64(value)
	end,
})

Classes.defineProperty("StringValue", "Value", {
	coerce = function(_, value)
		if type(value) ~= "string" and type(value) ~= "number" then
			error(`Unable to assign property Value. string expected, got {Class.typeof(value)}`, 4)
		elseif #tostring(value) > MAX_STRING_LENGTH then
			error("String too long", 4)
		end
		return tostring(value)
	end,
})

Classes.defineProperty("ObjectValue", "Value", {
	coerce = function(_, value)
		if value ~= nil and Class.typeof(value) ~= "Instance" then
			error(`invalid argument #3 (Instance expected, got {Class.typeof(value)})`, 4)
		end
		return value
	end,
})

for _, className in { "IntConstrainedValue", "DoubleConstrainedValue" } do
	Classes.define(className).MaxValue = if className == "IntConstrainedValue" then 10 else 1
	Classes.defineProperty(className, "Value", {
		coerce = function(self: Types.Instance, value)
			local number = if Tree.isA(self, "IntConstrainedValue") then convertToInt64(value) else tonumber(value) or 0
			return math.max(self.MinValue, math.min(number, self.MaxValue))
		end,
	})
end

return true
