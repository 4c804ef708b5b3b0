--!strict
-- The latency and the faults of a store request and its response.
local Faults = require("./Faults")
local Scheduler = require("../runtime/Scheduler")
local Simulation = require("../runtime/Simulation")
local Types = require("../runtime/Types")

export type Operation = {
	name: string,
	--- A seed picks uniformly from this list, so a repeated kind is more probable.
	faultKinds: { Faults.Kind },
	formatThrottledError: () -> string,
	formatInternalError: () -> string,
}

local MIN_LATENCY_SECONDS = 0.01
--- A seed picks one of these as the maximum additional latency in each direction.
local LATENCY_RANGES_SECONDS = { 0.05, 0.2, 0.5 }
local COMMON_FAULT_KINDS: { Faults.Kind } =
	{ "throttle", "errorBefore", "latency", "crashBefore", "crashAfter", "shutdown" }

local Network = {}

--- Returns `additionalKinds`, followed by the kinds that apply to every operation.
function Network.listFaultKinds(additionalKinds: { Faults.Kind }): { Faults.Kind }
	return table.move(COMMON_FAULT_KINDS, 1, #COMMON_FAULT_KINDS, #additionalKinds + 1, table.clone(additionalKinds))
end

function Network.pickLatencyRange(): number
	return Simulation.pickBehavior("latency", LATENCY_RANGES_SECONDS)
end

--- Yields for the latency of one direction. The distribution is skewed toward its minimum.
local function simulateLatency(server: Types.Server)
	local range = Simulation.unspecifiedBehaviors.latency or Network.pickLatencyRange()
	local sample = server.latency()
	Scheduler.sleep(MIN_LATENCY_SECONDS + sample * sample * sample * range)
	Scheduler.busyAt = Scheduler.now
end
Network.simulateLatency = simulateLatency

local function sendWithFault(server: Types.Server, operation: Operation, fault: Faults.Kind, delaySeconds: number?)
	if fault == "shutdown" then
		Scheduler.after(0, server, function()
			server:shutDown()
		end)
	elseif fault == "crashBefore" then
		server:crash()
	elseif fault == "latency" then
		Faults.reportSilentFault(server, fault)
		Scheduler.sleep(delaySeconds or Faults.drawDelaySeconds(server))
	end
	simulateLatency(server)
	if fault == "throttle" then
		error(operation.formatThrottledError(), 0)
	elseif fault == "errorBefore" then
		error(operation.formatInternalError(), 0)
	end
end

--- Yields until the request reaches the store. Returns its fault, which the caller passes to `receiveResponse`.
function Network.sendRequest(server: Types.Server, operation: Operation, storeName: string, key: string?): Faults.Kind?
	local fault, delaySeconds = Faults.selectFault(server, operation.name, operation.faultKinds, storeName, key)
	if fault then
		sendWithFault(server, operation, fault :: Faults.Kind, delaySeconds)
	else
		simulateLatency(server)
	end
	return fault :: Faults.Kind?
end

--- Yields until the response reaches the server.
function Network.receiveResponse(server: Types.Server, operation: Operation, fault: Faults.Kind?)
	if fault == "crashAfter" then
		server:crash()
	end
	simulateLatency(server)
	if fault == "errorAfter" then
		error(operation.formatInternalError(), 0)
	end
end

return Network
