--!strict
-- The instance hierarchy. Each server has its own, instantiated from the project only as far as code reads it.
local Classes = require("./Classes")
local Project = require("../Project")
local Signals = require("../Signal")
local Types = require("../Types")

type Instance = Types.Instance
type Server = Types.Server

local MIN_INDEXED_CHILDREN = 16
local NO_CHILDREN = table.freeze({} :: { Instance })

local Tree = {
	--- Members.luau adds `__index` and `__newindex`.
	metatable = { __metatable = "The metatable is locked" } :: { [string]: any },
}

function Tree.metatable.__tostring(instance: Instance): string
	return instance._name
end

function Tree.isInstance(value: unknown): boolean
	return type(value) == "table"
		and rawget(value :: any, "_robloxType") == "Instance"
		and rawget(value :: any, "_class") ~= nil
end

function Tree.isPlaceholder(value: unknown): boolean
	return type(value) == "table" and rawget(value :: any, "_isPlaceholder") == true
end

function Tree.isA(instance: Instance, className: string): boolean
	return table.find(instance._class.lineage, className) ~= nil
end

function Tree.create(server: Server, className: string, name: string?, node: Types.Node?, parent: Instance?): Instance
	local class = Classes.get(className)
	local instance: Instance = setmetatable({
		_robloxType = "Instance",
		_class = class,
		_server = server,
		_name = name or className,
		_parent = parent or false,
		_node = node or false,
		_children = false,
		_properties = false,
	}, Tree.metatable) :: any
	Classes.runHooks(class, "create", instance)
	return instance
end

--- Returns the live array, which the caller must not modify.
function Tree.getChildren(instance: Instance): { Instance }
	local node = instance._node
	if not instance._children and node then
		local server, children = instance._server, {}
		instance._children = children
		for _, childNode: any in Project.children(node.id) do
			local child = Tree.create(server, childNode.className, childNode.name, childNode, instance)
			table.insert(children, child)
			server.instancesByNodeId[childNode.id] = child
		end
	end
	return instance._children or NO_CHILDREN
end

--- `path` holds node ids, from a child of the root down. The instance is found even if it has been moved.
function Tree.getByNodePath(server: Server, path: { number }): Instance
	local instance = server.game
	for _, id in path do
		Tree.getChildren(instance)
		instance = server.instancesByNodeId[id]
	end
	return instance
end

--- Appends the descendants to `descendants` in depth-first order.
function Tree.collectDescendants(instance: Instance, descendants: { Instance }): { Instance }
	for _, child in Tree.getChildren(instance) do
		table.insert(descendants, child)
		Tree.collectDescendants(child, descendants)
	end
	return descendants
end

function Tree.findChild(instance: Instance, name: string): Instance?
	local children = Tree.getChildren(instance)
	if #children < MIN_INDEXED_CHILDREN then
		for _, child in children do
			if child._name == name then
				return child
			end
		end
		return nil
	end
	local childrenByName: { [string]: Instance }? = rawget(instance :: any, "_childrenByName")
	if childrenByName then
		return childrenByName[name]
	end
	local index = {}
	for position = #children, 1, -1 do
		index[children[position]._name] = children[position]
	end
	rawset(instance :: any, "_childrenByName", index)
	return index[name]
end

function Tree.isDescendantOf(instance: Instance, ancestor: unknown): boolean
	local parent = instance._parent
	while parent and parent ~= ancestor do
		parent = parent._parent
	end
	return parent ~= false
end

--- Returns the child of the DataModel that is or contains `instance`.
function Tree.findService(instance: Instance): Instance?
	local parent = instance._parent
	if not parent then
		return nil
	end
	return if parent == instance._server.game then instance else Tree.findService(parent)
end

function Tree.getFullName(instance: Instance): string
	local parent = instance._parent
	if parent and parent ~= instance._server.game then
		return `{Tree.getFullName(parent)}.{instance._name}`
	end
	return instance._name
end

--- `key` is an event's name, or a name with a space for the signal of one property, attribute or tag.
function Tree.getSignal(instance: Instance, key: string): Types.Signal
	local existing: Types.Signal? = rawget(instance :: any, key)
	if existing then
		return existing
	end
	local signal = Signals.new(instance._server, function()
		Classes.runHooks(instance._class, `connect {key}`, instance)
	end)
	local signals: { Types.Signal } = rawget(instance :: any, "_signals") or {}
	table.insert(signals, signal)
	rawset(instance :: any, "_signals", signals)
	rawset(instance :: any, key, signal)
	return signal
end

--- Fires an event of `instance`, if its signal has been created.
function Tree.fire(instance: Instance, key: string, ...: any)
	local signal: Types.Signal? = rawget(instance :: any, key)
	if signal then
		Signals.fire(signal, ...)
	end
end

function Tree.fireChanged(instance: Instance, name: string, value: unknown)
	if rawget(instance :: any, "_signals") then
		if not Tree.isA(instance, "ValueBase") then
			Tree.fire(instance, "Changed", name)
		elseif name == "Value" then
			Tree.fire(instance, "Changed", value)
		end
		Tree.fire(instance, `property {name}`)
	end
end

local function wakeChildWaiters(parent: Instance, child: Instance)
	local waiters: { (Instance) -> () }? = (rawget(parent :: any, "_childWaiters") or {})[child._name]
	if waiters then
		parent._childWaiters[child._name] = nil
		for _, wake in waiters do
			wake(child)
		end
	end
end

