--!strict
-- The members of Object and Instance that read or change the hierarchy.
local Class = require("../Class")
local Classes = require("./Classes")
local Placeholders = require("./Placeholders")
local Properties = require("./Properties")
local Tree = require("./Tree")
local Types = require("../Types")

type Instance = Types.Instance
type Predicate = (Instance, string) -> boolean

local ObjectMethods = Classes.define("Object")
local Methods = Classes.define("Instance")

Classes.defineProperty("Object", "ClassName", {
	get = function(self)
		return self._class.name
	end,
	set = function()
		error("Unable to assign property ClassName. Property is read only", 4)
	end,
})

Classes.defineProperty("Instance", "Name", {
	get = function(self)
		return self._name
	end,
	set = Tree.rename,
})

Classes.defineProperty("Instance", "Parent", {
	get = function(self)
		return self._parent or nil
	end,
	set = function(self, parent)
		if parent ~= nil and not Tree.isInstance(parent) then
			error(`invalid argument #3 (Instance expected, got {Class.typeof(parent)})`, 4)
		end
		Tree.setParent(self, parent)
	end,
})

local function rejectSourceAccess(): any
	error("The current thread cannot access 'Source' (lacking capability PluginOrOpenCloud)", 0)
end

for _, className in { "Script", "ModuleScript" } do
	Classes.defineProperty(className, "Source", { get = rejectSourceAccess, set = rejectSourceAccess :: any })
end

--- Roblox converts a number to a string.
local function checkName(name: unknown): string
	if name == nil then
		error("Argument 1 missing or nil", 3)
	end
	return if type(name) == "string" then name elseif type(name) == "number" then tostring(name) else ""
end

local function hasName(instance: Instance, name: string): boolean
	return instance._name == name
end

local function hasClass(instance: Instance, className: string): boolean
	return instance._class.name == className
end

local function findBelow(parent: Instance, predicate: Predicate, argument: string, isRecursive: boolean?): Instance?
	local children = Tree.getChildren(parent)
	for _, child in children do
		if predicate(child, argument) then
			return child
		end
	end
	for _, child in if isRecursive then children else {} do
		local found = findBelow(child, predicate, argument, true)
		if found then
			return found
		end
	end
	return nil
end

local function findAbove(instance: Instance, predicate: Predicate, argument: string): Instance?
	local ancestor = instance._parent
	while ancestor and not predicate(ancestor, argument) do
		ancestor = ancestor._parent
	end
	return ancestor or nil
end

function ObjectMethods.IsA(self: Instance, className: string): boolean
	if Tree.isPlaceholder(self) then
		Placeholders.adoptTestedClass(self, className)
	end
	return Tree.isA(self, className)
end

function ObjectMethods.GetPropertyChangedSignal(self: Instance, name: string): Types.Signal
	local member = Classes.findMember(self._class, name) or Placeholders.adoptMember(self, name)
	if member == nil or member.kind ~= "property" then
		error(`{name} is not a valid property name.`, 2)
	end
	return Tree.getSignal(self, `property {member.name}`)
end

function Methods.GetChildren(self: Instance): { Instance }
	Placeholders.populateContainer(self)
	return table.clone(Tree.getChildren(self))
end

function Methods.GetDescendants(self: Instance): { Instance }
	return Tree.collectDescendants(self, {})
end

function Methods.FindFirstChild(self: Instance, name: unknown, isRecursive: boolean?): Instance?
	local childName = checkName(name)
	return if isRecursive then findBelow(self, hasName, childName, true) else Tree.findChild(self, childName)
end

function Methods.FindFirstDescendant(self: Instance, name: unknown): Instance?
	return findBelow(self, hasName, checkName(name), true)
end

function Methods.FindFirstChildOfClass(self: Instance, className: unknown): Instance?
	return findBelow(self, hasClass, checkName(className))
end

function Methods.FindFirstChildWhichIsA(self: Instance, className: unknown, isRecursive: boolean?): Instance?
	return findBelow(self, Tree.isA, checkName(className), isRecursive)
end

function Methods.FindFirstAncestor(self: Instance, name: unknown): Instance?
	return findAbove(self, hasName, checkName(name))
end

function Methods.FindFirstAncestorOfClass(self: Instance, className: unknown): Instance?
	return findAbove(self, hasClass, checkName(className))
end

function Methods.FindFirstAncestorWhichIsA(self: Instance, className: unknown): Instance?
	return findAbove(self, Tree.isA, checkName(className))
end

function Methods.GetActor(self: Instance): Instance?
	return if hasClass(self, "Actor") then self else findAbove(self, hasClass, "Actor")
end

function Methods.WaitForChild(self: Instance, name: unknown, timeout: number?): Instance?
	local childName = checkName(name)
	local child = Tree.findChild(self, childName)
	if child then
		return child
	elseif self == self._server.game and Classes.isKnown(childName) then
		return Tree.getService(self._server, childName)
	end
	local stub = if Classes.findMember(self._class, childName) then nil else Properties.findStub(self, childName)
	return stub or Placeholders.waitForChild(self, childName, timeout)
end

function Methods.IsAncestorOf(self: Instance, descendant: Instance?): boolean
	return descendant ~= nil and Tree.isDescendantOf(descendant, self)
end

function Methods.ClearAllChildren(self: Instance)
	for _, child in table.clone(Tree.getChildren(self)) do
		Tree.destroy(child)
	end
end

function Methods.Remove(self: Instance)
	Tree.setParent(self, nil)
	for _, child in table.clone(Tree.getChildren(self)) do
		Methods.Remove(child)
	end
end

Methods.Destroy, Methods.GetFullName, Methods.IsDescendantOf = Tree.destroy, Tree.getFullName, Tree.isDescendantOf

return true
