--!strict
local Arguments = require("./Arguments")
local Datatype = require("./Datatype")

export type Vector2 = { X: number, Y: number }

local methods, getters, metamethods = {}, {}, {}
local createValue = Datatype.define("Vector2", { methods = methods, getters = getters, metamethods = metamethods })

local function fromNative(native: vector): Vector2
	return createValue({ X = native.x, Y = native.y })
end

local function toNative(value: Vector2, position: number): vector
	Arguments.checkType(value, "Vector2", position)
	return vector.create(value.X, value.Y, 0)
end

local function toFactor(value: any, position: number): vector
	local scalar = tonumber(value)
	return if scalar then vector.one * scalar else toNative(value, position)
end

function getters.Magnitude(self: Vector2): number
	return vector.magnitude(toNative(self, 1))
end

function getters.Unit(self: Vector2): Vector2
	return fromNative(vector.normalize(toNative(self, 1)))
end

function getters.x(self: Vector2): number
	return self.X
end

function getters.y(self: Vector2): number
	return self.Y
end

getters.magnitude, getters.unit = getters.Magnitude, getters.Unit

local function createUnaryOperation(operate: (vector) -> vector): (Vector2) -> Vector2
	return function(self)
		return fromNative(operate(toNative(self, 1)))
	end
end

local function createReduction(combine: (vector, vector) -> vector): (Vector2, ...Vector2) -> Vector2
	return function(self, ...)
		local result = toNative(self, 1)
		for index, other in { ... } do
			result = combine(result, toNative(other, index + 1))
		end
		return fromNative(result)
	end
end

methods.Abs, methods.Sign = createUnaryOperation(vector.abs), createUnaryOperation(vector.sign)
methods.Ceil, methods.Floor = createUnaryOperation(vector.ceil), createUnaryOperation(vector.floor)
methods.Min, methods.Max = createReduction(vector.min), createReduction(vector.max)

function methods.Dot(self: Vector2, other: Vector2): number
	return vector.dot(toNative(self, 1), toNative(other, 2))
end

function methods.Cross(self: Vector2, other: Vector2): number
	return vector.cross(toNative(self, 1), toNative(other, 2)).z
end

function methods.Angle(self: Vector2, other: Vector2, isSigned: boolean?): number
	local angle = math.atan2(methods.Cross(self, other), methods.Dot(self, other))
	return if isSigned then angle else math.abs(angle)
end

function methods.Lerp(self: Vector2, goal: Vector2, alpha: number): Vector2
	return fromNative((toNative(self, 1) :: any):Lerp(toNative(goal, 2), alpha))
end

function methods.FuzzyEq(self: Vector2, other: Vector2, epsilon: number?): boolean
	return (toNative(self, 1) :: any):FuzzyEq(toNative(other, 2), epsilon)
end

methods.lerp = methods.Lerp

function metamethods.__add(left: Vector2, right: Vector2): Vector2
	return fromNative(toNative(left, 1) + toNative(right, 2))
end

function metamethods.__sub(left: Vector2, right: Vector2): Vector2
	return fromNative(toNative(left, 1) - toNative(right, 2))
end

function metamethods.__mul(left: unknown, right: unknown): Vector2
	return fromNative(toFactor(left, 1) * toFactor(right, 2))
end

function metamethods.__div(left: unknown, right: unknown): Vector2
	return fromNative(toFactor(left, 1) / toFactor(right, 2))
end

function metamethods.__idiv(left: unknown, right: unknown): Vector2
	return fromNative(vector.floor(toFactor(left, 1) / toFactor(right, 2)))
end

function metamethods.__unm(self: Vector2): Vector2
	return fromNative(-toNative(self, 1))
end

function metamethods.__tostring(self: Vector2): string
	return Datatype.formatFloats(self.X, self.Y)
end

local function createVector2(x: number?, y: number?): Vector2
	return fromNative(vector.create(Arguments.coerceNumber(x), Arguments.coerceNumber(y), 0))
end

return table.freeze({
	new = createVector2,
	zero = createVector2(0, 0),
	one = createVector2(1, 1),
	xAxis = createVector2(1, 0),
	yAxis = createVector2(0, 1),
})
