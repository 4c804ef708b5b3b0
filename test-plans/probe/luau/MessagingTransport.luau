--!strict
-- Transport for drills that start from a console. Servers coordinate over MessagingService; Studio prints its trace
-- lines, and a published server saves them to TraceStore.

local ServerState = require(script.Parent.ServerState)
local Trace = require(script.Parent.Trace)
local TraceStore = require(script.Parent.TraceStore)
local Types = require(script.Parent.Types)

local HttpService = game:GetService("HttpService")
local MessagingService = game:GetService("MessagingService")

local TOPIC = "storeproof"
local ROLES = { "A", "B", "C", "D" }
-- A topic carries 40 + 80 messages a minute for each server, and may drop any of them, so state is repeated.
local REPEAT_SECONDS = 2
local DISCOVERY_ROUNDS = 3
local MAX_PENDING_AUDIT_SECONDS = 15 * 60
local FLUSH_TIMEOUT_SECONDS = 3
local PEER_TIMEOUT_SECONDS = 8

local MessagingTransport = {}

local discoveredServers: { string }? = nil
local joinedDrillIds: { [string]: boolean } = {}
type PeerRecord = { beat: number, receivedAt: number, signal: Types.PeerState? }
local peerRecords: { [string]: PeerRecord } = {}

local function publish(message: any)
	message.from = ServerState.serverId
	task.spawn(pcall, MessagingService.PublishAsync, MessagingService, TOPIC, message)
end

local function getPeerKey(request: Types.DrillRequest, server: string): string
	return `{request.id}/{server}`
end

-- A closing server may fail to publish, so the state of a peer that has timed out is read from TraceStore.
local function pollTimedOutPeers(request: Types.DrillRequest)
	for _, server in request.roster do
		local slot = getPeerKey(request, server)
		local latest: PeerRecord = peerRecords[slot] or { beat = 0, receivedAt = os.clock() }
		peerRecords[slot] = latest
		if server ~= request.server and os.clock() - latest.receivedAt > PEER_TIMEOUT_SECONDS then
			latest.receivedAt = os.clock()
			local storedTrace = TraceStore.read(request, server)
			if storedTrace then
				peerRecords[slot] = { beat = math.huge, receivedAt = os.clock(), signal = storedTrace.signal }
			end
		end
	end
end

-- Returns the transport, and a function that saves the lines written so far.
local function createTransport(request: Types.DrillRequest, isAlone: boolean): (Types.Transport, () -> ())
	local lines = {}
	local savedCount = 0
	local isSaving = false
	local sequence = 0
	local localState: Types.PeerState? = nil

	local function save()
		isSaving = true
		local count = #lines
		-- Studio has printed its lines, and saves only the state that the auditing server needs.
		local text = if ServerState.isStudio then "" else table.concat(lines, "\n")
		if TraceStore.save(request, { text = text, signal = table.clone(assert(localState)) }) then
			savedCount = count
		end
		isSaving = false
	end

	local transport: Types.Transport = {
		write = function(line)
			table.insert(lines, line)
			if ServerState.isStudio then
				print(line)
			end
		end,
		publishState = function(peerState)
			localState = peerState
			sequence += 1
			if peerState.phase ~= "closing" then
				publish({
					kind = "signal",
					slot = getPeerKey(request, request.server),
					beat = sequence,
					signal = peerState,
				})
			end
		end,
		getPeerState = function(server)
			local latest = peerRecords[getPeerKey(request, server)]
			return latest and latest.signal
		end,
		close = function()
			if isAlone then
				TraceStore.savePendingRequest(request)
			end
			ServerState.requestShutdown()
		end,
		flush = function()
			local targetLineCount = #lines
			local deadline = os.clock() + FLUSH_TIMEOUT_SECONDS
			while savedCount < targetLineCount and os.clock() < deadline do
				if not isSaving then
					task.spawn(save)
				end
				task.wait(0.05)
			end
		end,
	}
	return transport, save
end

