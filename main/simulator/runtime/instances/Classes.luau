--!strict
-- The class registry. It combines Roblox's published API with the models that the simulator defines.
local Api = require("./Api")
local Types = require("../Types")

type ClassInfo = Types.ClassInfo
type Member = Types.Member

--- Members that the published API lacks, and the superclass of a class that it lacks.
export type Shape = { signals: { string }?, optional: { string }?, base: string? }

type Definition = {
	--- Methods and default property values.
	members: { [string]: any },
	declaredKinds: { [string]: "event" | "property" },
	properties: { [string]: Types.PropertyHooks },
	hooks: { [string]: { (...any) -> () } },
	requiredModels: { [string]: boolean },
	base: string?,
}

local NO_HOOKS: Types.PropertyHooks = {}

local Classes = {}
local definitions: { [string]: Definition } = {}
local classesByName: { [string]: ClassInfo } = {}

local function ensureDefinition(className: string): Definition
	for _, class in classesByName do
		table.clear(class.members)
		table.clear(class.hooks)
	end
	definitions[className] = definitions[className]
		or { members = {}, declaredKinds = {}, properties = {}, hooks = {}, requiredModels = {} }
	return definitions[className]
end

--- Returns the table for the class's methods and default property values. Subclasses inherit them.
function Classes.define(className: string, shape: Shape?): { [string]: any }
	local definition = ensureDefinition(className)
	if shape then
		definition.base = shape.base or definition.base
		for _, name in shape.signals or {} :: { string } do
			definition.declaredKinds[name] = "event"
		end
		for _, name in shape.optional or {} :: { string } do
			definition.declaredKinds[name] = "property"
		end
	end
	return definition.members
end

function Classes.defineProperty(className: string, name: string, hooks: Types.PropertyHooks)
	local properties = ensureDefinition(className).properties
	local merged: { [string]: unknown } = table.clone(properties[name] or NO_HOOKS) :: any
	for hookName, hook in hooks :: any do
		merged[hookName] = hook
	end
	properties[name] = merged :: any
end

--- Marks members that can affect storage, so that using one without a model aborts the run.
function Classes.requireModel(className: string, memberNames: { string })
	for _, name in memberNames do
		ensureDefinition(className).requiredModels[name] = true
	end
end

function Classes.addHook(className: string, hookName: string, hook: (...any) -> ())
	local hooks = ensureDefinition(className).hooks
	hooks[hookName] = hooks[hookName] or {}
	table.insert(hooks[hookName], hook)
end

function Classes.isKnown(className: string): boolean
	return definitions[className] ~= nil or Api.findCategory(className) ~= nil
end

function Classes.get(className: string): ClassInfo
	if classesByName[className] == nil then
		local definition: Definition? = definitions[className]
		local base = Api.findBase(className) or definition and definition.base or "Instance"
		local lineage = if className == "Object" then {} else table.clone(Classes.get(base).lineage)
		table.insert(lineage, 1, className)
		classesByName[className] = { name = className, lineage = lineage, members = {}, hooks = {} }
	end
	return classesByName[className]
end

--- Calls the hooks named `hookName` of the class and its superclasses, the most general first.
function Classes.runHooks(class: ClassInfo, hookName: string, ...: any)
	local hooks = class.hooks[hookName]
	if hooks == nil then
		hooks = {}
		for index = #class.lineage, 1, -1 do
			local definition: Definition? = definitions[class.lineage[index]]
			local ownHooks = definition and definition.hooks[hookName]
			if ownHooks then
				table.move(ownHooks, 1, #ownHooks, #hooks + 1, hooks)
			end
		end
		class.hooks[hookName] = hooks
	end
	for _, hook in hooks do
		hook(...)
	end
end

local function isStorageClass(className: string): boolean
	return string.find(className, "DataStore", 1, true) ~= nil or string.find(className, "MemoryStore", 1, true) ~= nil
end

local function resolveMember(class: ClassInfo, name: string): Member?
	local kind: string?, valueType: string?, owner: string? = nil, nil, nil
	local declaredKind: string?, value: unknown, hooks: Types.PropertyHooks? = nil, nil, nil
	local requiresModel = false
	for _, className in class.lineage do
		local definition: Definition? = definitions[className]
		if definition then
			value = if value == nil then definition.members[name] else value
			hooks = hooks or definition.properties[name]
			declaredKind = declaredKind or definition.declaredKinds[name]
			requiresModel = requiresModel or definition.requiredModels[name] == true
		end
		if kind == nil then
			kind, valueType = Api.findMember(className, name)
			owner = if kind then className else nil
		end
	end
	if kind == "alias" then
		return Classes.findMember(class, valueType :: string)
	end
	local isModeled = value ~= nil or hooks ~= nil or declaredKind ~= nil
	if kind == nil and not isModeled then
		return nil
	end
	local isMethod = kind == "yielding" or kind == nil and type(value) == "function"
	return {
		name = name,
		owner = owner or class.name,
		kind = (if isMethod then "method" else kind or declaredKind or "property") :: any,
		valueType = if valueType == nil or declaredKind == "property" then "unknown" else valueType,
		yields = kind == "yielding",
		value = value,
		hooks = hooks or NO_HOOKS,
		isModeled = isModeled,
		requiresModel = requiresModel or owner ~= nil and isStorageClass(owner),
	}
end

function Classes.findMember(class: ClassInfo, name: string): Member?
	local member = class.members[name]
	if member ~= nil or type(name) ~= "string" then
		return member or nil
	end
	local resolved = resolveMember(class, name)
	class.members[name] = resolved or false :: false
	return resolved
end

return Classes
