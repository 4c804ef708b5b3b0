--!strict
-- The kinds of fault, and the parameters with which a seed draws them.

--- These names appear in fault lists, which the shrinker replays.
export type Kind =
	"throttle"
	| "errorBefore"
	| "errorAfter"
	| "latency"
	| "lostRemove"
	| "earlyExpiry"
	| "crashBefore"
	| "crashAfter"
	| "shutdown"

export type Options = {
	--- The kinds that a seed may inject into calls.
	kinds: { Kind },
	--- A seed enables each kind with this probability. A subset makes the enabled kinds frequent enough to combine.
	kindProbability: number,
	--- A seed picks one of these as the probability that a call draws a fault.
	callProbabilities: { number },
	--- The limit on call faults in one run. It is low enough for a game with correct retries to settle.
	maxFaultCount: number,
	--- A throttle fault rejects from 1 to this many consecutive calls.
	maxThrottledCalls: number,
	--- The range of the delay that a latency fault adds.
	minDelaySeconds: number,
	maxDelaySeconds: number,
	--- The probability that a seed stops a server between calls, at most `maxStopSeconds` after faults are switched on.
	timedStopProbability: number,
	maxStopSeconds: number,
}

local drillDefaults: Options = {
	kinds = {
		"throttle",
		"errorBefore",
		"errorAfter",
		"latency",
		"lostRemove",
		"earlyExpiry",
		"crashBefore",
		"crashAfter",
		"shutdown",
	},
	kindProbability = 0.6,
	callProbabilities = { 0.01, 0.03, 0.08, 0.2 },
	maxFaultCount = 12,
	maxThrottledCalls = 3,
	minDelaySeconds = 1,
	maxDelaySeconds = 6,
	timedStopProbability = 0.3,
	maxStopSeconds = 20,
}

return { drillDefaults = table.freeze(drillDefaults) }
