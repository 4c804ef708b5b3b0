--!strict
-- The types that the probe's modules share. docs/probe.md explains the adapter.

export type Job = { id: string, userId: number, amount: number }

-- A sum of job amounts, or an array with a job's id once for each time it took effect.
export type Quantity = number | { string }

export type Adapter = {
	submit: (job: Job) -> ...any,
	source: ((userId: number) -> (string, string, ...string?))?,
	effect: ((saved: any) -> Quantity?)?,
	shown: ((userId: number) -> Quantity?)?,
	join: ((userId: number) -> ...any)?,
	leave: ((userId: number) -> ...any)?,
	start: (() -> ...any)?,
	maxAttempts: number?,
	retryDeadline: number?,
	lossWindow: number?,
	maxStaleAge: number?,
	lockTime: number?,
	autosave: number?,
	longestWait: number?,
	groupSize: number?,
}

export type Settings = {
	maxAttempts: number,
	maxStaleAge: number,
	jobs: number,
	retryDeadline: number?,
	lossWindow: number?,
	realThrottling: boolean?,
}

export type DrillRequest = {
	id: string,
	drill: string,
	server: string,
	roster: { string },
	settings: { [string]: any }?,
	-- Job numbers to keep, for shrinking a failure.
	only: { number }?,
	-- The drills that were started together with this one.
	set: { string }?,
}

export type Phase = "starting" | "ready" | "faulting" | "awaitingClose" | "settling" | "closing" | "stopped" | "done"

-- A server's complete state, so that a lost or repeated update is harmless. The field names are part of the wire
-- protocol: `pace` is DrillRun.jobTimeoutSeconds, `opening` is DrillRun.initialBalance, and `last` is the last sequence number.
export type PeerState = {
	phase: Phase,
	stage: number,
	last: number,
	activity: number,
	happened: number,
	holding: { [string]: boolean },
	opening: number?,
	pace: number?,
	stoppedBy: string?,
}

export type Transport = {
	write: (line: string) -> (),
	publishState: (peerState: PeerState) -> (),
	getPeerState: (server: string) -> PeerState?,
	close: () -> (),
	-- Yields until the written lines have been delivered.
	flush: (() -> ())?,
	-- Yields until any server, this one included, publishes its state, or for at most `timeoutSeconds`. A transport
	-- without it is polled.
	waitForStateChange: ((timeoutSeconds: number) -> ())?,
	setPresence: ((userId: number, present: boolean) -> ())?,
}

export type TracedStore = {
	kind: "dataStore" | "hashMap" | "sortedMap" | "queue",
	name: string,
	scope: string?,
	real: any,
	library: string?,
	invisibility: number?,
	-- The store's JSON members in a trace line.
	fields: string,
}

export type DrillJob = {
	number: number,
	player: DrillPlayer,
	payload: Job,
	pendingCount: number,
	acknowledged: boolean,
	fields: string,
}

export type DrillPlayer = {
	number: number,
	userId: number,
	jobs: { DrillJob },
	source: { name: string, key: string, scope: string? }?,
	-- The total that this server last read or wrote.
	total: number,
	-- Jobs that were dispatched on this server and are not yet acknowledged.
	pendingCount: number,
	joining: boolean,
	present: boolean,
	fields: string,
}

-- One key of one store.
export type CallTarget = {
	key: string?,
	fields: string,
	player: DrillPlayer?,
	isSource: boolean,
	-- Lapis has this key's document open.
	isLocked: boolean?,
	chains: { [string]: { RetryChain } },
}

export type RetryChain = {
	thread: thread,
	-- The same thread made more than one attempt, so the chain ends when that thread does.
	isSingleThread: boolean,
	player: DrillPlayer?,
	siblings: { RetryChain },
	attempt: number,
	causeCount: number,
	restartCount: number,
	startedAt: number,
	failedAt: number,
	maxWait: number,
	isPoll: boolean,
}

export type StoreCall = {
	store: TracedStore,
	op: string,
	target: CallTarget,
	player: DrillPlayer?,
	job: DrillJob?,
	isWrite: boolean,
	isPoll: boolean,
	attempt: number,
	chain: RetryChain?,
	wait: number?,
	age: number?,
	ttl: number?,
	transformRunCount: number?,
	cancelled: boolean?,
	-- What the last run of a library's UpdateAsync callback returned.
	written: any,
	totalBefore: number?,
	totalAfter: number?,
}

export type FaultAction = ("refuse" | "skip")?

export type Faults = {
	-- May yield, to stall the call.
	before: ((call: StoreCall) -> FaultAction)?,
	-- Returning true reports an error for a call that committed.
	after: ((call: StoreCall) -> boolean)?,
	readOneAtATime: boolean?,
	cacheDown: boolean?,
	-- Seconds for a stalled call to fail once the server starts to close.
	closingGraceSeconds: number?,
}

-- A call of the adapter. `waiter` is the caller's thread while it waits for the result.
export type AdapterCall = { isFinished: boolean, succeeded: boolean, result: any, deadline: number, waiter: thread? }

export type DrillRun = {
	request: DrillRequest,
	adapter: Adapter,
	transport: Transport,
	settings: Settings,
	localState: PeerState,
	serverIndex: number,
	startedAt: number,
	linePrefix: string,
	jobPrefix: string,
	userPrefix: string,
	jobsById: { [string]: DrillJob },
	playersById: { [string]: DrillPlayer },
	players: { DrillPlayer },
	calibrationJobs: { DrillJob },
	-- The adapter calls that yielded, in order of deadline.
	adapterCalls: { AdapterCall },
	jobsByThread: { [thread]: DrillJob },
	targets: { [TracedStore]: { [string]: CallTarget } },
	hashes: { [string]: string },
	chains: { [RetryChain]: boolean },
	jobsByReadId: { [string]: { DrillJob } },
	faults: Faults,
	-- A new player's balance, and the time within which a job without faults completes.
	initialBalance: number,
	jobTimeoutSeconds: number,
	inFlightCount: number,
	closingSince: { [string]: number },
	halted: boolean,
	closing: boolean,
	-- The probe's own BindToClose callback has returned.
	hasCloseCallbackReturned: boolean,
}

export type Drill = {
	jobsPerPlayer: number,
	-- False when the game has no part that this drill tests.
	isApplicable: ((run: DrillRun) -> boolean)?,
	createFaults: ((run: DrillRun) -> Faults)?,
	runWorkload: (run: DrillRun) -> (),
	-- Runs on the auditing server once everything has settled.
	inspect: ((run: DrillRun) -> ())?,
	-- The auditing server may start only after the first one has closed.
	allowsLateAuditor: boolean?,
}

return {}
