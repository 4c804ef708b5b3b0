--!strict
-- DataStore's three levels of quota: per server, per experience and per key.
local Budget = require("../Budget")
local Scheduler = require("../../runtime/Scheduler")
local Simulation = require("../../runtime/Simulation")
local StoreArguments = require("../StoreArguments")
local Types = require("../../runtime/Types")

--- A key of `limits.dataStore.serverPerMinute`.
export type Category = string
--- One key's throughput budgets, by direction.
export type KeyBudgets = { [string]: Budget.Budget }

type RequestType = { categories: { Category }, maxQuota: Budget.Quota? }

local CONFIGURABLE_QUOTA: Budget.Quota = { base = 10_000, perUser = 200 }
local QUEUED_WARNING = "DataStore request was added to queue. If request queue fills, further requests will be dropped."

local REQUEST_TYPE_NAMES: { string } = {}
local REQUEST_TYPES: { [string]: RequestType } = {}
local ERROR_NAMES: { [Category]: string } = {}

local function defineRequestType(name: string, categories: { Category }, maxQuota: Budget.Quota?)
	table.insert(REQUEST_TYPE_NAMES, name)
	REQUEST_TYPES[name] = { categories = categories, maxQuota = maxQuota }
	if maxQuota == CONFIGURABLE_QUOTA then
		ERROR_NAMES[categories[1]] = name
	end
end

-- In the order of Enum.DataStoreRequestType.
defineRequestType("GetAsync", { "read" }, { base = 60, perUser = 40 })
defineRequestType("SetIncrementAsync", { "write" }, { base = 60, perUser = 40 })
defineRequestType("UpdateAsync", { "read", "write" }, nil)
defineRequestType("GetSortedAsync", { "orderedList" }, { base = 5, perUser = 2 })
defineRequestType("SetIncrementSortedAsync", { "orderedWrite" }, { base = 30, perUser = 5 })
defineRequestType("OnUpdate", { "read" }, nil)
defineRequestType("ListAsync", { "list" }, { base = 5, perUser = 2 })
defineRequestType("GetVersionAsync", { "version" }, { base = 5, perUser = 2 })
defineRequestType("RemoveVersionAsync", { "version" }, { base = 5, perUser = 2 })
defineRequestType("StandardRead", { "read" }, CONFIGURABLE_QUOTA)
defineRequestType("StandardWrite", { "write" }, CONFIGURABLE_QUOTA)
defineRequestType("StandardList", { "list" }, CONFIGURABLE_QUOTA)
defineRequestType("StandardRemove", { "remove" }, CONFIGURABLE_QUOTA)
defineRequestType("OrderedRead", { "orderedRead" }, CONFIGURABLE_QUOTA)
defineRequestType("OrderedWrite", { "orderedWrite" }, CONFIGURABLE_QUOTA)
defineRequestType("OrderedList", { "orderedList" }, CONFIGURABLE_QUOTA)
defineRequestType("OrderedRemove", { "orderedRemove" }, CONFIGURABLE_QUOTA)

local Budgets = {}

local budgetsByServer: { [Types.Server]: { [Category]: Budget.Budget } } = {}
local experienceBudgets: { [Category]: Budget.Budget } = {}

local function getServerBudget(server: Types.Server, category: Category): Budget.Budget
	local budgets = budgetsByServer[server]
	if budgets == nil then
		budgets = {}
		budgetsByServer[server] = budgets
	end
	if budgets[category] == nil then
		budgets[category] = Budget.new(Simulation.limits.dataStore.serverPerMinute[category])
	end
	return budgets[category]
end

local function spendExperienceBudget(category: Category, amount: number)
	local budget = experienceBudgets[category]
	if budget == nil then
		local quota = Simulation.limits.dataStore.experiencePerMinute[category]
		if quota == nil then
			return
		end
		budget = Budget.new(quota)
		experienceBudgets[category] = budget
	end
	if not Budget.trySpend(budget, Simulation.playerCount, amount) then
		local name = ERROR_NAMES[category]
		error(`{name}ExperienceThrottled: {name} request was throttled by experience limits.`, 0)
	end
end

--- Spends `amount` in each category. Yields while the server's budget is exhausted, and throws if its queue is full.
function Budgets.spend(server: Types.Server, categories: { Category }, amount: number, formatDroppedError: () -> string)
	local playerCount, delaySeconds = #server.players, 0
	for index, category in categories do
		local budget = getServerBudget(server, category)
		local remaining = Budget.getRemaining(budget, playerCount)
		if remaining < amount then
			local rate = Budget.getRate(budget, playerCount)
			if rate == 0 or remaining <= -Simulation.limits.dataStore.throttleQueueLength then
				-- A dropped request costs nothing.
				for earlierIndex = 1, index - 1 do
					getServerBudget(server, categories[earlierIndex]).spent -= amount
				end
				error(formatDroppedError(), 0)
			end
			delaySeconds = math.max(delaySeconds, (amount - remaining) * 60 / rate)
		end
		budget.spent += amount
	end
	if delaySeconds > 0 then
		server:log("warn", QUEUED_WARNING)
		Scheduler.sleep(delaySeconds)
	end
	for _, category in categories do
		spendExperienceBudget(category, amount)
	end
end

--- Counts `byteCount`, rounded up to a kilobyte, against one key's throughput.
function Budgets.spendThroughput(keyBudgets: KeyBudgets, direction: "read" | "write", byteCount: number)
	local budget = keyBudgets[direction]
	if budget == nil then
		budget = Budget.new({ base = Simulation.limits.dataStore.keyBytesPerMinute[direction], perUser = 0 })
		keyBudgets[direction] = budget
	end
	local kilobyte = Simulation.limits.kilobyte
	if not Budget.trySpend(budget, 0, math.ceil(byteCount / kilobyte) * kilobyte) then
		error("KeyThrottled: The request rate exceeds the allowed maximum for the key.", 0)
	end
end

function Budgets.getRequestBudget(server: Types.Server, requestType: unknown): number
	local name = StoreArguments.toEnumName(requestType, 1, REQUEST_TYPE_NAMES)
	-- The reference of Enum.DataStoreRequestType specifies 0 for this item.
	if name == "OrderedList" then
		return 0
	end
	local minimum = math.huge
	for _, category in REQUEST_TYPES[name].categories do
		minimum = math.min(minimum, Budget.getRemaining(getServerBudget(server, category), #server.players))
	end
	return math.max(0, minimum // 1)
end

function Budgets.setRateLimit(server: Types.Server, requestType: unknown, baseLimit: unknown, perPlayerLimit: unknown)
	local name = StoreArguments.toEnumName(requestType, 1, REQUEST_TYPE_NAMES)
	local base, perUser = StoreArguments.toInteger(baseLimit, 2), StoreArguments.toInteger(perPlayerLimit, 3)
	local maxQuota = REQUEST_TYPES[name].maxQuota
	if maxQuota == nil then
		error(`The rate limit of request type {name} cannot be configured.`, 0)
	elseif base < 0 or base > maxQuota.base or perUser < 0 or perUser > maxQuota.perUser then
		error(`For {name}, baseLimit must be in [0, {maxQuota.base}] and perPlayerLimit in [0, {maxQuota.perUser}].`, 0)
	end
	getServerBudget(server, REQUEST_TYPES[name].categories[1]).quota = { base = base, perUser = perUser }
end

return Budgets
