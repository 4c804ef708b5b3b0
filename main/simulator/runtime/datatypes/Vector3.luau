--!strict
-- Vector3 is the VM's native vector, as in Roblox: equal vectors are one table key, and the VM does the arithmetic.
local Arguments = require("./Arguments")
local Datatype = require("./Datatype")
local Host = require("../Host")

local checkVector, coerceNumber = Arguments.checkVector, Arguments.coerceNumber

local Vector3 = {
	zero = vector.zero,
	one = vector.one,
	xAxis = vector.create(1, 0, 0),
	yAxis = vector.create(0, 1, 0),
	zAxis = vector.create(0, 0, 1),
}
local AXES = { Vector3.xAxis, Vector3.yAxis, Vector3.zAxis }

function Vector3.new(x: number?, y: number?, z: number?): vector
	return vector.create(coerceNumber(x), coerceNumber(y), coerceNumber(z))
end

function Vector3.FromNormalId(normalId: unknown): vector
	local value = Arguments.checkEnum(normalId, "NormalId", 1).Value
	return if value < 3 then AXES[value + 1] else vector.zero - AXES[value - 2]
end

function Vector3.FromAxis(axis: unknown): vector
	return AXES[Arguments.checkEnum(axis, "Axis", 1).Value + 1]
end

Vector3.fromNormalId, Vector3.fromAxis = Vector3.FromNormalId, Vector3.FromAxis

local methods: { [string]: unknown } = {
	Abs = vector.abs,
	Ceil = vector.ceil,
	Floor = vector.floor,
	Sign = vector.sign,
	Dot = vector.dot,
	Cross = vector.cross,
	Angle = vector.angle,
	Min = vector.min,
	Max = vector.max,
}

function methods.Lerp(self: vector, goal: vector, alpha: number): vector
	checkVector(goal, 2)
	return if alpha == 1 then goal else self + (goal - self) * Arguments.checkNumber(alpha, 3)
end

local function isNear(left: number, right: number, epsilon: number): boolean
	return left == right or math.abs(left - right) <= (math.abs(left) + 1) * epsilon
end

function methods.FuzzyEq(self: vector, other: vector, epsilon: number?): boolean
	checkVector(other, 2)
	local tolerance = Arguments.checkNumber(epsilon, 3, 1e-5)
	return isNear(self.x, other.x, tolerance)
		and isNear(self.y, other.y, tolerance)
		and isNear(self.z, other.z, tolerance)
end

methods.lerp, methods.isClose = methods.Lerp, methods.FuzzyEq

local function getMember(self: any, key: unknown): unknown
	if key == "Magnitude" or key == "magnitude" then
		return vector.magnitude(self)
	elseif key == "Unit" or key == "unit" then
		return vector.normalize(self)
	elseif key == "X" or key == "x" then
		return self.x
	elseif key == "Y" or key == "y" then
		return self.y
	elseif key == "Z" or key == "z" then
		return self.z
	end
	return methods[key :: string] or Datatype.throwMemberError("Vector3", key)
end

local metatable = getmetatable(vector.zero :: any)
Host.unfreezeTable(metatable)
metatable.__index, metatable.__newindex = getMember, Datatype.rejectAssignment
metatable.__metatable = Datatype.LOCKED_METATABLE
table.freeze(metatable)

return table.freeze(Vector3)
