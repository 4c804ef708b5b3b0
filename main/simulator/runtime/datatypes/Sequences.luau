--!strict
-- NumberRange, NumberSequence, ColorSequence and their keypoints.
local Arguments = require("./Arguments")
local Color3 = require("./Color3")
local Datatype = require("./Datatype")

export type NumberRange = { Min: number, Max: number }
export type NumberKeypoint = { Time: number, Value: number, Envelope: number }
export type ColorKeypoint = { Time: number, Value: Color3.Color3 }
type Sequence = { _keypoints: { { Time: number } } }

local MAX_KEYPOINT_COUNT = 20
local TIME_TOLERANCE = 1e-4

local checkFloat = Arguments.checkFloat

local function formatRange(self: NumberRange): string
	return string.format("%g %g ", self.Min, self.Max)
end

local function formatNumberKeypoint(self: NumberKeypoint): string
	return string.format("%g %g %g ", self.Time, self.Value, self.Envelope)
end

local function formatColorKeypoint(self: ColorKeypoint): string
	return string.format("%g %g %g %g 0 ", self.Time, self.Value.R, self.Value.G, self.Value.B)
end

local createRangeValue = Datatype.define("NumberRange", { metamethods = { __tostring = formatRange } })
local createNumberKeypointValue =
	Datatype.define("NumberSequenceKeypoint", { metamethods = { __tostring = formatNumberKeypoint } })
local createColorKeypointValue =
	Datatype.define("ColorSequenceKeypoint", { metamethods = { __tostring = formatColorKeypoint } })

local function createRange(min: number, max: number?): NumberRange
	local range = { Min = checkFloat(min, 1), Max = checkFloat(max or min, 2) }
	if range.Max < range.Min then
		Datatype.throwError("NumberRange: invalid range")
	end
	return createRangeValue(range)
end

local function createNumberKeypoint(time: number, value: number, envelope: number?): NumberKeypoint
	return createNumberKeypointValue({
		Time = checkFloat(time, 1),
		Value = checkFloat(value, 2),
		Envelope = checkFloat(envelope, 3, 0),
	})
end

local function createColorKeypoint(time: number, color: Color3.Color3): ColorKeypoint
	return createColorKeypointValue({ Time = checkFloat(time, 1), Value = Arguments.checkType(color, "Color3", 2) })
end

local sequenceGetters, sequenceMetamethods = {}, {}

function sequenceGetters.Keypoints(self: Sequence): { { Time: number } }
	return table.clone(self._keypoints)
end

function sequenceMetamethods.__tostring(self: Sequence): string
	local text = ""
	for _, keypoint in self._keypoints do
		text ..= tostring(keypoint)
	end
	return text
end

function sequenceMetamethods.__eq(left: Sequence, right: Sequence): boolean
	for index, keypoint in left._keypoints do
		if keypoint ~= right._keypoints[index] then
			return false
		end
	end
	return #left._keypoints == #right._keypoints
end

local function checkKeypoints(typeName: string, keypoints: { { Time: number } })
	if #keypoints < 2 then
		Datatype.throwError(`{typeName}: requires at least 2 keypoints`)
	elseif #keypoints > MAX_KEYPOINT_COUNT then
		Datatype.throwError(`{typeName}: table is too long.`)
	end
	for index, keypoint in keypoints do
		Arguments.checkType(keypoint, `{typeName}Keypoint`, 1)
		if index > 1 and keypoint.Time < keypoints[index - 1].Time then
			Datatype.throwError(`{typeName}: all keypoints must be ordered by time`)
		end
	end
	if math.abs(keypoints[1].Time) > TIME_TOLERANCE then
		Datatype.throwError(`{typeName} must start at time=0.0`)
	elseif math.abs(keypoints[#keypoints].Time - 1) > TIME_TOLERANCE then
		Datatype.throwError(`{typeName} must end at time=1.0`)
	end
end

local function defineSequence(typeName: string, createKeypoint: (number, any) -> any)
	local createValue =
		Datatype.define(typeName, { getters = sequenceGetters, metamethods = table.clone(sequenceMetamethods) })
	return table.freeze({
		new = function(first: any, last: unknown): Sequence
			local keypoints = if Datatype.getTypeName(first) == "table"
				then table.clone(first)
				else { createKeypoint(0, first), createKeypoint(1, last or first) }
			checkKeypoints(typeName, keypoints)
			return createValue({ _keypoints = keypoints })
		end,
	})
end

return {
	NumberRange = table.freeze({ new = createRange }),
	NumberSequence = defineSequence("NumberSequence", createNumberKeypoint),
	NumberSequenceKeypoint = table.freeze({ new = createNumberKeypoint }),
	ColorSequence = defineSequence("ColorSequence", createColorKeypoint),
	ColorSequenceKeypoint = table.freeze({ new = createColorKeypoint }),
}
