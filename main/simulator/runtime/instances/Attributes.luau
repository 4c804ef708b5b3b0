--!strict
-- Instance attributes.
local Class = require("../Class")
local Classes = require("./Classes")
local Properties = require("./Properties")
local Tree = require("./Tree")
local Types = require("../Types")

type Instance = Types.Instance

local MAX_NAME_LENGTH = 100
local UNSUPPORTED_TYPES: { [string]: string } =
	{ table = "Array", ["function"] = "Function", thread = "thread", buffer = "buffer", DateTime = "DateTime" }

local Attributes = {}
local Methods = Classes.define("Instance")

--- Returns the live table.
function Attributes.getAll(instance: Instance): { [string]: unknown }
	if not rawget(instance :: any, "_attributes") then
		local node, attributes = instance._node, {}
		for name, wireValue in node and node.attributes or {} :: { [string]: unknown } do
			attributes[name] = Properties.decode(instance._server, wireValue, "")
		end
		instance._attributes = attributes
	end
	return instance._attributes
end

function Methods.GetAttribute(self: Instance, name: string | number): unknown
	if name == nil then
		error("Argument 1 missing or nil", 2)
	end
	return Attributes.getAll(self)[tostring(name)]
end

function Methods.GetAttributes(self: Instance): { [string]: unknown }
	return table.clone(Attributes.getAll(self))
end

function Methods.SetAttribute(self: Instance, key: string | number, value: unknown)
	local name, unsupportedType = tostring(key), UNSUPPORTED_TYPES[Class.typeof(value)]
	if key == nil then
		error("Argument 1 missing or nil", 2)
	elseif #name > MAX_NAME_LENGTH then
		error(`Attribute name exceeds {MAX_NAME_LENGTH} characters`, 2)
	elseif not string.find(name, "^[%w_./-]+$") then
		error(`Attribute name "{name}" contains an illegal character`, 2)
	elseif unsupportedType then
		error(`{unsupportedType} is not a supported attribute type`, 2)
	end
	local attributes = Attributes.getAll(self)
	if attributes[name] ~= value then
		attributes[name] = value
		Tree.fire(self, `attribute {name}`)
		Tree.fire(self, "AttributeChanged", name)
	end
end

function Methods.GetAttributeChangedSignal(self: Instance, name: string): Types.Signal
	return Tree.getSignal(self, `attribute {name}`)
end

return Attributes
