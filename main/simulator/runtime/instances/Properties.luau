--!strict
-- Reads and writes properties and callbacks. A project node's value is decoded when it is first read.
local Class = require("../Class")
local Classes = require("./Classes")
local Defaults = require("./Defaults")
local Enums = require("../Enums")
local Project = require("../Project")
local Simulation = require("../Simulation")
local Tree = require("./Tree")
local Types = require("../Types")

type Instance = Types.Instance
type Member = Types.Member

--- Stored in place of nil, which would expose the node's value again.
local NIL = table.freeze({})
--- Types for which Roblox converts nothing.
local EXACT_TYPES: { [string]: boolean } = { CFrame = true, Color3 = true, UDim2 = true, Vector3 = true }

local Properties = {}

function Properties.store(instance: Instance, name: string, value: unknown)
	local properties = instance._properties or {}
	properties[name] = if value == nil then NIL else value
	instance._properties = properties
end

function Properties.decode(server: Types.Server, wireValue: any, valueType: string): unknown
	if type(wireValue) == "table" and wireValue.type == "Ref" then
		return Tree.getByNodePath(server, Project.getPath(wireValue.value))
	end
	return Defaults.decode(wireValue, valueType)
end

--- Returns the value that code or the project has set, and whether there is one.
function Properties.findStored(instance: Instance, name: string): (any, boolean)
	local properties, node = instance._properties, instance._node
	if properties and properties[name] ~= nil then
		local stored = properties[name]
		return if stored == NIL then nil else stored, true
	elseif node and node.properties and node.properties[name] ~= nil then
		local member = Classes.findMember(instance._class, name)
		local value =
			Properties.decode(instance._server, node.properties[name], if member then member.valueType else "")
		if value ~= nil then
			Properties.store(instance, name, value)
			return value, true
		end
	end
	return nil, false
end

--- The creator's stub for a member of the instance's class.
function Properties.findStub(instance: Instance, name: string): any
	local className = instance._class.name
	local stubs = instance._server.stubs
	local stub = stubs[className] or className == "DataModel" and stubs.game
	return if type(stub) == "table" then stub[name] else nil
end

local function getStoredOrDefault(instance: Instance, member: Member): unknown
	local value, isStored = Properties.findStored(instance, member.name)
	if isStored then
		return value
	elseif member.value ~= nil then
		return member.value
	end
	local stub = if member.isModeled then nil else Properties.findStub(instance, member.name)
	return if stub == nil then Defaults.getPropertyValue(member) else stub
end

function Properties.read(instance: Instance, member: Member): unknown
	local get = member.hooks.get
	if get then
		return get(instance)
	elseif member.requiresModel and not member.isModeled and Properties.findStub(instance, member.name) == nil then
		return Simulation.abort("notSimulated", `{instance._class.name}.{member.name}`)
	end
	return getStoredOrDefault(instance, member)
end

local function update(instance: Instance, member: Member, value: unknown)
	local onChanged = member.hooks.changed
	if onChanged == nil and not rawget(instance :: any, "_signals") then
		Properties.store(instance, member.name, value)
		return
	end
	local previous = getStoredOrDefault(instance, member)
	Properties.store(instance, member.name, value)
	if previous ~= value then
		if onChanged then
			onChanged(instance, value, previous)
		end
		if member.kind == "property" then
			Tree.fireChanged(instance, member.name, value)
		end
	end
end

--- Stores `value` and fires the change signals, without the `set` and `coerce` hooks.
function Properties.set(instance: Instance, name: string, value: unknown)
	local member = Classes.findMember(instance._class, name)
	update(instance, member or error(`{name} is not a valid member of {instance._class.name}`, 2), value)
end

--- Returns `value` converted to the member's type, and the expected type if Roblox refuses the value.
local function convert(member: Member, value: any): (unknown, string?)
	local valueType = member.valueType
	if member.kind == "callback" then
		return value, if value == nil or type(value) == "function" then nil else "function"
	elseif valueType == "string" then
		local isConvertible = type(value) == "string" or type(value) == "number"
		return if isConvertible then tostring(value) else nil, if isConvertible then nil else "string"
	elseif valueType == "number" then
		return tonumber(value) or 0, nil
	elseif valueType == "boolean" then
		return value ~= nil and value ~= false, nil
	elseif EXACT_TYPES[valueType] then
		-- A creator's stub of a data type returns plain tables.
		local isValid = Class.typeof(value) == valueType or Simulation.findStub(valueType) ~= nil
		return value, if isValid then nil else valueType
	end
	local enumName = string.match(valueType, "^Enum%.(%w+)$")
	if enumName and (type(value) == "string" or type(value) == "number") then
		local item = Enums.findItem(enumName, value)
		return item, if item then nil else "EnumItem"
	end
	return value, nil
end

--- Returns the error message if `value` is refused.
function Properties.write(instance: Instance, member: Member, value: unknown): string?
	local hooks = member.hooks
	local converted: unknown, expectedType: string?
	if hooks.coerce then
		converted = hooks.coerce(instance, value)
	else
		converted, expectedType = convert(member, value)
	end
	if expectedType then
		return `Unable to assign property {member.name}. {expectedType} expected, got {Class.typeof(value)}`
	elseif hooks.set then
		hooks.set(instance, converted)
	else
		update(instance, member, converted)
	end
	return nil
end

return Properties
