--!strict
-- Vector2int16 and Vector3int16. Their components are truncated, and wrap at 16 bits.
local Arguments = require("./Arguments")
local Datatype = require("./Datatype")

export type IntegerVector = { [string]: number }

local function defineIntegerVector(typeName: string, axes: { string })
	local getters: { [string]: (IntegerVector) -> number } = {}
	local metamethods = {}
	local createValue = Datatype.define(typeName, { getters = getters, metamethods = metamethods })

	local function createFromComponents(getComponent: (axis: string, index: number) -> number): IntegerVector
		local fields: IntegerVector = {}
		for index, axis in axes do
			fields[axis] = Datatype.toInteger(getComponent(axis, index), 16)
		end
		return createValue(fields)
	end

	local function createOperator(acceptsScalar: boolean, operate: (number, number) -> number)
		local function getComponent(operand: unknown, axis: string, position: number): number
			return acceptsScalar and tonumber(operand) or Arguments.checkType(operand, typeName, position)[axis]
		end
		return function(left: unknown, right: unknown): IntegerVector
			return createFromComponents(function(axis)
				return operate(getComponent(left, axis, 1), getComponent(right, axis, 2))
			end)
		end
	end

	for _, axis in axes do
		getters[string.lower(axis)] = function(self)
			return self[axis]
		end
	end
	metamethods.__add = createOperator(false, function(left, right)
		return left + right
	end)
	metamethods.__sub = createOperator(false, function(left, right)
		return left - right
	end)
	metamethods.__mul = createOperator(true, function(left, right)
		return left * right
	end)
	metamethods.__div = createOperator(true, function(left, right)
		return left / right
	end)

	function metamethods.__unm(self: IntegerVector): IntegerVector
		return metamethods.__mul(self, -1)
	end

	function metamethods.__tostring(self: IntegerVector): string
		return if #axes == 2 then `{self.X}, {self.Y}` else `{self.X}, {self.Y}, {self.Z}`
	end

	return table.freeze({
		new = function(...: number): IntegerVector
			local components = { ... }
			return createFromComponents(function(_, index)
				return Arguments.coerceNumber(components[index])
			end)
		end,
	})
end

return {
	Vector2int16 = defineIntegerVector("Vector2int16", { "X", "Y" }),
	Vector3int16 = defineIntegerVector("Vector3int16", { "X", "Y", "Z" }),
}
