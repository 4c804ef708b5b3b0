--!strict
-- Converts the JSON form of a property or an attribute, which project/values.ts writes, to a value.
local BrickColor = require("./BrickColor")
local CFrame = require("./CFrame")
local Color3 = require("./Color3")
local IntegerVectors = require("./IntegerVectors")
local Sequences = require("./Sequences")
local Shapes = require("./Shapes")
local UDims = require("./UDims")
local Vector2 = require("./Vector2")
local Vector3 = require("./Vector3")

local NON_FINITE_NUMBERS: { [unknown]: number } = { inf = math.huge, ["-inf"] = -math.huge, nan = 0 / 0 }

--- The types whose wire value is the array of their constructor's arguments.
local constructors: { [string]: any } = {
	CFrame = CFrame.new,
	Color3 = Color3.new,
	NumberRange = Sequences.NumberRange.new,
	Rect = Shapes.Rect.new,
	UDim = UDims.UDim.new,
	UDim2 = UDims.UDim2.new,
	Vector2 = Vector2.new,
	Vector2int16 = IntegerVectors.Vector2int16.new,
	Vector3 = Vector3.new,
	Vector3int16 = IntegerVectors.Vector3int16.new,
}

local function decodeSequence(typeName: string, rows: { { number } }): unknown
	local keypoints: { unknown } = {}
	for index, row in rows do
		keypoints[index] = if typeName == "NumberSequence"
			then Sequences.NumberSequenceKeypoint.new(row[1], row[2], row[3])
			else Sequences.ColorSequenceKeypoint.new(row[1], Color3.new(row[2], row[3], row[4]))
	end
	return (if typeName == "NumberSequence" then Sequences.NumberSequence else Sequences.ColorSequence).new(keypoints)
end

local function decodeTypedValue(typeName: string, value: any): unknown
	if constructors[typeName] then
		return constructors[typeName](table.unpack(value))
	elseif typeName == "NumberSequence" or typeName == "ColorSequence" then
		return decodeSequence(typeName, value)
	elseif typeName == "BrickColor" then
		return BrickColor.new(value)
	end
	return if typeName == "Number" then NON_FINITE_NUMBERS[value] else nil
end

local WireValues = {}

--- Returns nil for an Enum, a Ref, an unknown type, and a value that its constructor refuses.
function WireValues.decode(wire: any): unknown
	if type(wire) ~= "table" then
		return wire
	end
	local isValid, value = pcall(decodeTypedValue, wire.type, wire.value)
	return if isValid then value else nil
end

return WireValues
