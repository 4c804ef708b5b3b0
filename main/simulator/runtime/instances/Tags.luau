--!strict
-- Tags and CollectionService.
local Classes = require("./Classes")
local Project = require("../Project")
local Tree = require("./Tree")
local Types = require("../Types")

type Instance = Types.Instance
type Server = Types.Server

--- The instances in the DataModel that have one tag, each with a number that gives the order of GetTagged.
type TagIndex = { orderByInstance: { [Instance]: number }, nextOrder: number }

local NO_TAGS = table.freeze({} :: { string })

local Tags = {}
local Methods = Classes.define("Instance")
local CollectionService = Classes.define("CollectionService")

--- The array is shared with the project node and with clones, so a change replaces it.
function Tags.getAll(instance: Instance): { string }
	local node = instance._node
	return rawget(instance :: any, "_tags") or node and node.tags or NO_TAGS
end

local function isIndexable(instance: Instance, tag: string): boolean
	return table.find(Tags.getAll(instance), tag) ~= nil and Tree.findService(instance) ~= nil
end

local function getTagIndex(server: Server, tag: string): TagIndex
	server.tagIndexes = server.tagIndexes or {}
	if server.tagIndexes[tag] == nil then
		local index: TagIndex = { orderByInstance = {}, nextOrder = 1 }
		server.tagIndexes[tag] = index
		for _, path in Project.findTaggedPaths(tag) do
			local instance = Tree.getByNodePath(server, path)
			index.orderByInstance[instance] = if isIndexable(instance, tag) then index.nextOrder else nil :: any
			index.nextOrder += 1
		end
	end
	return server.tagIndexes[tag]
end

local function updateTagIndex(instance: Instance, tag: string)
	local index, shouldBeIndexed = getTagIndex(instance._server, tag), isIndexable(instance, tag)
	if shouldBeIndexed ~= (index.orderByInstance[instance] ~= nil) then
		index.orderByInstance[instance] = if shouldBeIndexed then index.nextOrder else nil :: any
		index.nextOrder += 1
		local service = Tree.getService(instance._server, "CollectionService")
		Tree.fire(service, `{if shouldBeIndexed then "added" else "removed"} {tag}`, instance)
	end
end

Classes.addHook("Instance", "ancestryChanged", function(instance: Instance)
	for _, tag in Tags.getAll(instance) do
		updateTagIndex(instance, tag)
	end
end)

local function setTag(instance: Instance, tag: string, isPresent: boolean)
	if not Tree.isInstance(instance) or tag == nil then
		error("An instance and a tag are required", 3)
	end
	local tags = table.clone(Tags.getAll(instance))
	local position = table.find(tags, tag)
	if isPresent and position == nil then
		table.insert(tags, tag)
	elseif position and not isPresent then
		table.remove(tags, position)
	end
	instance._tags = tags
	updateTagIndex(instance, tag)
end

function Methods.AddTag(self: Instance, tag: string)
	setTag(self, tag, true)
end

function Methods.RemoveTag(self: Instance, tag: string)
	setTag(self, tag, false)
end

function Methods.HasTag(self: Instance, tag: string): boolean
	return table.find(Tags.getAll(self), tag) ~= nil
end

function Methods.GetTags(self: Instance): { string }
	return table.clone(Tags.getAll(self))
end

for _, name in { "AddTag", "RemoveTag", "HasTag", "GetTags" } do
	CollectionService[name] = function(_: Instance, instance: Instance, tag: string): ...unknown
		if not Tree.isInstance(instance) then
			error("Argument 1 missing or nil", 2)
		end
		return Methods[name](instance, tag)
	end
end

function CollectionService.GetTagged(self: Instance, tag: string): { Instance }
	local orderByInstance, instances = getTagIndex(self._server, tag).orderByInstance, {}
	for instance in orderByInstance do
		table.insert(instances, instance)
	end
	table.sort(instances, function(first: Instance, second: Instance): boolean
		return orderByInstance[first] < orderByInstance[second]
	end)
	return instances
end

function CollectionService.GetAllTags(self: Instance): { string }
	local tags: { string } = {}
	for _, instance in Tree.collectDescendants(self._server.game, {}) do
		for _, tag in Tags.getAll(instance) do
			if not table.find(tags, tag) then
				table.insert(tags, tag)
			end
		end
	end
	return tags
end

function CollectionService.GetInstanceAddedSignal(self: Instance, tag: string): Types.Signal
	getTagIndex(self._server, tag)
	return Tree.getSignal(self, `added {tag}`)
end

function CollectionService.GetInstanceRemovedSignal(self: Instance, tag: string): Types.Signal
	getTagIndex(self._server, tag)
	return Tree.getSignal(self, `removed {tag}`)
end

return Tags
