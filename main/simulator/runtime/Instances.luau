--!strict
-- The object model's interface for services and workloads. The implementation is in instances/.
local Classes = require("./instances/Classes")
local Cloning = require("./instances/Cloning")
local Placeholders = require("./instances/Placeholders")
local Properties = require("./instances/Properties")
local Signals = require("./Signal")
local Tree = require("./instances/Tree")
local Types = require("./Types")

require("./instances/Attributes")
require("./instances/DataModel")
require("./instances/Geometry")
require("./instances/InstanceMembers")
require("./instances/Members")
require("./instances/PartColors")
require("./instances/Tags")
require("./instances/ValueObjects")

export type Instance = Types.Instance

local Instances = {
	define = Classes.define,
	defineProperty = Classes.defineProperty,
	requireModel = Classes.requireModel,
	clone = Cloning.clone,
	destroy = Tree.destroy,
	findChild = Tree.findChild,
	getChildren = Tree.getChildren,
	getFullName = Tree.getFullName,
	getService = Tree.getService,
	getSignal = Tree.getSignal,
	fire = Tree.fire,
	isA = Tree.isA,
	isInstance = Tree.isInstance,
	isPlaceholder = Tree.isPlaceholder,
	adoptClass = Placeholders.adoptClass,
	countPendingWaits = Placeholders.countPendingWaits,
	setProperty = Properties.set,
}

--- Creates an instance of any class, even one that Instance.new refuses.
function Instances.new(server: Types.Server, className: string, name: string?, parent: Instance?): Instance
	local instance = Tree.create(server, className, name)
	Tree.setParent(instance, parent)
	return instance
end

function Instances.fromNode(server: Types.Server, node: Types.Node): Instance
	return Tree.create(server, node.className, node.name, node)
end

function Instances.getStoredProperty(instance: Instance, name: string): any
	return (Properties.findStored(instance, name))
end

function Instances.hasListeners(instance: Instance, eventName: string): boolean
	local signal: Types.Signal? = rawget(instance :: any, eventName)
	return signal ~= nil and Signals.hasListeners(signal)
end

local stateAccessorCount = 0

--- Returns a function that gets an instance's private state, creating it on first use. Clones start without it.
function Instances.createStateAccessor<State>(createState: (Instance) -> State): (Instance) -> State
	stateAccessorCount += 1
	local key = `_state {stateAccessorCount}`
	return function(instance)
		local state = rawget(instance :: any, key)
		if state == nil then
			state = createState(instance)
			rawset(instance :: any, key, state)
		end
		return state
	end
end

-- Hooks are inherited, run synchronously and must not yield.

function Instances.onCreate(className: string, hook: (Instance) -> ())
	Classes.addHook(className, "create", hook)
end

function Instances.onDestroy(className: string, hook: (Instance) -> ())
	Classes.addHook(className, "destroy", hook)
end

function Instances.onParentChanged(className: string, hook: (Instance, parent: Instance?, previous: Instance?) -> ())
	Classes.addHook(className, "parentChanged", hook)
end

function Instances.onConnect(className: string, eventName: string, hook: (Instance) -> ())
	Classes.addHook(className, `connect {eventName}`, hook)
end

return Instances
