--!strict
local createPages = require("../Pages")
local Faults = require("../../faults/Faults")
local Maps = require("./Maps")
local Network = require("../../faults/Network")
local Prng = require("../../runtime/Prng")
local Requests = require("./Requests")
local Simulation = require("../../runtime/Simulation")
local StoreObserver = require("../StoreObserver")

local LIST = Requests.defineOperation("HashMap.ListItemsAsync", { "earlyExpiry" })

local HashMap, createHashMap = Maps.defineClass("HashMap")

function HashMap.ListItemsAsync(self: Maps.Map, count: unknown): createPages.Pages
	local pageSize = Requests.checkCount(count, 1, Simulation.limits.hashMap.maxListCount)
	local firstFault: Faults.Kind? = Maps.sendRequest(self, LIST, nil)
	local listedItems = {}
	-- Roblox guarantees no order, so the items are shuffled.
	for index, item in Maps.listLiveItems(self) do
		table.insert(listedItems, Prng.integer(self._server.latency, 1, index), Maps.toListedItem(item))
	end
	local function receivePage(fault: Faults.Kind?)
		Requests.spendUnits(1 + math.min(pageSize, #listedItems))
		Network.receiveResponse(self._server, LIST, fault)
	end
	receivePage(firstFault)
	return createPages(listedItems, pageSize, function()
		receivePage(Maps.sendRequest(self, LIST, nil))
	end, "MemoryStoreHashMapPages")
end

StoreObserver.registerMethods(HashMap, {}, { "ListItemsAsync" })

return createHashMap
