--!strict
-- UDim and UDim2.
local Arguments = require("./Arguments")
local Datatype = require("./Datatype")

export type UDim = { Scale: number, Offset: number }
export type UDim2 = { X: UDim, Y: UDim, Width: UDim, Height: UDim }

local udimMetamethods, udim2Metamethods, udim2Methods = {}, {}, {}
local createUDimValue = Datatype.define("UDim", { metamethods = udimMetamethods })
local createUDim2Value = Datatype.define("UDim2", { metamethods = udim2Metamethods, methods = udim2Methods })

local UDim, UDim2 = {}, {}

function UDim.new(scale: number?, offset: number?): UDim
	return createUDimValue({
		Scale = Datatype.toFloat(Arguments.coerceNumber(scale)),
		Offset = Datatype.toInteger(Arguments.coerceNumber(offset), 32),
	})
end

local function createUDim2(x: UDim, y: UDim): UDim2
	return createUDim2Value({ X = x, Y = y, Width = x, Height = y })
end

function UDim2.new(first: any, second: any, yScale: number?, yOffset: number?): UDim2
	if Datatype.getTypeName(first) == "UDim" then
		return createUDim2(first, Arguments.checkType(second, "UDim", 2))
	end
	return createUDim2(UDim.new(first, second), UDim.new(yScale, yOffset))
end

function UDim2.fromScale(x: number?, y: number?): UDim2
	return UDim2.new(x, 0, y, 0)
end

function UDim2.fromOffset(x: number?, y: number?): UDim2
	return UDim2.new(0, x, 0, y)
end

function udimMetamethods.__add(left: UDim, right: UDim): UDim
	Arguments.checkType(left, "UDim", 1)
	Arguments.checkType(right, "UDim", 2)
	return UDim.new(left.Scale + right.Scale, left.Offset + right.Offset)
end

function udimMetamethods.__unm(self: UDim): UDim
	return UDim.new(0 - self.Scale, -self.Offset)
end

function udimMetamethods.__sub(left: UDim, right: UDim): UDim
	return udimMetamethods.__add(left, udimMetamethods.__unm(Arguments.checkType(right, "UDim", 2)))
end

function udimMetamethods.__tostring(self: UDim): string
	return `{Datatype.formatFloats(self.Scale)}, {self.Offset}`
end

local function combineAxes(left: UDim2, right: UDim2, combine: (UDim, UDim) -> UDim): UDim2
	Arguments.checkType(left, "UDim2", 1)
	Arguments.checkType(right, "UDim2", 2)
	return createUDim2(combine(left.X, right.X), combine(left.Y, right.Y))
end

function udim2Metamethods.__add(left: UDim2, right: UDim2): UDim2
	return combineAxes(left, right, udimMetamethods.__add)
end

function udim2Metamethods.__sub(left: UDim2, right: UDim2): UDim2
	return combineAxes(left, right, udimMetamethods.__sub)
end

function udim2Metamethods.__unm(self: UDim2): UDim2
	return createUDim2(udimMetamethods.__unm(self.X), udimMetamethods.__unm(self.Y))
end

function udim2Metamethods.__tostring(self: UDim2): string
	return string.format("{%*}, {%*}", self.X, self.Y)
end

function udim2Methods.Lerp(self: UDim2, goal: UDim2, alpha: number): UDim2
	return combineAxes(self, goal, function(from, to)
		return UDim.new(math.lerp(from.Scale, to.Scale, alpha), math.lerp(from.Offset, to.Offset, alpha))
	end)
end

udim2Methods.lerp = udim2Methods.Lerp

return { UDim = table.freeze(UDim), UDim2 = table.freeze(UDim2) }
