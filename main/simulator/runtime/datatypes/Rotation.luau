--!strict
-- Conversions between rotation matrices, quaternions and Euler angles. A matrix is passed as its three columns.

local X_AXIS, Y_AXIS, Z_AXIS = vector.create(1, 0, 0), vector.create(0, 1, 0), vector.create(0, 0, 1)
--- The axis indexes of each Enum.RotationOrder, and 1 if they are in cyclic order or else -1.
local ORDERS: { [string]: { number } } = {
	XYZ = { 1, 2, 3, 1 },
	YZX = { 2, 3, 1, 1 },
	ZXY = { 3, 1, 2, 1 },
	XZY = { 1, 3, 2, -1 },
	YXZ = { 2, 1, 3, -1 },
	ZYX = { 3, 2, 1, -1 },
}

local Rotation = {}

--- The quaternion need not be normalized.
function Rotation.fromQuaternion(x: number, y: number, z: number, w: number): (vector, vector, vector)
	local scale = 2 / (x * x + y * y + z * z + w * w)
	return vector.create(1 - scale * (y * y + z * z), scale * (x * y + z * w), scale * (x * z - y * w)),
		vector.create(scale * (x * y - z * w), 1 - scale * (x * x + z * z), scale * (y * z + x * w)),
		vector.create(scale * (x * z + y * w), scale * (y * z - x * w), 1 - scale * (x * x + y * y))
end

--- A zero `axis` gives the identity.
function Rotation.fromAxisAngle(axis: vector, angle: number): (vector, vector, vector)
	local length = vector.magnitude(axis)
	if length == 0 then
		return X_AXIS, Y_AXIS, Z_AXIS
	end
	local scale = math.sin(angle / 2) / length
	return Rotation.fromQuaternion(axis.x * scale, axis.y * scale, axis.z * scale, math.cos(angle / 2))
end

--- Returns a multiple of the rotation's quaternion, computed from its largest component for precision.
local function toScaledQuaternion(right: vector, up: vector, back: vector): (number, number, number, number)
	if right.x + up.y + back.z > 0 then
		return up.z - back.y, back.x - right.z, right.y - up.x, 1 + right.x + up.y + back.z
	elseif right.x >= up.y and right.x >= back.z then
		return 1 + right.x - up.y - back.z, up.x + right.y, back.x + right.z, up.z - back.y
	elseif up.y >= back.z then
		return up.x + right.y, 1 - right.x + up.y - back.z, back.y + up.z, back.x - right.z
	end
	return back.x + right.z, back.y + up.z, 1 - right.x - up.y + back.z, right.y - up.x
end

--- Returns a unit axis and an angle from 0 to pi.
function Rotation.toAxisAngle(right: vector, up: vector, back: vector): (vector, number)
	local x, y, z, w = toScaledQuaternion(right, up, back)
	local length = math.sqrt(x * x + y * y + z * z)
	if length == 0 then
		return X_AXIS, 0
	end
	local divisor = if w < 0 then -length else length
	return vector.create(x / divisor, y / divisor, z / divisor), 2 * math.atan2(length, math.abs(w))
end

--- For the order XYZ the result is Rx * Ry * Rz.
function Rotation.fromEulerAngles(x: number, y: number, z: number, order: string): (vector, vector, vector)
	local columns, angles, axes = { X_AXIS, Y_AXIS, Z_AXIS }, { x, y, z }, ORDERS[order]
	for step = 1, 3 do
		local axis = axes[step]
		local first, second = axis % 3 + 1, (axis + 1) % 3 + 1
		local cosine, sine = math.cos(angles[axis]), math.sin(angles[axis])
		columns[first], columns[second] =
			columns[first] * cosine + columns[second] * sine, columns[second] * cosine - columns[first] * sine
	end
	return columns[1], columns[2], columns[3]
end

--- Returns the angles about X, Y and Z. In gimbal lock, the angle about the last axis of `order` is 0.
function Rotation.toEulerAngles(right: vector, up: vector, back: vector, order: string): (number, number, number)
	local rows = { { right.x, up.x, back.x }, { right.y, up.y, back.y }, { right.z, up.z, back.z } }
	local first, second, third, parity = table.unpack(ORDERS[order])
	local cosine = math.sqrt(rows[first][first] ^ 2 + rows[first][second] ^ 2)
	local angles = { 0, 0, 0 }
	angles[second] = math.atan2(parity * rows[first][third], cosine)
	if cosine < 3e-4 then
		angles[first] = math.atan2(parity * rows[third][second], rows[second][second])
	else
		angles[first] = math.atan2(-parity * rows[second][third], rows[third][third])
		angles[third] = math.atan2(-parity * rows[first][second], rows[first][first])
	end
	return angles[1], angles[2], angles[3]
end

--- Returns a unit vector that is perpendicular to the unit vector `direction`.
function Rotation.findPerpendicular(direction: vector): vector
	return vector.normalize(vector.cross(direction, if math.abs(direction.y) < 0.9 then Y_AXIS else Z_AXIS))
end

--- Returns the rotation whose -Z axis points along `direction`. A zero `direction` gives the identity.
function Rotation.fromDirection(direction: vector, up: vector): (vector, vector, vector)
	if direction == vector.zero then
		return X_AXIS, Y_AXIS, Z_AXIS
	end
	local look = vector.normalize(direction)
	local normal = vector.cross(look, up)
	local right = if vector.magnitude(normal) > 1e-6 then vector.normalize(normal) else Rotation.findPerpendicular(look)
	return right, vector.cross(right, look), vector.zero - look
end

return Rotation