--- Calls `wake` once, when `parent` next gains a child named `name`.
function Tree.addChildWaiter(parent: Instance, name: string, wake: (Instance) -> ())
	local waitersByName: { [string]: { (Instance) -> () } } = rawget(parent :: any, "_childWaiters") or {}
	waitersByName[name] = waitersByName[name] or {}
	table.insert(waitersByName[name], wake)
	rawset(parent :: any, "_childWaiters", waitersByName)
end

--- Moves a placeholder behind its new namesake `child`, so that lookups find the real instance.
local function supersedePlaceholder(parent: Instance, child: Instance)
	local namesake = rawget(parent :: any, "_hasPlaceholders") and Tree.findChild(parent, child._name)
	if namesake and namesake ~= child and Tree.isPlaceholder(namesake) then
		local children = Tree.getChildren(parent)
		table.remove(children, table.find(children, namesake))
		table.insert(children, namesake)
		rawset(parent :: any, "_childrenByName", nil)
	end
end

function Tree.rename(instance: Instance, name: string)
	if instance._name == name then
		return
	end
	instance._name = name
	local parent = instance._parent
	if parent then
		rawset(parent :: any, "_childrenByName", nil)
		supersedePlaceholder(parent, instance)
		wakeChildWaiters(parent, instance)
	end
	Tree.fireChanged(instance, "Name", name)
end

--- Adds `child`, which has no parent, without firing events.
function Tree.attach(child: Instance, parent: Instance)
	local children = Tree.getChildren(parent)
	if children == NO_CHILDREN then
		children = {}
		parent._children = children
	end
	table.insert(children, child)
	child._parent = parent
	local childrenByName: { [string]: Instance }? = rawget(parent :: any, "_childrenByName")
	if childrenByName then
		childrenByName[child._name] = childrenByName[child._name] or child
	end
	supersedePlaceholder(parent, child)
end

local function detach(child: Instance, parent: Instance)
	local children = Tree.getChildren(parent)
	table.remove(children, table.find(children, child))
	child._parent = false
	if rawget(parent :: any, "_childrenByName") then
		rawset(parent :: any, "_childrenByName", nil)
	end
end

local function fireOnAncestors(firstAncestor: Instance | false, eventName: string, subtree: { Instance })
	local ancestor = firstAncestor
	while ancestor do
		if rawget(ancestor :: any, eventName) then
			for _, instance in subtree do
				Tree.fire(ancestor, eventName, instance)
			end
		end
		ancestor = ancestor._parent
	end
end

local function findParentError(instance: Instance, parent: Instance?): string?
	if rawget(instance :: any, "_isParentLocked") then
		local parentName = if parent then parent._name else "NULL"
		return `The Parent property of {instance._name} is locked, current parent: NULL, new parent {parentName}`
	elseif parent == instance then
		return `Attempt to set {Tree.getFullName(instance)} as its own parent`
	elseif parent and Tree.isDescendantOf(parent, instance) then
		local names = `{Tree.getFullName(instance)} to {Tree.getFullName(parent)}`
		return `Attempt to set parent of {names} would result in circular reference`
	end
	return nil
end

function Tree.setParent(instance: Instance, parent: Instance?)
	if (instance._parent or nil) == parent then
		return
	end
	local message = findParentError(instance, parent)
	if message then
		error(message, 0)
	end
	local subtree = Tree.collectDescendants(instance, { instance })
	-- A DescendantRemoving handler that removes `instance` again must not recurse.
	if instance._parent and not rawget(instance :: any, "_isRemoving") then
		rawset(instance :: any, "_isRemoving", true)
		fireOnAncestors(instance._parent, "DescendantRemoving", subtree)
		rawset(instance :: any, "_isRemoving", nil)
	end
	local previousParent = instance._parent or nil
	if previousParent then
		detach(instance, previousParent)
	end
	if parent then
		Tree.attach(instance, parent)
	end
	Classes.runHooks(instance._class, "parentChanged", instance, parent, previousParent)
	if previousParent then
		Tree.fire(previousParent, "ChildRemoved", instance)
	end
	if parent then
		wakeChildWaiters(parent, instance)
		Tree.fire(parent, "ChildAdded", instance)
		fireOnAncestors(parent, "DescendantAdded", subtree)
	end
	for _, member in subtree do
		Classes.runHooks(member._class, "ancestryChanged", member)
		Tree.fire(member, "AncestryChanged", instance, parent)
	end
	Tree.fireChanged(instance, "Parent", parent)
end

function Tree.destroy(instance: Instance)
	if rawget(instance :: any, "_isDestroyed") then
		return
	end
	rawset(instance :: any, "_isDestroyed", true)
	Tree.fire(instance, "Destroying")
	Classes.runHooks(instance._class, "destroy", instance)
	Tree.setParent(instance, nil)
	rawset(instance :: any, "_isParentLocked", true)
	for _, child in table.clone(Tree.getChildren(instance)) do
		Tree.destroy(child)
	end
	for _, signal: Types.Signal in rawget(instance :: any, "_signals") or {} do
		Signals.disconnectAll(signal)
	end
end

function Tree.getService(server: Server, className: string): Instance
	if server.services[className] == nil then
		for _, child in Tree.getChildren(server.game) do
			if child._class.name == className then
				server.services[className] = child
				return child
			end
		end
		local service = Tree.create(server, className)
		server.services[className] = service
		Tree.attach(service, server.game)
	end
	return server.services[className]
end

return Tree
