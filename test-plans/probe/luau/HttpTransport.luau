--!strict
-- HTTP transport to the app on this computer. It runs on its own threads, so an unreachable app never blocks the game.

local Config = require(script.Parent.Config)
local Runner = require(script.Parent.Runner)
local Secrets = require(script.Parent.Secrets)
local ServerState = require(script.Parent.ServerState)
local Trace = require(script.Parent.Trace)
local TraceStore = require(script.Parent.TraceStore)
local Types = require(script.Parent.Types)

local HttpService = game:GetService("HttpService")

-- At most 120 of HttpService's 500 requests a minute, and with escapes under 256 KB each.
local POLL_INTERVALS = { busy = 0.5, idle = 1, unreachable = 5 }
local BATCH_BYTES = 120000
local FLUSH_TIMEOUT_SECONDS = 2
local PRINT_AFTER_FAILURES = 3

local HttpTransport = {}

local run: Types.DrillRun? = nil
local peerStates: { [string]: Types.PeerState } = {}
local lines: { string } = {}
local deliveredCount = 0
local printedCount = 0
local collected = false
local isPosting = false
local failureCount = 0

local function printLines()
	while printedCount < #lines do
		printedCount += 1
		print(lines[printedCount])
	end
end

local function getNextBatch(): (string, number)
	local lastIndex = deliveredCount
	local bytes = 0
	while lastIndex < #lines and bytes < BATCH_BYTES do
		lastIndex += 1
		bytes += #lines[lastIndex]
	end
	return table.concat(lines, "\n", deliveredCount + 1, lastIndex), lastIndex
end

local function sendBatch(batch: string, isLastBatch: boolean): any
	-- The phase "done" is sent only with the last batch, so that the app already has every trace line.
	local peerState = run and (isLastBatch or run.localState.phase ~= "done") and run.localState or nil
	local response = HttpService:RequestAsync({
		Url = `http://127.0.0.1:{Config.port}/probe`,
		Method = "POST",
		Headers = { ["Content-Type"] = "application/json", Authorization = `Bearer {Secrets.token}` },
		Body = HttpService:JSONEncode({
			version = 1,
			server = ServerState.serverId,
			gameId = game.GameId,
			placeVersion = game.PlaceVersion,
			state = if not isLastBatch or (collected and batch ~= "") then "busy" else ServerState.getStatus(),
			problem = ServerState.adapterError,
			lines = batch,
			collected = collected or nil,
			drill = run and run.request.id,
			role = run and run.request.server,
			signal = peerState,
		}),
	})
	assert(response.Success, `the app responded with HTTP {response.StatusCode}`)
	return HttpService:JSONDecode(response.Body or "")
end

local function recordFailure(cause: any)
	failureCount += 1
	if failureCount == 1 then
		ServerState.log(`The app cannot be reached ({cause}). The game is not affected.`)
	end
	if failureCount >= PRINT_AFTER_FAILURES then
		printLines()
	end
end

-- Lines are kept until the app responds, so delivery is at least once.
local function post(): any
	isPosting = true
	local batch, lastIndex = getNextBatch()
	local ok, reply = pcall(sendBatch, batch, lastIndex == #lines)
	isPosting = false
	if not ok then
		recordFailure(reply)
		return nil
	end
	deliveredCount = lastIndex
	failureCount = 0
	for role, peerState in reply.signals or {} do
		peerStates[role] = peerState
	end
	return reply
end

local function schedulePost()
	if not isPosting then
		task.spawn(post)
	end
end

local transport: Types.Transport = {
	write = function(line)
		table.insert(lines, line)
		if Config.alwaysPrint or printedCount > 0 then
			printLines()
		end
	end,
	publishState = function() end,
	getPeerState = function(server)
		return peerStates[server]
	end,
	close = ServerState.requestShutdown,
	flush = function()
		local targetLineCount = #lines
		local deadline = os.clock() + FLUSH_TIMEOUT_SECONDS
		while deliveredCount < targetLineCount and failureCount == 0 and os.clock() < deadline do
			schedulePost()
			task.wait(0.05)
		end
		if deliveredCount < targetLineCount then
			printLines()
		end
	end,
}

local function resetState(isCollected: boolean)
	run = nil
	lines = {}
	deliveredCount = 0
	printedCount = 0
	collected = isCollected
end

local function handleReply(reply: any): ...any
	local isIdle = ServerState.getStatus() == "ready" and deliveredCount == #lines
	if reply.cancel and run and Trace.current == run then
		Trace.emitError(run, "probe", "It was cancelled.")
		Runner.finish(run)
	elseif reply.order and isIdle and not (run and run.request.id == reply.order.id) then
		resetState(false)
		peerStates = reply.signals or {}
		run = ServerState.startDrill(reply.order, transport)
	elseif reply.collect and isIdle then
		resetState(true)
		task.spawn(TraceStore.collect, function(line: string)
			table.insert(lines, line)
		end)
	end
end

function HttpTransport.connect()
	if not ServerState.isStudio or not Secrets.token or Config.port == 0 then
		return
	end
	while true do
		local reply = not isPosting and post()
		if reply then
			local ok, errorMessage = pcall(handleReply, reply)
			if not ok then
				ServerState.log(`The drill could not start: {errorMessage}`)
			end
		end
		local isBusy = ServerState.isBusy() or deliveredCount < #lines
		task.wait(
			POLL_INTERVALS[if failureCount >= PRINT_AFTER_FAILURES
				then "unreachable"
				elseif isBusy then "busy"
				else "idle"]
		)
	end
end

return HttpTransport
