--!strict
local Arguments = require("./Arguments")
local Datatype = require("./Datatype")
local Rotation = require("./Rotation")
local Vector3 = require("./Vector3")

--- The three vectors are the columns of the rotation matrix.
export type CFrame = { Position: vector, RightVector: vector, UpVector: vector, _back: vector }

local checkNumber, checkVector = Arguments.checkNumber, Arguments.checkVector

local methods, metamethods = {}, {}
local getters: { [string]: (CFrame) -> unknown } = {}
local createValue = Datatype.define("CFrame", { methods = methods, getters = getters, metamethods = metamethods })

local function createCFrame(position: vector, right: vector, up: vector, back: vector): CFrame
	return createValue({ Position = position, RightVector = right, UpVector = up, _back = back })
end

local function createTranslation(position: vector): CFrame
	return createCFrame(position, Vector3.xAxis, Vector3.yAxis, Vector3.zAxis)
end

local function replacePosition(self: CFrame, position: vector): CFrame
	return createCFrame(position, self.RightVector, self.UpVector, self._back)
end

local function checkCFrame(value: unknown, position: number): CFrame
	return Arguments.checkType(value, "CFrame", position)
end

local function rotateVector(self: CFrame, direction: vector): vector
	return self.RightVector * direction.x + self.UpVector * direction.y + self._back * direction.z
end

local function unrotateVector(self: CFrame, direction: vector): vector
	local dot = vector.dot
	return vector.create(dot(self.RightVector, direction), dot(self.UpVector, direction), dot(self._back, direction))
end

local function transformPoint(self: CFrame, point: vector): vector
	return self.Position + rotateVector(self, point)
end

local function untransformPoint(self: CFrame, point: vector): vector
	return unrotateVector(self, point - self.Position)
end

local function toWorldSpace(self: CFrame, other: CFrame): CFrame
	return createCFrame(
		transformPoint(self, other.Position),
		rotateVector(self, other.RightVector),
		rotateVector(self, other.UpVector),
		rotateVector(self, other._back)
	)
end

local function toObjectSpace(self: CFrame, other: CFrame): CFrame
	return createCFrame(
		untransformPoint(self, other.Position),
		unrotateVector(self, other.RightVector),
		unrotateVector(self, other.UpVector),
		unrotateVector(self, other._back)
	)
end

local CFrame = { identity = createTranslation(vector.zero) }

function CFrame.lookAlong(position: vector, direction: vector, up: vector?): CFrame
	local upDirection = checkVector(up or Vector3.yAxis, 3)
	return createCFrame(checkVector(position, 1), Rotation.fromDirection(checkVector(direction, 2), upDirection))
end

function CFrame.lookAt(position: vector, target: vector, up: vector?): CFrame
	return CFrame.lookAlong(position, checkVector(target, 2) - checkVector(position, 1), up)
end

function CFrame.new(...: any): CFrame
	local count = select("#", ...)
	if count == 0 then
		return CFrame.identity
	elseif count == 1 then
		return createTranslation(checkVector(..., 1))
	elseif count == 2 then
		return CFrame.lookAt(...)
	elseif count ~= 3 and count ~= 7 and count ~= 12 then
		Datatype.throwError(`Invalid number of arguments: {count}`)
	end
	local values: { number } = { ... }
	for index = 1, count do
		values[index] = checkNumber(values[index], index)
	end
	local position = vector.create(values[1], values[2], values[3])
	if count == 3 then
		return createTranslation(position)
	elseif count == 7 then
		return createCFrame(position, Rotation.fromQuaternion(values[4], values[5], values[6], values[7]))
	end
	return createCFrame(
		position,
		vector.create(values[4], values[7], values[10]),
		vector.create(values[5], values[8], values[11]),
		vector.create(values[6], values[9], values[12])
	)
end

local function createFromEulerAngles(x: unknown, y: unknown, z: unknown, order: string): CFrame
	return createCFrame(
		vector.zero,
		Rotation.fromEulerAngles(checkNumber(x, 1), checkNumber(y, 2), checkNumber(z, 3), order)
	)
end

function CFrame.fromEulerAngles(x: number, y: number, z: number, order: unknown): CFrame
	return createFromEulerAngles(x, y, z, Arguments.checkEnum(order, "RotationOrder", 4, "XYZ").Name)
end

function CFrame.fromEulerAnglesXYZ(x: number, y: number, z: number): CFrame
	return createFromEulerAngles(x, y, z, "XYZ")
end

function CFrame.fromEulerAnglesYXZ(x: number, y: number, z: number): CFrame
	return createFromEulerAngles(x, y, z, "YXZ")
end

CFrame.Angles, CFrame.fromOrientation = CFrame.fromEulerAnglesXYZ, CFrame.fromEulerAnglesYXZ

function CFrame.fromAxisAngle(axis: vector, angle: number): CFrame
	return createCFrame(vector.zero, Rotation.fromAxisAngle(checkVector(axis, 1), checkNumber(angle, 2)))
end

function CFrame.fromMatrix(position: vector, right: vector, up: vector, back: vector?): CFrame
	local normal = vector.normalize(vector.cross(checkVector(right, 2), checkVector(up, 3)))
	return createCFrame(checkVector(position, 1), right, up, checkVector(back or normal, 4))
end

function CFrame.fromRotationBetweenVectors(from: vector, to: vector): CFrame
	local source, target = vector.normalize(checkVector(from, 1)), vector.normalize(checkVector(to, 2))
	local normal = vector.cross(source, target)
	local axis = if vector.magnitude(normal) > 1e-6 then normal else Rotation.findPerpendicular(source)
	return CFrame.fromAxisAngle(axis, vector.angle(source, target))
