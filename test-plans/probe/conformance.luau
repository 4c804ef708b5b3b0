--!strict
-- Storeproof's conformance script: what its simulation assumes of Roblox, checked against Roblox.
-- Put it in a Script in ServerScriptService of your test experience, press Play, and paste the Output into Storeproof.
-- It takes about a minute, and writes only to stores whose names begin with sp_conformance.
local TEST_EXPERIENCE_ID = 0
assert(TEST_EXPERIENCE_ID ~= 0 and game.GameId == TEST_EXPERIENCE_ID, "Run this only in your test experience.")

local DataStoreService = game:GetService("DataStoreService")
local HttpService = game:GetService("HttpService")
local MemoryStoreService = game:GetService("MemoryStoreService")
local MessagingService = game:GetService("MessagingService")

local name = "sp_conformance_" .. string.sub(HttpService:GenerateGUID(false), 1, 8)
local uncached = Instance.new("DataStoreGetOptions")
uncached.UseCache = false

local function joinValues(...: any): string
	local parts = table.pack(...)
	for index = 1, parts.n do
		parts[index] = tostring(parts[index])
	end
	return table.concat(parts, " ")
end

--- `simulated` lists every outcome that the simulation can give, with a bar between them.
local function checkAssumption(id: string, simulated: string, observe: (name: string) -> ...any)
	local ok, observed = pcall(function()
		return joinValues(observe(`{name}_{id}`))
	end)
	local verdict = if not ok
		then "error"
		elseif table.find(string.split(simulated, "|"), observed) then "agrees"
		else "differs"
	local text = string.gsub(string.sub(tostring(observed), 1, 300), "[%c<>]", " ")
	print(`sp-conformance 1 {id} {verdict} seen <{text}> simulated <{simulated}>`)
end

-- Returns "refused" if `call` throws an error that contains `text`.
local function describeRejection(text: string, call: () -> ...any): string
	local ok, thrown = pcall(call)
	return if ok then "accepted" elseif string.find(tostring(thrown), text, 1, true) then "refused" else tostring(thrown)
end

local function readQueue(queue: MemoryStoreQueue, count: number, allOrNothing: boolean?): (string, string)
	local items, id = queue:ReadAsync(count, allOrNothing or false, 0)
	return if items and #items > 0 then table.concat(items, ",") else "nothing", id
end

checkAssumption("queueOrder", "high,first,second", function(storeName)
	local queue = MemoryStoreService:GetQueue(storeName)
	queue:AddAsync("first", 60)
	queue:AddAsync("second", 60)
	queue:AddAsync("high", 60, 5)
	return (readQueue(queue, 3))
end)

checkAssumption("emptyRead", "nil|table", function(storeName)
	return type((MemoryStoreService:GetQueue(storeName):ReadAsync(1, false, 0)))
end)

checkAssumption("invisibility", "job nothing job", function(storeName)
	local queue = MemoryStoreService:GetQueue(storeName, 4)
	queue:AddAsync("job", 60)
	local first, hidden = readQueue(queue, 1), readQueue(queue, 1)
	task.wait(6)
	return first, hidden, (readQueue(queue, 1))
end)

checkAssumption("promptRemove", "nothing", function(storeName)
	local queue = MemoryStoreService:GetQueue(storeName, 4)
	queue:AddAsync("job", 60)
	queue:RemoveAsync(select(2, readQueue(queue, 1)))
	task.wait(6)
	return (readQueue(queue, 1))
end)

checkAssumption("lateRemove", "accepted job", function(storeName)
	local queue = MemoryStoreService:GetQueue(storeName, 2)
	queue:AddAsync("job", 60)
	local _, id = readQueue(queue, 1)
	task.wait(4)
	return describeRejection("", function()
		queue:RemoveAsync(id)
	end), (readQueue(queue, 1))
end)

checkAssumption("allOrNothing", "nothing job", function(storeName)
	local queue = MemoryStoreService:GetQueue(storeName)
	queue:AddAsync("job", 60)
	return readQueue(queue, 2, true), (readQueue(queue, 2))
end)

checkAssumption("queueSize", "2 1", function(storeName)
	local queue = MemoryStoreService:GetQueue(storeName)
	queue:AddAsync("first", 60)
	queue:AddAsync("second", 60)
	readQueue(queue, 1)
	return queue:GetSizeAsync(), queue:GetSizeAsync(true)
end)

checkAssumption("expiry", "kept nil nothing", function(storeName)
	local map, queue = MemoryStoreService:GetHashMap(storeName), MemoryStoreService:GetQueue(storeName)
	queue:AddAsync("job", 3)
	map:SetAsync("key", "kept", 3)
	local before = map:GetAsync("key")
	task.wait(5)
	return before, map:GetAsync("key"), (readQueue(queue, 1))
end)

checkAssumption("zeroExpiration", "nil", function(storeName)
	local map = MemoryStoreService:GetHashMap(storeName)
	map:SetAsync("key", "locked", 60)
	map:UpdateAsync("key", function()
		return "released"
	end, 0)
	task.wait(2)
	local value = map:GetAsync("key")
	map:RemoveAsync("key")
	return value
end)

checkAssumption("setResult", "false true", function(storeName)
	local map = MemoryStoreService:GetSortedMap(storeName)
	return map:SetAsync("key", 1, 60), map:SetAsync("key", 2, 60)
end)

