--!strict
local Class = require("../../runtime/Class")
local Faults = require("../../faults/Faults")
local Items = require("./Items")
local Json = require("../../runtime/Json")
local Network = require("../../faults/Network")
local QueueWaiters = require("./QueueWaiters")
local Requests = require("./Requests")
local Scheduler = require("../../runtime/Scheduler")
local Simulation = require("../../runtime/Simulation")
local StoreArguments = require("../StoreArguments")
local StoreContents = require("../StoreContents")
local StoreObserver = require("../StoreObserver")
local Types = require("../../runtime/Types")

type Item = Items.Item & { priority: number, visibleAt: number, readId: string }

--- Shared by all servers. `items` is in delivery order.
type Contents = { items: { Item }, waiters: { QueueWaiters.Waiter } }

export type Queue = {
	_server: Types.Server,
	_kind: "queue",
	_name: string,
	_contents: Contents,
	_invisibilityTimeout: number,
}

local BOOLEANS = { true, false }
--- Absorbs floating-point error when a poll coincides with the timeout.
local TIME_TOLERANCE_SECONDS = 1e-6

local ADD = Requests.defineOperation("Queue.AddAsync", { "errorAfter" })
local READ = Requests.defineOperation("Queue.ReadAsync", { "errorAfter" })
local REMOVE = Requests.defineOperation("Queue.RemoveAsync", { "errorAfter", "lostRemove", "lostRemove" })
local GET_SIZE = Requests.defineOperation("Queue.GetSizeAsync", {})

local Queue, construct = Class.new("MemoryStoreQueue")

local contentsByName: { [string]: Contents } = {}
local readCount = 0

--- Removes expired items, and those that the read `readId` still keeps invisible.
local function removeItems(items: { Item }, readId: string?)
	local now, keptCount = Scheduler.now, 0
	for index = 1, #items do
		local item = items[index]
		items[index] = nil
		if item.expiresAt <= now or (item.readId == readId and item.visibleAt > now) then
			Items.release(item)
		else
			keptCount += 1
			items[keptCount] = item
		end
	end
end

--- Counts up to `maxCount` visible items. If there are fewer, the second result is when another becomes visible.
local function countVisibleItems(items: { Item }, maxCount: number): (number, number)
	local now, count, nextVisibleAt = Scheduler.now, 0, math.huge
	for _, item in items do
		if item.visibleAt > now then
			nextVisibleAt = math.min(nextVisibleAt, item.visibleAt)
		elseif item.expiresAt > now then
			count += 1
			if count >= maxCount then
				break
			end
		end
	end
	return count, nextVisibleAt
end

--- Makes the first `count` visible items invisible. Returns copies of their values, and the id of the read.
local function takeItems(queue: Queue, count: number): ({ unknown }, string)
	readCount += 1
	local now, readId, values = Scheduler.now, `read-{readCount}`, table.create(count)
	for _, item in queue._contents.items do
		if item.visibleAt <= now and item.expiresAt > now then
			item.readId, item.visibleAt = readId, now + queue._invisibilityTimeout
			table.insert(values, Json.load(item.value))
			if #values == count then
				break
			end
		end
	end
	return values, readId
end

function Queue.AddAsync(self: Queue, value: unknown, expiration: unknown, priority: unknown)
	local ttl = Items.checkExpiration(expiration)
	local storedValue, size = Items.serialize(value)
	local item: Item = {
		value = storedValue,
		size = size,
		ttl = ttl,
		expiresAt = 0,
		priority = StoreArguments.toNumber(priority, 3, 0),
		visibleAt = 0,
		readId = "",
	}
	local fault: Faults.Kind? = Network.sendRequest(self._server, ADD, self._name)
	Requests.spendUnits(1)
	Items.commit(item)
	local items = self._contents.items
	local index = #items + 1
	while index > 1 and items[index - 1].priority < item.priority do
		index -= 1
	end
	table.insert(items, index, item)
	StoreObserver.recordCommit(storedValue)
	QueueWaiters.notify(self._contents.waiters)
	Network.receiveResponse(self._server, ADD, fault)
end

function Queue.ReadAsync(
	self: Queue,
	count: unknown,
	allOrNothing: unknown,
	waitTimeout: unknown
): ({ unknown }?, string?)
	local maxCount = Requests.checkCount(count, 1, Simulation.limits.queue.maxReadCount)
	local timeout = StoreArguments.toNumber(waitTimeout, 3, -1)
	local server, contents = self._server, self._contents
	local fault: Faults.Kind? = Network.sendRequest(server, READ, self._name)
	local deadline = if timeout >= 0 then Scheduler.now + timeout - TIME_TOLERANCE_SECONDS else math.huge
	local visibleCount, nextVisibleAt = countVisibleItems(contents.items, maxCount)
	while visibleCount < (if allOrNothing then maxCount else 1) do
		Requests.spendUnits(1)
		if Scheduler.now >= deadline then
			Network.receiveResponse(server, READ, fault)
			return if Simulation.pickBehavior("emptyReadIsNil", BOOLEANS) then nil else {}, nil
		end
		QueueWaiters.waitForPoll(contents.waiters, server, nextVisibleAt, deadline)
		visibleCount, nextVisibleAt = countVisibleItems(contents.items, maxCount)
	end
	Requests.spendUnits(visibleCount)
	local values, readId = takeItems(self, visibleCount)
	Network.receiveResponse(server, READ, fault)
	return values, readId
end

function Queue.RemoveAsync(self: Queue, id: unknown)
	local readId = StoreArguments.toString(id, 1)
	local fault: Faults.Kind? = Network.sendRequest(self._server, REMOVE, self._name)
	Requests.spendUnits(1)
	if fault == "lostRemove" then
		Faults.reportSilentFault(self._server, "lostRemove")
	else
		removeItems(self._contents.items, readId)
		StoreObserver.recordCommit(nil)
	end
	Network.receiveResponse(self._server, REMOVE, fault)
end

function Queue.GetSizeAsync(self: Queue, excludeInvisible: unknown): number
	local items = self._contents.items
	local fault: Faults.Kind? = Network.sendRequest(self._server, GET_SIZE, self._name)
	Requests.spendUnits(1)
	removeItems(items, nil)
	local size = if excludeInvisible then countVisibleItems(items, math.huge) else #items
	Network.receiveResponse(self._server, GET_SIZE, fault)
	return size
end

StoreObserver.registerMethods(Queue, {}, { "AddAsync", "ReadAsync", "RemoveAsync", "GetSizeAsync" })

return function(server: Types.Server, name: string, invisibilityTimeout: number): Queue
	if contentsByName[name] == nil then
		contentsByName[name] = { items = {}, waiters = {} }
		StoreContents.register("queue", name, function(visit)
			for _, item in contentsByName[name].items do
				if item.expiresAt > Scheduler.now then
					visit(nil, nil, item.value)
				end
			end
		end)
	end
	return construct({
		_server = server,
		_kind = "queue",
		_name = name,
		_contents = contentsByName[name],
		_invisibilityTimeout = invisibilityTimeout,
	})
end