end

function getters.X(self)
	return self.Position.x
end

function getters.Y(self)
	return self.Position.y
end

function getters.Z(self)
	return self.Position.z
end

function getters.p(self)
	return self.Position
end

function getters.Rotation(self)
	return replacePosition(self, vector.zero)
end

function getters.LookVector(self)
	return -self._back
end

function getters.XVector(self)
	return self.RightVector
end

function getters.YVector(self)
	return self.UpVector
end

function getters.ZVector(self)
	return self._back
end

getters.x, getters.y, getters.z, getters.position = getters.X, getters.Y, getters.Z, getters.p
getters.lookVector, getters.rightVector, getters.upVector = getters.LookVector, getters.XVector, getters.YVector

--- Returns a method that applies `transform` to each of its arguments, or to `default` if there are none.
local function createTupleMethod<Value>(transform: (CFrame, Value) -> Value, default: Value): (CFrame, ...Value) -> ...Value
	local typeName = Datatype.getTypeName(default)
	return function(self, ...)
		local values = if select("#", ...) == 0 then { default } else { ... }
		for index = 1, math.max(select("#", ...), 1) do
			values[index] = transform(self, Arguments.checkType(values[index], typeName, index + 1))
		end
		return table.unpack(values)
	end
end

methods.ToWorldSpace = createTupleMethod(toWorldSpace, CFrame.identity)
methods.ToObjectSpace = createTupleMethod(toObjectSpace, CFrame.identity)
methods.PointToWorldSpace = createTupleMethod(transformPoint, vector.zero)
methods.PointToObjectSpace = createTupleMethod(untransformPoint, vector.zero)
methods.VectorToWorldSpace = createTupleMethod(rotateVector, vector.zero)
methods.VectorToObjectSpace = createTupleMethod(unrotateVector, vector.zero)

function methods.Inverse(self: CFrame): CFrame
	return toObjectSpace(self, CFrame.identity)
end

function methods.ToAxisAngle(self: CFrame): (vector, number)
	return Rotation.toAxisAngle(self.RightVector, self.UpVector, self._back)
end

function methods.AngleBetween(self: CFrame, other: CFrame): number
	local _, angle = methods.ToAxisAngle(toObjectSpace(self, checkCFrame(other, 2)))
	return angle
end

function methods.Lerp(self: CFrame, goal: CFrame, alpha: number): CFrame
	local axis, angle = methods.ToAxisAngle(toObjectSpace(self, checkCFrame(goal, 2)))
	local fraction = checkNumber(alpha, 3)
	if fraction == 1 then
		return goal
	end
	local rotated = toWorldSpace(self, CFrame.fromAxisAngle(axis, angle * fraction))
	return replacePosition(rotated, self.Position + (goal.Position - self.Position) * fraction)
end

function methods.Orthonormalize(self: CFrame): CFrame
	local right = vector.normalize(self.RightVector)
	local up = vector.normalize(self.UpVector - right * vector.dot(right, self.UpVector))
	return createCFrame(self.Position, right, up, vector.cross(right, up))
end

function methods.FuzzyEq(self: CFrame, other: CFrame, epsilon: number?): boolean
	local tolerance = checkNumber(epsilon, 3, 1e-5)
	return methods.AngleBetween(self, other) <= tolerance and (self.Position :: any):FuzzyEq(other.Position, tolerance)
end

function methods.GetComponents(self: CFrame): ...number
	local position, right, up, back = self.Position, self.RightVector, self.UpVector, self._back
	return position.x, position.y, position.z, right.x, up.x, back.x, right.y, up.y, back.y, right.z, up.z, back.z
end

function methods.ToEulerAngles(self: CFrame, order: unknown): (number, number, number)
	local orderName = Arguments.checkEnum(order, "RotationOrder", 2, "XYZ").Name
	return Rotation.toEulerAngles(self.RightVector, self.UpVector, self._back, orderName)
end

function methods.ToEulerAnglesXYZ(self: CFrame): (number, number, number)
	return Rotation.toEulerAngles(self.RightVector, self.UpVector, self._back, "XYZ")
end

function methods.ToEulerAnglesYXZ(self: CFrame): (number, number, number)
	return Rotation.toEulerAngles(self.RightVector, self.UpVector, self._back, "YXZ")
end

methods.ToOrientation, methods.components = methods.ToEulerAnglesYXZ, methods.GetComponents

-- Each method also has a deprecated name that starts in lowercase.
local methodsByName = methods :: any
for name, method in table.clone(methodsByName) do
	methodsByName[string.gsub(name, "^%u", string.lower)] = method
end

function metamethods.__mul(left: CFrame, right: any): CFrame | vector
	checkCFrame(left, 1)
	if Datatype.getTypeName(right) == "CFrame" then
		return toWorldSpace(left, right)
	end
	return transformPoint(left, checkVector(right, 2))
end

function metamethods.__add(left: CFrame, offset: vector): CFrame
	return replacePosition(checkCFrame(left, 1), left.Position + checkVector(offset, 2))
end

function metamethods.__sub(left: CFrame, offset: vector): CFrame
	return replacePosition(checkCFrame(left, 1), left.Position - checkVector(offset, 2))
end

function metamethods.__tostring(self: CFrame): string
	return Datatype.formatFloats(methods.GetComponents(self))
end

return table.freeze(CFrame)
