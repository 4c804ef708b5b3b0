--!strict
-- A DataStore request: its budgets, its error messages and its result.
local Budgets = require("./Budgets")
local Class = require("../../runtime/Class")
local Faults = require("../../faults/Faults")
local Json = require("../../runtime/Json")
local Network = require("../../faults/Network")
local Storage = require("./Storage")

export type Operation =
	Network.Operation
	& { categories: { Budgets.Category }, orderedCategories: { Budgets.Category } }
export type KeyInfo = { CreatedTime: number, UpdatedTime: number, Version: string, _record: Storage.Record }

local ORDERED_CATEGORIES: { [Budgets.Category]: Budgets.Category } =
	{ read = "orderedRead", write = "orderedWrite", list = "orderedList", remove = "orderedRemove" }

local KeyInfo, createKeyInfo = Class.new("DataStoreKeyInfo")

function KeyInfo.GetUserIds(self: KeyInfo): unknown
	return Json.load(self._record.userIds or {})
end

function KeyInfo.GetMetadata(self: KeyInfo): unknown
	return Json.load(self._record.metadata or {})
end

local function formatInternalError(): string
	return "502: API Services rejected request with error. HTTP 500 (Internal Server Error)"
end

local Requests = {}

--- `droppedCode` is the error code for a full throttle queue. Roblox documents none for the version and list methods.
function Requests.defineOperation(
	method: string,
	droppedCode: number?,
	categories: { Budgets.Category },
	faultKinds: { Faults.Kind }
): Operation
	local orderedCategories = {}
	for index, category in categories do
		orderedCategories[index] = ORDERED_CATEGORIES[category]
	end
	return {
		name = `DataStore.{method}`,
		categories = categories,
		orderedCategories = orderedCategories,
		faultKinds = Network.listFaultKinds(faultKinds),
		formatThrottledError = function()
			return if droppedCode
				then `{droppedCode}: {method} request dropped. Request was throttled but queue was full.`
				else `{method}Throttle: {method} request dropped. Request was throttled.`
		end,
		formatInternalError = formatInternalError,
	}
end

--- Spends the budgets, and yields until the request reaches the store. `cost` defaults to 1.
function Requests.send(store: Storage.Store, operation: Operation, key: string?, cost: number?): Faults.Kind?
	local categories = if store._contents.isOrdered then operation.orderedCategories else operation.categories
	Budgets.spend(store._server, categories, cost or 1, operation.formatThrottledError)
	return Network.sendRequest(store._server, operation, store._name, key)
end

--- Returns a copy of the record's value, and its DataStoreKeyInfo. An ordered store has no key info.
function Requests.unpackRecord(store: Storage.Store, record: Storage.Record?): (unknown, KeyInfo?)
	if record == nil or record.value == nil then
		return nil, nil
	elseif store._contents.isOrdered then
		return record.value, nil
	end
	local keyInfo = {
		CreatedTime = record.createdTime,
		UpdatedTime = record.updatedTime,
		Version = record.version,
		_record = record,
	}
	return Json.load(record.value), createKeyInfo(keyInfo)
end

return Requests