-- Yields until the drill ends on this server. `invitation` is republished until every server has responded.
local function runDrill(request: Types.DrillRequest, invitation: any?)
	joinedDrillIds[request.id] = true
	local peerCount = if invitation then #invitation.servers - 1 else 0
	local transport, save = createTransport(request, invitation ~= nil and peerCount == 0)
	local run = ServerState.startDrill(request, transport)
	if not ServerState.isStudio then
		task.spawn(TraceStore.addToIndex, request)
	end
	while Trace.current == run do
		task.wait(REPEAT_SECONDS)
		transport.publishState(run.localState)
		task.spawn(pollTimedOutPeers, request)
		local responseCount = 0
		for serverIndex = 2, peerCount + 1 do
			responseCount += if transport.getPeerState(ROLES[serverIndex]) then 1 else 0
		end
		if responseCount < peerCount and run.localState.stage <= 1 then
			publish(invitation)
		end
	end
	save()
	ServerState.log(`{request.drill} is over on this server.`)
	-- Lets the peers receive the final state before the next invitation.
	transport.publishState(run.localState)
	task.wait(2 * REPEAT_SECONDS)
end

local function createRequest(invitation: any, serverIndex: number): Types.DrillRequest
	local request = table.clone(invitation.order)
	request.server = ROLES[serverIndex]
	return request
end

local function handleMessage(message: any)
	if type(message) ~= "table" or message.from == ServerState.serverId then
		return
	elseif message.kind == "signal" then
		local latest = peerRecords[message.slot]
		if not latest or latest.beat < message.beat then
			peerRecords[message.slot] = { beat = message.beat, receivedAt = os.clock(), signal = message.signal }
		end
	elseif
		message.kind == "call"
		and message.isStudio == ServerState.isStudio
		and ServerState.getStatus() == "ready"
	then
		publish({ kind = "here" })
	elseif
		message.kind == "here"
		and discoveredServers
		and #discoveredServers < #ROLES
		and not table.find(discoveredServers, message.from)
	then
		table.insert(discoveredServers, message.from)
	elseif
		message.kind == "invitation"
		and not joinedDrillIds[message.order.id]
		and ServerState.getStatus() == "ready"
	then
		local serverIndex = table.find(message.servers, ServerState.serverId)
		if serverIndex then
			runDrill(createRequest(message, serverIndex))
		end
	end
end

local function discoverServers(): { string }
	local servers = { ServerState.serverId }
	discoveredServers = servers
	for _ = 1, DISCOVERY_ROUNDS do
		publish({ kind = "call", isStudio = ServerState.isStudio })
		task.wait(REPEAT_SECONDS)
	end
	discoveredServers = nil
	return servers
end

-- Runs `drills` sequentially, with this server first on the roster.
function MessagingTransport.runAsLeader(drills: { string }, settings: any)
	ServerState.isReserved = true
	local servers = discoverServers()
	local set = table.clone(drills)
	local contention = table.find(set, "contention")
	if contention and #set > 1 and #servers == 1 then
		table.remove(set, contention)
		ServerState.log("Contention needs a second server, so it is left out.")
	end
	local token = "r" .. string.lower(string.sub(HttpService:GenerateGUID(false), 1, 8))
	for _, drill in set do
		local serverCount = if drill == "exitDuringRetry" then math.max(2, #servers) else #servers
		local request = {
			id = `{drill}.{token}`,
			drill = drill,
			roster = table.move(ROLES, 1, serverCount, 1, {}),
			settings = settings,
		}
		request.set = if #set > 1 then set else nil
		local invitation = { kind = "invitation", servers = servers, order = request }
		publish(invitation)
		runDrill(createRequest(invitation, 1), invitation)
	end
	ServerState.isReserved = false
end

-- Audits a drill that the previous server left pending when it shut down.
local function auditPendingDrill()
	while not ServerState.adapter do
		task.wait(REPEAT_SECONDS)
	end
	local request = TraceStore.takePendingRequest(MAX_PENDING_AUDIT_SECONDS)
	if request and not ServerState.isBusy() then
		runDrill(createRequest({ order = request }, 2))
	end
end

function MessagingTransport.listen()
	task.spawn(auditPendingDrill)
	local ok, errorMessage = pcall(MessagingService.SubscribeAsync, MessagingService, TOPIC, function(message)
		handleMessage(message.Data)
	end)
	if not ok then
		ServerState.log(`MessagingService cannot be reached, so this server will run drills alone: {errorMessage}`)
	end
end

return MessagingTransport
