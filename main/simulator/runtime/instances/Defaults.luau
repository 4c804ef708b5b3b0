--!strict
-- Values for the properties and methods that have no model, chosen by their declared types.
local Api = require("./Api")
local Datatypes = require("../Datatypes")
local Enums = require("../Enums")
local Scheduler = require("../Scheduler")
local Signals = require("../Signal")
local Simulation = require("../Simulation")
local Tree = require("./Tree")
local Types = require("../Types")

type Instance = Types.Instance
type Member = Types.Member

local YIELD_SECONDS = 0.05

local function encode(typeName: string, value: unknown): unknown
	return { type = typeName, value = value }
end

--- Common defaults that differ from the type's, by `Property` or by `DeclaringClass.Property`.
local PROPERTY_DEFAULTS: { [string]: unknown } = {
	Archivable = true,
	AutoRotate = true,
	CanBeDropped = true,
	CanCollide = true,
	CanQuery = true,
	CanTouch = true,
	CastShadow = true,
	CharacterAutoLoads = true,
	Enabled = true,
	FilteringEnabled = true,
	IsFinished = true,
	IsLoaded = true,
	Neutral = true,
	RequiresHandle = true,
	ResetOnSpawn = true,
	Visible = true,
	Brightness = 1,
	ClockTime = 14,
	FallenPartsDestroyHeight = -500,
	FieldOfView = 70,
	Gravity = 196.2,
	Health = 100,
	JumpHeight = 7.2,
	JumpPower = 50,
	MaxHealth = 100,
	PlaybackSpeed = 1,
	RespawnTime = 5,
	TimeOfDay = "14:00:00",
	Volume = 0.5,
	WalkSpeed = 16,
	ZIndex = 1,
	["AnimationTrack.Length"] = 1,
	["AnimationTrack.Speed"] = 1,
	["BasePart.CollisionGroup"] = "Default",
	["BasePart.Color"] = encode("Color3", { 163 / 255, 162 / 255, 165 / 255 }),
	["BasePart.Mass"] = 6.72,
	["BasePart.Material"] = "Plastic",
	["BasePart.Size"] = encode("Vector3", { 4, 1.2, 2 }),
	["ClickDetector.MaxActivationDistance"] = 32,
	["Part.Shape"] = "Block",
	["ProximityPrompt.ActionText"] = "Interact",
	["ProximityPrompt.MaxActivationDistance"] = 10,
	["Sound.TimeLength"] = 1,
	["UIScale.Scale"] = 1,
}

local Defaults = {}

--- Converts a value in the project's wire format, other than a Ref, to `valueType`.
function Defaults.decode(wireValue: any, valueType: string): unknown
	local enumName = string.match(valueType, "^Enum%.(%w+)")
	if type(wireValue) ~= "table" then
		return if enumName then Enums.findItem(enumName, wireValue) else wireValue
	elseif wireValue.type == "Enum" then
		return Enums.findItem(enumName or wireValue.enumType or "", wireValue.value)
	end
	return Datatypes.decodeValue(wireValue)
end

--- Returns nil for an optional type, for a class and for a type that has no default.
local function createValue(valueType: string): unknown
	local enum = Enums.findEnum(string.match(valueType, "^Enum%.(%w+)$") or "")
	if enum then
		return enum._items[1]
	elseif valueType == "table" then
		return {}
	end
	local fields = Api.findRecordFields(valueType)
	if fields then
		local record = {}
		for name, fieldType in fields do
			record[name] = if name == "IsEnabled" then true else createValue(fieldType)
		end
		return record
	end
	return Datatypes.createDefault(valueType)
end

function Defaults.getPropertyValue(member: Member): unknown
	local known = PROPERTY_DEFAULTS[`{member.owner}.{member.name}`] or PROPERTY_DEFAULTS[member.name]
	local value = if known then Defaults.decode(known, member.valueType) else nil
	-- A property of another class may have the same name and another type.
	local isApplicable = value ~= nil
		and (type(value) == member.valueType or type(value) == "table" or type(value) == "vector")
	return if isApplicable then value else createValue(member.valueType)
end

local function createResult(server: Types.Server, valueType: string): unknown
	if valueType == "RBXScriptSignal" then
		return Signals.new(server)
	elseif valueType == "RBXScriptConnection" then
		return Signals.new(server):Connect(function() end)
	elseif Api.findCategory(valueType) then
		local instance = Tree.create(server, if valueType == "Instance" then "Model" else valueType)
		-- The content of a loaded asset is unknown.
		instance._isPlaceholder = Tree.isA(instance, "Model") or nil
		return instance
	end
	return createValue(valueType)
end

--- Creates a method that has no effect and returns the defaults of its result types.
function Defaults.createMethod(member: Member): (Instance) -> ...unknown
	local resultTypes = if member.valueType == "void" then {} else string.split(member.valueType, ",")
	return function(self)
		if not Tree.isInstance(self) then
			error(`Expected ':' not '.' calling member function {member.name}`, 2)
		end
		Simulation.reportSubstitute("default", `{member.owner}.{member.name}`)
		if member.yields and coroutine.isyieldable() then
			Scheduler.sleep(YIELD_SECONDS)
		end
		local results = {}
		for index, valueType in resultTypes do
			results[index] = createResult(self._server, valueType)
		end
		return table.unpack(results, 1, #resultTypes)
	end
end

return Defaults
