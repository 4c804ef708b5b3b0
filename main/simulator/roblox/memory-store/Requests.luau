--!strict
-- A MemoryStore request: its error messages and the experience's quota of request units.
local Budget = require("../Budget")
local Faults = require("../../faults/Faults")
local Network = require("../../faults/Network")
local Simulation = require("../../runtime/Simulation")
local StoreArguments = require("../StoreArguments")

local BOOLEANS = { true, false }

local Requests = {}

local unitBudget: Budget.Budget? = nil

local function formatError(status: string, detail: string): string
	return if Simulation.pickBehavior("memoryErrorsNameService", BOOLEANS)
		then `MemoryStoreService: {status}: {detail}`
		else `{status}: {detail}`
end

local function formatThrottledError(): string
	return formatError("RequestThrottled", "Recent MemoryStores requests hit one or more limits.")
end

local function formatInternalError(): string
	return formatError("InternalError", "Internal Error.")
end

function Requests.throwError(status: string, detail: string): never
	error(formatError(status, detail), 0)
end

function Requests.defineOperation(name: string, faultKinds: { Faults.Kind }): Network.Operation
	return {
		name = name,
		faultKinds = Network.listFaultKinds(faultKinds),
		formatThrottledError = formatThrottledError,
		formatInternalError = formatInternalError,
	}
end

function Requests.getUnitBudget(): Budget.Budget
	local budget = unitBudget or Budget.new(Simulation.limits.memoryStore.unitsPerMinute)
	unitBudget = budget
	return budget
end

function Requests.spendUnits(unitCount: number)
	if not Budget.trySpend(unitBudget or Requests.getUnitBudget(), Simulation.playerCount, unitCount) then
		Requests.throwError("TotalRequestsOverLimit", "Exceeds universe-level request unit limit.")
	end
end

function Requests.checkCount(argument: unknown, position: number, maxCount: number): number
	local count = StoreArguments.toInteger(argument, position)
	if not (count >= 1 and count <= maxCount) then
		Requests.throwError("InvalidRequest", `The field 'count' must be between 1 and {maxCount}.`)
	end
	return count
end

return Requests
