--!strict
-- Stands in for instances that exist only in Studio. A placeholder takes the class that its use implies.
local Api = require("./Api")
local Class = require("../Class")
local Classes = require("./Classes")
local Scheduler = require("../Scheduler")
local Simulation = require("../Simulation")
local Tree = require("./Tree")
local Types = require("../Types")

type Instance = Types.Instance
type Server = Types.Server

--- How long other scripts have to create a child. It is the delay of Roblox's "Infinite yield" warning.
local GRACE_SECONDS = 5
--- The grace period for a thread that has just waited out a full one.
local REPEATED_GRACE_SECONDS = 0.05

local function parseList(text: string): { string }
	local names = {}
	for name in string.gmatch(text, "%w+") do
		table.insert(names, name :: string)
	end
	return names
end

--- Services whose content is edited in Studio.
local CONTENT_SERVICES = parseList([[
	Workspace ReplicatedStorage ReplicatedFirst ServerStorage ServerScriptService Lighting SoundService StarterGui
	StarterPack StarterPlayer Teams TextChatService
]])
--- The first of these that has a member becomes the class of a placeholder on which that member is used.
local CANDIDATE_CLASSES = parseList([[
	RemoteEvent RemoteFunction BindableEvent BindableFunction NumberValue Part Model ProximityPrompt ClickDetector
	TextLabel ImageLabel TextButton Sound Humanoid Tool Team Animation ParticleEmitter BillboardGui SurfaceGui Decal
	PointLight Attachment SpawnLocation Seat
]])
local CLASSES_BY_SUPERCLASS: { [string]: string } = {
	BasePart = "Part",
	BaseRemoteEvent = "RemoteEvent",
	GuiObject = "TextLabel",
	PVInstance = "Model",
	ValueBase = "NumberValue",
	IntValue = "IntValue",
	StringValue = "StringValue",
	BoolValue = "BoolValue",
	UnreliableRemoteEvent = "UnreliableRemoteEvent",
}
local VALUE_CLASSES_BY_TYPE: { [string]: string } = {
	number = "NumberValue",
	string = "StringValue",
	boolean = "BoolValue",
	BrickColor = "BrickColorValue",
	CFrame = "CFrameValue",
	Color3 = "Color3Value",
	Vector3 = "Vector3Value",
}

local Placeholders = {}

--- When each thread last received a placeholder from WaitForChild.
local lastTimeoutByThread: { [thread]: number } = setmetatable({}, { __mode = "k" }) :: any

function Placeholders.adoptClass(instance: Instance, className: string)
	if Tree.isPlaceholder(instance) and instance._class.name ~= className then
		instance._class = Classes.get(className)
		Classes.runHooks(instance._class, "create", instance)
	end
end

--- Gives a placeholder a class that has the member `name`, and returns the member.
function Placeholders.adoptMember(instance: Instance, name: string): Types.Member?
	for _, className in if Tree.isPlaceholder(instance) then CANDIDATE_CLASSES else {} do
		local member = Classes.findMember(Classes.get(className), name)
		if member then
			Placeholders.adoptClass(instance, className)
			return member
		end
	end
	return nil
end

function Placeholders.adoptValueType(instance: Instance, value: unknown)
	Placeholders.adoptClass(instance, VALUE_CLASSES_BY_TYPE[Class.typeof(value)] or "ObjectValue")
end

--- A placeholder that has no class yet passes the first test for a plausible one.
function Placeholders.adoptTestedClass(instance: Instance, className: string)
	if instance._class.name == "Folder" then
		local candidate = if table.find(CANDIDATE_CLASSES, className) then className else nil
		Placeholders.adoptClass(instance, CLASSES_BY_SUPERCLASS[className] or candidate or "Folder")
	end
end

--- Whether a child of `parent` named `name` could exist in Studio. What the engine or a script created has none.
local function canContainPlaceholder(parent: Instance, name: string): boolean
	local server, className = parent._server, parent._class.name
	for _, player in server.players do
		if player._name == name then
			return false
		end
	end
	if Tree.isPlaceholder(parent) or className == "PlayerGui" then
		return true
	elseif parent._parent == server.game then
		return table.find(CONTENT_SERVICES, className) ~= nil
	end
	return parent._node ~= false and parent ~= server.game
