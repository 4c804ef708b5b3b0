--!strict
-- The interface between the host's commands and what drives the simulated servers.

export type Workload = {
	--- Seed-independent setup. It runs once, before the host takes the snapshot that every run starts from.
	assemble: (roster: { string }) -> (),
	--- Starts one run at virtual time 0. `request` is the decoded `order` of the host's RunSettings.
	start: (request: any) -> (),
	--- A workload also sets `Scheduler.paused` when it finishes, so that the current `advance` returns.
	isFinished: () -> boolean,
	--- Sends buffered output to the host. Called at the end of each `advance`.
	flush: () -> (),
}

return {}
