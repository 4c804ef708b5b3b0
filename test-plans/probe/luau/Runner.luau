--!strict
-- Runs one drill on one server, from the `begin` event to the `end` event.

local Audit = require(script.Parent.Audit)
local Calibration = require(script.Parent.Calibration)
local DrillCatalog = require(script.Parent.DrillCatalog)
local Jobs = require(script.Parent.Jobs)
local Peers = require(script.Parent.Peers)
local SourceOfTruth = require(script.Parent.SourceOfTruth)
local StoreRegistry = require(script.Parent.StoreRegistry)
local Text = require(script.Parent.Text)
local Trace = require(script.Parent.Trace)
local Types = require(script.Parent.Types)
local Wait = require(script.Parent.Wait)
local Workload = require(script.Parent.Workload)

local READY_STAGE = 1
local LAST_STAGE = 100
local MIN_JOB_TIMEOUT_SECONDS = 5

local Runner = {}

-- A drill's module is named after its id: "ttlLoss" is TtlLossDrill.
function Runner.findDrill(name: any): Types.Drill?
	local module = type(name) == "string"
		and script.Parent:FindFirstChild(`{string.gsub(name, "^%l", string.upper)}Drill`)
	return if module then (require :: any)(module) else nil
end

local function resolveSettings(request: Types.DrillRequest, adapter: Types.Adapter): Types.Settings
	local overrides: { [string]: any } = request.settings or {}
	return {
		maxAttempts = overrides.maxAttempts or adapter.maxAttempts or 5,
		maxStaleAge = overrides.maxStaleAge or adapter.maxStaleAge or 0,
		retryDeadline = overrides.retryDeadline or adapter.retryDeadline,
		lossWindow = overrides.lossWindow or adapter.lossWindow,
		jobs = math.clamp(overrides.jobs or DrillCatalog.defaultJobCount, 4, 400),
		realThrottling = overrides.realThrottling,
	}
end

local function emitBegin(run: Types.DrillRun, environment: string)
	local request = run.request
	local settings = run.settings
	local fields =
		`,"roster":{Text.quoteAll(request.roster)},"where":"{environment}","stored":{run.adapter.source ~= nil}`
	fields ..= `,"started":{os.time()},"game":{game.GameId}`
	for _, name in { "maxAttempts", "retryDeadline", "lossWindow", "maxStaleAge" } do
		local value = (settings :: any)[name]
		fields ..= if value then `,"{name}":{value}` else ""
	end
	Trace.emit(run, "begin", if request.set then `{fields},"set":{Text.quoteAll(request.set)}` else fields)
	for _, store in StoreRegistry.stores do
		StoreRegistry.emitOpen(run, store)
	end
end

-- The first server calibrates, and the others read the result from its state.
local function calibrate(run: Types.DrillRun): boolean
	if run.serverIndex == 1 then
		local calibrated = Calibration.perform(run)
		if calibrated then
			run.localState.opening = run.initialBalance
			run.localState.pace = run.jobTimeoutSeconds
		end
		return calibrated
	end
	local first: Types.PeerState? = nil
	Wait.untilPeerCondition(run, Calibration.getTimeout(run), 0.5, function()
		first = run.transport.getPeerState(run.request.roster[1])
		return first and (first.pace or Peers.isDone(first))
	end)
	if first and first.opening and first.pace then
		run.initialBalance = first.opening
		run.jobTimeoutSeconds = first.pace
		return true
	end
	return false
end

local function runDrill(run: Types.DrillRun, drill: Types.Drill)
	if not SourceOfTruth.locate(run) or not calibrate(run) then
		return
	end
	if drill.isApplicable and not drill.isApplicable(run) then
		Trace.emit(run, "notApplicable")
		return
	end
	run.faults = if drill.createFaults then drill.createFaults(run) else {}
	Trace.setPhase(run, "ready")
	if
		not Peers.waitAtBarrier(run, READY_STAGE, if drill.allowsLateAuditor then MIN_JOB_TIMEOUT_SECONDS else 60)
		and not drill.allowsLateAuditor
	then
		return
	end
	Trace.setPhase(run, "faulting")
	drill.runWorkload(run)
	Peers.waitUntilIdle(run, run.jobTimeoutSeconds, 60)
	Peers.waitAtBarrier(run, LAST_STAGE)
	run.faults = {}
	Trace.emit(run, "calm")
	Trace.setPhase(run, "settling")
	Audit.perform(run, drill)
end

function Runner.finish(run: Types.DrillRun)
	if Trace.current == run and not run.closing then
		Trace.emit(run, "end")
		Trace.current = nil
		run.faults = {}
		run.halted = true
		Workload.removeAllPlayers(run)
		Trace.setPhase(run, "done")
	end
end

function Runner.start(
	adapter: Types.Adapter,
	request: Types.DrillRequest,
	transport: Types.Transport,
	environment: string
): Types.DrillRun
	local drill = assert(Runner.findDrill(request.drill), `Storeproof has no drill named "{request.drill}"`)
	local run: Types.DrillRun = {
		request = request,
		adapter = adapter,
		transport = transport,
		settings = resolveSettings(request, adapter),
		localState = { phase = "starting", stage = 0, last = 0, activity = 0, happened = 0, holding = {} },
		serverIndex = assert(
			table.find(request.roster, request.server),
			`Server {request.server} is not on the drill's roster`
		),
		startedAt = os.clock(),
		linePrefix = `\{"sp":1,"d":"{request.id}","s":"{request.server}","n":`,
		jobPrefix = "",
		userPrefix = "",
		jobsById = {},
		playersById = {},
		players = {},
		calibrationJobs = {},
		adapterCalls = {},
		jobsByThread = {},
		targets = {},
		hashes = {},
		chains = {},
		jobsByReadId = {},
		faults = {},
		initialBalance = 0,
		jobTimeoutSeconds = MIN_JOB_TIMEOUT_SECONDS,
		inFlightCount = 0,
		closingSince = {},
		halted = false,
		closing = false,
		hasCloseCallbackReturned = false,
	}
	Jobs.generate(run, drill.jobsPerPlayer)
	Trace.current = run
	emitBegin(run, environment)
	transport.publishState(run.localState)
	task.spawn(function()
		Wait.runProtected(run, runDrill, run, drill)
		Runner.finish(run)
	end)
	return run
end

return Runner