end

local function abortIfCodeIsMissing(parent: Instance)
	local node = parent._node
	if node and node.missingPath then
		Simulation.abort("missingCode", node.missingPath.path)
	end
end

local function create(parent: Instance, name: string): Instance
	Simulation.reportSubstitute("placeholder", `{Tree.getFullName(parent)}.{name}`)
	local isNamedAfterClass = table.find(CANDIDATE_CLASSES, name) ~= nil
	local placeholder = Tree.create(parent._server, if isNamedAfterClass then name else "Folder", name)
	placeholder._isPlaceholder, parent._hasPlaceholders = true, true
	-- It stands for an instance that was always there, so ChildAdded does not fire.
	Tree.attach(placeholder, parent)
	return placeholder
end

--- The placeholders that `populateContainer` has visited or created. Neither gets another child.
local populatedContainers: { [Instance]: boolean } = {}

--- Code lists a part of the map, such as a folder of plots, to pick from it. An empty one gets a child named "1".
function Placeholders.populateContainer(container: Instance)
	if not Tree.isPlaceholder(container) or populatedContainers[container] then
		return
	end
	populatedContainers[container] = true
	if Tree.findService(container) == container._server.workspace and #Tree.getChildren(container) == 0 then
		populatedContainers[create(container, "1")] = true
	end
end

local function isFromPlace(instance: Instance): boolean
	local service = Tree.findService(instance)
	local node = service and service._node
	return if node then node.isFromPlace == true else false
end

local function isMiscasedMember(instance: Instance, name: string): boolean
	for _, className in instance._class.lineage do
		if Api.hasMemberIgnoringCase(className, name) then
			return true
		end
	end
	return false
end

--- Returns a placeholder for the missing child `parent[name]`, or nil if indexing it must throw.
function Placeholders.createForIndex(parent: Instance, name: string): Instance?
	abortIfCodeIsMissing(parent)
	if string.sub(name, 1, 1) == "_" or not canContainPlaceholder(parent, name) then
		return nil
	end
	local isTypo = not Tree.isPlaceholder(parent) and (isFromPlace(parent) or isMiscasedMember(parent, name))
	return if isTypo then nil else create(parent, name)
end

--- The number of WaitForChild calls on `server` that will end with a placeholder unless a script creates the child.
function Placeholders.countPendingWaits(server: Server): number
	return server.pendingWaitCount or 0
end

local function getGraceSeconds(parent: Instance, thread: thread): number
	local hasJustTimedOut = Scheduler.now - (lastTimeoutByThread[thread] or -math.huge) < 1
	return if hasJustTimedOut or Tree.isPlaceholder(parent) then REPEATED_GRACE_SECONDS else GRACE_SECONDS
end

--- Yields until `parent` has a child named `name`. A timeout below the grace period marks the child as optional.
function Placeholders.waitForChild(parent: Instance, name: string, timeout: number?): Instance?
	local server, thread = parent._server, coroutine.running()
	local isSubstitutable = (timeout or math.huge) >= GRACE_SECONDS and canContainPlaceholder(parent, name)
	local pendingCount = if isSubstitutable then 1 else 0
	local isWaiting = true
	local function wake(child: Instance?)
		if isWaiting then
			isWaiting = false
			server.pendingWaitCount -= pendingCount
			Scheduler.defer(server, thread, table.pack(child :: any))
		end
	end
	server.pendingWaitCount = Placeholders.countPendingWaits(server) + pendingCount
	Tree.addChildWaiter(parent, name, wake)
	if isSubstitutable or timeout then
		Scheduler.after(if isSubstitutable then getGraceSeconds(parent, thread) else timeout :: number, server, wake)
	else
		Scheduler.after(GRACE_SECONDS, server, function()
			if isWaiting then
				server:log("warn", `Infinite yield possible on '{Tree.getFullName(parent)}:WaitForChild("{name}")'`)
			end
		end)
	end
	local child: Instance? = coroutine.yield()
	if child or not isSubstitutable then
		return child
	end
	lastTimeoutByThread[thread] = Scheduler.now
	abortIfCodeIsMissing(parent)
	return Tree.findChild(parent, name) or create(parent, name)
end

return Placeholders
