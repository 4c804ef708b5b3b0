--!strict
-- Indexing an instance. A key is a member, else a child, else the creator's stub, else a placeholder or an error.
local Api = require("./Api")
local Classes = require("./Classes")
local Defaults = require("./Defaults")
local Placeholders = require("./Placeholders")
local Properties = require("./Properties")
local Simulation = require("../Simulation")
local Tree = require("./Tree")
local Types = require("../Types")

type Instance = Types.Instance
type Member = Types.Member

local function formatInvalidMember(instance: Instance, key: unknown): string
	return `{key} is not a valid member of {instance._class.name} "{Tree.getFullName(instance)}"`
end

local function readMember(instance: Instance, member: Member): unknown
	if member.kind == "property" or member.kind == "callback" then
		return Properties.read(instance, member)
	elseif not member.isModeled then
		local stub = Properties.findStub(instance, member.name)
		if stub ~= nil then
			return stub
		elseif member.requiresModel then
			return Simulation.abort("notSimulated", `{instance._class.name}.{member.name}`)
		end
	end
	if member.kind == "event" then
		local get = member.hooks.get
		return if get then get(instance) else Tree.getSignal(instance, member.name)
	elseif member.value == nil then
		member.value = Defaults.createMethod(member)
	end
	return member.value
end

--- Returns whether `key`, which is neither a member nor a child, has a value, and that value.
local function resolveUnknownKey(instance: Instance, key: string): (boolean, unknown)
	local stub = Properties.findStub(instance, key)
	if stub ~= nil then
		return true, stub
	elseif instance == instance._server.game and Api.findCategory(key) == "service" then
		return true, Tree.getService(instance._server, key)
	end
	-- Roblox reads `findFirstChild` as `FindFirstChild`.
	local capitalized = string.gsub(key, "^%l", string.upper)
	local member = Classes.findMember(instance._class, capitalized) or Placeholders.adoptMember(instance, key)
	if member then
		return true, readMember(instance, member)
	end
	local value, isStored = Properties.findStored(instance, key)
	if isStored and not Api.findCategory(instance._class.name) then
		-- The class is newer than the published API.
		return true, value
	end
	local placeholder = Placeholders.createForIndex(instance, key)
	return placeholder ~= nil, placeholder
end

function Tree.metatable.__index(instance: Instance, key: any): unknown
	if key == "Name" then
		return instance._name
	elseif key == "Parent" then
		return instance._parent or nil
	end
	local member = Classes.findMember(instance._class, key)
	if member then
		return if member.isModeled and member.kind == "method" then member.value else readMember(instance, member)
	elseif type(key) ~= "string" and type(key) ~= "number" then
		error(`invalid argument #2 (string expected, got {typeof(key)})`, 2)
	end
	local name = tostring(key)
	local child = Tree.findChild(instance, name)
	if child then
		return child
	end
	local isFound, value = resolveUnknownKey(instance, name)
	if not isFound then
		error(formatInvalidMember(instance, key), 2)
	end
	return value
end

local function acceptsUnknownKey(instance: Instance, key: string): boolean
	return Tree.isPlaceholder(instance)
		or Api.findCategory(instance._class.name) == nil
		or Properties.findStub(instance, key) ~= nil
end

function Tree.metatable.__newindex(instance: Instance, key: any, value: unknown)
	if key == "Value" and Tree.isPlaceholder(instance) then
		Placeholders.adoptValueType(instance, value)
	end
	local member = Classes.findMember(instance._class, key)
	if member == nil and type(key) == "string" and string.sub(key, 1, 1) == "_" then
		-- The simulator's own state.
		rawset(instance :: any, key, value)
		return
	end
	member = member or Placeholders.adoptMember(instance, key)
	if member and (member.kind == "property" or member.kind == "callback") then
		local message = Properties.write(instance, member, value)
		if message then
			error(message, 2)
		end
	elseif member == nil and acceptsUnknownKey(instance, key) then
		rawset(instance :: any, key, value)
	else
		error(formatInvalidMember(instance, key), 2)
	end
end

--- A placeholder that is called was a misspelled method.
function Tree.metatable.__call(instance: Instance)
	local parent = instance._parent
	if parent and Tree.isPlaceholder(instance) then
		error(formatInvalidMember(parent, instance._name), 2)
	end
	error("attempt to call a Instance value", 2)
end

function Tree.metatable.__iter()
	error("attempt to iterate over a Instance value", 2)
end

return true
