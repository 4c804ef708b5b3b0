--!strict
local createHashMap = require("./memory-store/HashMap")
local createQueue = require("./memory-store/Queue")
local createSortedMap = require("./memory-store/SortedMap")
local Instances = require("../runtime/Instances")
local Simulation = require("../runtime/Simulation")
local StoreArguments = require("./StoreArguments")
local TracedServices = require("./TracedServices")
local Types = require("../runtime/Types")

local Service = Instances.define("MemoryStoreService")

function Service.GetQueue(self: Types.Instance, name: unknown, invisibilityTimeout: unknown): unknown
	local timeout = StoreArguments.toNumber(invisibilityTimeout, 2, Simulation.limits.queue.defaultInvisibilityTimeout)
	return createQueue(self._server, StoreArguments.toString(name, 1), timeout)
end

function Service.GetSortedMap(self: Types.Instance, name: unknown): unknown
	return createSortedMap(self._server, StoreArguments.toString(name, 1))
end

function Service.GetHashMap(self: Types.Instance, name: unknown): unknown
	return createHashMap(self._server, StoreArguments.toString(name, 1))
end

TracedServices.redirectGetters("MemoryStoreService", Service, { "GetQueue", "GetSortedMap", "GetHashMap" })

return Service
