--!strict
-- Instance:Clone and Instance.fromExisting.
local Classes = require("./Classes")
local Properties = require("./Properties")
local Tree = require("./Tree")
local Types = require("../Types")

type Instance = Types.Instance

local Cloning = {}

--- Copies `original` without its children, connections and callbacks.
function Cloning.copyInstance(original: Instance): Instance
	local node = original._node or nil
	for name, wireValue in node and node.properties or {} :: { [string]: any } do
		if type(wireValue) == "table" and wireValue.type == "Ref" then
			-- Resolves the reference, so that it can be redirected to a copy.
			Properties.findStored(original, name)
		end
	end
	local copy = Tree.create(original._server, original._class.name, original._name, node)
	copy._children = {}
	for name, value in original._properties or {} :: { [string]: unknown } do
		if type(value) ~= "function" then
			Properties.store(copy, name, value)
		end
	end
	local attributes: { [string]: unknown }? = rawget(original :: any, "_attributes")
	copy._attributes = attributes and table.clone(attributes)
	copy._tags, copy._isPlaceholder = rawget(original :: any, "_tags"), Tree.isPlaceholder(original) or nil
	return copy
end

local function isArchivable(instance: Instance): boolean
	return Properties.findStored(instance, "Archivable") ~= false
end

local function copySubtree(original: Instance, copies: { [unknown]: Instance }): Instance
	local copy = Cloning.copyInstance(original)
	copies[original] = copy
	for _, child in Tree.getChildren(original) do
		if isArchivable(child) then
			Tree.attach(copySubtree(child, copies), copy)
		end
	end
	return copy
end

--- A reference to an instance inside the subtree points to its copy; any other is kept.
function Cloning.clone(original: Instance): Instance
	local copies: { [unknown]: Instance } = {}
	local root = copySubtree(original, copies)
	for _, copy in copies do
		local properties = copy._properties or {}
		for name, value in properties do
			properties[name] = copies[value] or value
		end
	end
	return root
end

Classes.define("Instance").Clone = function(self: Instance): Instance?
	if self == self._server.game or self._parent == self._server.game then
		error(`{self._name} cannot be cloned`, 2)
	end
	return if isArchivable(self) then Cloning.clone(self) else nil
end

return Cloning