checkAssumption("sortOrder", "d,e,c,b,a", function(storeName)
	local map, keys = MemoryStoreService:GetSortedMap(storeName), {}
	map:SetAsync("a", 1, 60)
	for key, sortKey in { b = "text", c = 10, d = 2, e = 2 } :: { [string]: any } do
		map:SetAsync(key, 1, 60, sortKey)
	end
	for index, item in map:GetRangeAsync(Enum.SortDirection.Ascending, 10) do
		keys[index] = item.key
	end
	return table.concat(keys, ",")
end)

checkAssumption("memoryCancel", "nil kept", function(storeName)
	local map = MemoryStoreService:GetHashMap(storeName)
	map:SetAsync("key", "kept", 60)
	local result = map:UpdateAsync("key", function()
		return nil
	end, 60)
	return result, map:GetAsync("key")
end)

checkAssumption("memoryConflict", "3", function(storeName)
	local map, runningCount = MemoryStoreService:GetHashMap(storeName), 3
	for _ = 1, 3 do
		task.spawn(function()
			pcall(map.UpdateAsync, map, "key", function(count: number?)
				return (count or 0) + 1
			end, 60)
			runningCount -= 1
		end)
	end
	while runningCount > 0 do
		task.wait(0.2)
	end
	return map:GetAsync("key")
end)

checkAssumption("memoryLimits", "refused refused", function(storeName)
	local map = MemoryStoreService:GetHashMap(storeName)
	return describeRejection("ItemValueSizeTooLarge", function()
		map:SetAsync("key", string.rep("x", 40_000), 60)
	end),
		describeRejection("expiration", function()
			map:SetAsync("key", 1, 4_000_000)
		end)
end)

local store = DataStoreService:GetDataStore(name)

checkAssumption("missingKey", "nil nil", function()
	local value, info = store:GetAsync("missing")
	return value, info
end)

checkAssumption("storedCopy", "1 five", function()
	local value = { count = 1, sparse = { [5] = "five" } }
	store:SetAsync("copy", value)
	value.count = 2
	local stored = store:GetAsync("copy", uncached)
	return stored.count, stored.sparse["5"]
end)

checkAssumption("updateCancel", "nil kept", function()
	store:SetAsync("cancel", "kept")
	local result = store:UpdateAsync("cancel", function()
		return nil
	end)
	return result, (store:GetAsync("cancel", uncached))
end)

checkAssumption("updateWipesMetadata", "red nil", function()
	local _, before = store:UpdateAsync("metadata", function()
		return 1, {}, { color = "red" }
	end)
	local _, after = store:UpdateAsync("metadata", function()
		return 2
	end)
	return before:GetMetadata().color, after:GetMetadata().color
end)

checkAssumption("transformError", "refused nil|accepted nil", function()
	return describeRejection("", function()
		store:UpdateAsync("error", function()
			error("This error is part of the conformance script.")
		end)
	end),
		(store:GetAsync("error", uncached))
end)

checkAssumption("transformYield", "refused nil|accepted nil", function()
	return describeRejection("cannot yield", function()
		store:UpdateAsync("yield", function()
			task.wait()
			return 1
		end)
	end),
		(store:GetAsync("yield", uncached))
end)

checkAssumption("incrementAndRemove", "2 5 5 nil", function()
	local first, second = store:IncrementAsync("count", 2), store:IncrementAsync("count", 3)
	return first, second, store:RemoveAsync("count"), (store:GetAsync("count", uncached))
end)

checkAssumption("readCache", "0 1", function()
	local function measureBudgetCost(options: DataStoreGetOptions?): number
		local before = DataStoreService:GetRequestBudgetForRequestType(Enum.DataStoreRequestType.GetAsync)
		local reader = task.spawn(store.GetAsync, store, "copy", options)
		local after = DataStoreService:GetRequestBudgetForRequestType(Enum.DataStoreRequestType.GetAsync)
		while coroutine.status(reader) ~= "dead" do
			task.wait()
		end
		return before - after
	end
	store:GetAsync("copy")
	return measureBudgetCost(nil), measureBudgetCost(uncached)
end)

checkAssumption("dataStoreLimits", "refused refused", function()
	return describeRejection("102", function()
		store:GetAsync(string.rep("k", 51))
	end),
		describeRejection("104", function()
			store:SetAsync("invalid", { "\255" })
		end)
end)

checkAssumption("storedBuffer", "buffer bytes", function()
	store:SetAsync("buffer", { payload = buffer.fromstring("bytes") })
	local payload = store:GetAsync("buffer", uncached).payload
	return type(payload), buffer.tostring(payload)
end)

checkAssumption("refusedArguments", "refused refused refused", function()
	local ordered = DataStoreService:GetOrderedDataStore(name)
	local function listSorted(pageSize: number, minValue: number, maxValue: number): () -> ()
		return function()
			ordered:GetSortedAsync(true, pageSize, minValue, maxValue)
		end
	end
	return describeRejection("106", listSorted(101, 1, 2)),
		describeRejection("107", listSorted(10, 2, 1)),
		describeRejection("513", function()
			store:SetAsync("userIds", 1, { "text" } :: any)
		end)
end)

checkAssumption("ownMessage", "hello", function(storeName)
	local received = "nothing"
	local connection = MessagingService:SubscribeAsync(storeName, function(message)
		received = message.Data
	end)
	MessagingService:PublishAsync(storeName, "hello")
	task.wait(4)
	connection:Disconnect()
	return received
end)

for _, key in { "copy", "cancel", "metadata", "yield", "buffer" } do
	pcall(store.RemoveAsync, store, key)
end
print("sp-conformance 1 finished")
