--!strict
-- Roblox's data types, and the libraries that follow the seed and the virtual clock.
local Clock = require("./datatypes/Clock")
local Color3 = require("./datatypes/Color3")
local DateTime = require("./datatypes/DateTime")
local Enums = require("./Enums")
local Font = require("./datatypes/Font")
local Random = require("./datatypes/Random")
local References = require("./datatypes/References")
local WireValues = require("./datatypes/WireValues")

--- Each global has its own constructors.
local globals: { [string]: any } = {
	BrickColor = require("./datatypes/BrickColor"),
	CFrame = require("./datatypes/CFrame"),
	Color3 = Color3,
	DateTime = DateTime,
	Enum = Enums.Enum,
	Font = Font,
	SharedTable = require("./datatypes/SharedTable"),
	Vector2 = require("./datatypes/Vector2"),
	Vector3 = require("./datatypes/Vector3"),
	os = Clock.os,
}
local families: { any } = {
	Random,
	References,
	require("./datatypes/CurveKeys"),
	require("./datatypes/FaceSets"),
	require("./datatypes/IntegerVectors"),
	require("./datatypes/QueryParams"),
	require("./datatypes/Records"),
	require("./datatypes/Sequences"),
	require("./datatypes/Shapes"),
	require("./datatypes/UDims"),
}
for _, family in families do
	for name, global in family do
		globals[name] = global
	end
end

local CONSTANT_DEFAULTS: { [string]: unknown } = {
	boolean = false,
	number = 0,
	string = "",
	Content = References.Content.none,
	DateTime = DateTime.fromUnixTimestamp(0),
}
--- The arguments of `new` for the types whose constructor requires some.
local DEFAULT_ARGUMENTS: { [string]: { unknown } } = {
	ColorSequence = { Color3.new(1, 1, 1) },
	ColorSequenceKeypoint = { 0, Color3.new(1, 1, 1) },
	FloatCurveKey = { 0, 0 },
	Font = { Font.fromEnum("SourceSans").Family },
	NumberRange = { 0 },
	NumberSequence = { 0 },
	NumberSequenceKeypoint = { 0, 0 },
	PhysicalProperties = { "Plastic" },
	Random = { 0 },
	RotationCurveKey = { 0, globals.CFrame.identity },
	ValueCurveKey = { 0, 0 },
}

--- Returns the zero value of the type `typeName`, or nil if it has none.
local function createDefault(typeName: string): unknown
	if globals[typeName] and rawget(globals[typeName], "new") then
		return globals[typeName].new(table.unpack(DEFAULT_ARGUMENTS[typeName] or {}))
	end
	return CONSTANT_DEFAULTS[typeName]
end

return {
	globals = globals,
	createDefault = createDefault,
	decodeValue = WireValues.decode,
	unixTime = Clock.getUnixTime,
	math = Random.math,
	os = Clock.os,
}
