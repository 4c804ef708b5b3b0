--!strict
-- Selects the calls that get a fault: by a workload's plan, from the seed, or from a list when a failure is shrunk.
local FaultOptions = require("./FaultOptions")
local FaultPlan = require("./FaultPlan")
local Prng = require("../runtime/Prng")
local Scheduler = require("../runtime/Scheduler")
local Simulation = require("../runtime/Simulation")
local Types = require("../runtime/Types")

export type Kind = FaultOptions.Kind
export type Options = FaultOptions.Options

local STOPS_SERVER: { [Kind]: boolean } = { crashBefore = true, crashAfter = true, shutdown = true }
local TIMED_STOP_KINDS = { "crash", "shutdown" }

local Faults = {
	--- Whether seeded and listed faults are injected.
	on = false,
	--- Each entry is `server operation callIndex kind`, which identifies the call even when other faults are removed.
	fired = {} :: { string },
	--- The number of store requests in this run.
	calls = 0,
}

local options = FaultOptions.drillDefaults
local prng: Prng.Prng
local callProbability = 0
local enabledKinds: { [Kind]: boolean } = {}
local listedKindsByCall: { [string]: Kind }? = nil
local remainingThrottledCalls = 0
local hasScheduledStops = false

--- Draws this run's parameters from the seed. A workload may call it again, with `newOptions`, before it switches faults on.
function Faults.prepare(newOptions: Options?)
	options = newOptions or FaultOptions.drillDefaults
	local settings = Simulation.settings
	prng = Prng.new(settings.seed, "faults")
	callProbability = Prng.pick(prng, options.callProbabilities)
	table.clear(enabledKinds)
	for _, kind in options.kinds do
		enabledKinds[kind :: Kind] = prng() < options.kindProbability
	end
	if settings.faults then
		local kindsByCall: { [string]: Kind } = {}
		for _, fault in settings.faults do
			local call, kind = string.match(fault, "^(.+) (%a+)$")
			kindsByCall[call :: string] = kind :: Kind
		end
		listedKindsByCall = kindsByCall
	end
end

local function drawKind(server: Types.Server, candidateKinds: { Kind }): Kind?
	if #Faults.fired >= options.maxFaultCount then
		return nil
	elseif remainingThrottledCalls > 0 then
		remainingThrottledCalls -= 1
		return "throttle"
	elseif prng() >= callProbability then
		return nil
	end
	local kind: Kind = Prng.pick(prng, candidateKinds)
	if not enabledKinds[kind] or (STOPS_SERVER[kind] and (not server.mayBeStopped or server.closing)) then
		return nil
	elseif kind == "throttle" then
		remainingThrottledCalls = Prng.integer(prng, 0, options.maxThrottledCalls - 1)
	end
	return kind
end

--- Returns the fault of one request, if any, and the delay if a plan specifies one.
function Faults.selectFault(
	server: Types.Server,
	operation: string,
	candidateKinds: { Kind },
	storeName: string,
	key: string?
): (Kind?, number?)
	Faults.calls += 1
	if FaultPlan.isActive then
		local rule = FaultPlan.matchCall(server.name, operation, storeName, key)
		if rule then
			return rule.kind, rule.delaySeconds
		end
	end
	if not Faults.on then
		return nil, nil
	end
	local callIndex = (server.callCounts[operation] or 0) + 1
	server.callCounts[operation] = callIndex
	local kind: Kind? = if listedKindsByCall
		then listedKindsByCall[`{server.name} {operation} {callIndex}`]
		else drawKind(server, candidateKinds)
	if kind then
		table.insert(Faults.fired, `{server.name} {operation} {callIndex} {kind}`)
	end
	return kind, nil
end

--- Draws the duration of a latency fault.
function Faults.drawDelaySeconds(server: Types.Server): number
	return options.minDelaySeconds + server.latency() * (options.maxDelaySeconds - options.minDelaySeconds)
end

--- A server may stop between calls, while a grant is only in memory. Such an entry is `server clock milliseconds kind`.
local function drawTimedStops(): { string }
	local server, kind = Prng.pick(prng, Simulation.servers), Prng.pick(prng, TIMED_STOP_KINDS)
	local stop = `{server.name} clock {math.ceil(prng() ^ 2 * options.maxStopSeconds * 1000)} {kind}`
	return if server.mayBeStopped and prng() < options.timedStopProbability then { stop } else {}
end

local function scheduleStop(server: Types.Server, fault: string)
	local serverName, milliseconds, kind = string.match(fault, "^(.+) clock (%d+) (%a+)$")
	if serverName ~= server.name then
		return
	end
	Scheduler.after(tonumber(milliseconds) :: number / 1000, server, function()
		if Faults.on and not server.closing then
			table.insert(Faults.fired, fault)
			if kind == "crash" then
				server:crash()
			else
				server:shutDown()
			end
		end
	end)
end

--- Switches seeded and listed faults on or off. Timed stops count from the first time that they are switched on.
function Faults.switch(isOn: boolean)
	Faults.on = isOn
	if hasScheduledStops or not isOn then
		return
	end
	hasScheduledStops = true
	for _, fault in Simulation.settings.faults or drawTimedStops() do
		for _, server in Simulation.servers do
			scheduleStop(server, fault)
		end
	end
end

--- Reports a fault that raises no error to the workload.
function Faults.reportSilentFault(server: Types.Server, kind: Kind)
	local onFault: ((Kind) -> ())? = server.onFault
	if onFault then
		onFault(kind)
	end
end

return Faults
