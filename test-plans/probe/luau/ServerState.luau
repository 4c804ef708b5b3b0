--!strict
-- State that the transports share on a real server: its id, the game's adapter, and whether it is busy.

local Adapters = require(script.Parent.Adapters)
local Runner = require(script.Parent.Runner)
local Text = require(script.Parent.Text)
local Trace = require(script.Parent.Trace)
local Types = require(script.Parent.Types)

local ServerState = {
	-- game.JobId is empty in Studio.
	serverId = game:GetService("HttpService"):GenerateGUID(false),
	isStudio = game:GetService("RunService"):IsStudio(),
	adapter = nil :: Types.Adapter?,
	adapterStatus = "noAdapter",
	adapterError = "The adapter has not finished loading." :: string?,
	-- True during work other than a drill run, such as server discovery.
	isReserved = false,
}

function ServerState.log(message: string)
	print(`[Storeproof] {message}`)
end

local function requireAdapter(module: Instance)
	local ok, result = pcall(function()
		return Adapters.validate((require :: any)(module))
	end)
	if ok then
		ServerState.adapter = result
		ServerState.adapterError = nil
	else
		ServerState.adapterError = Text.truncate(Text.mask(tostring(result)), 300)
		ServerState.log(`The adapter could not be loaded: {ServerState.adapterError}`)
	end
end

function ServerState.loadAdapter()
	local module = game:GetService("ServerScriptService"):FindFirstChild("StoreproofAdapter", true)
	if module then
		ServerState.adapterStatus = "badAdapter"
		task.spawn(requireAdapter, module)
	else
		ServerState.adapterError = "There is no ModuleScript named StoreproofAdapter in ServerScriptService."
	end
end

function ServerState.isBusy(): boolean
	return ServerState.isReserved or Trace.current ~= nil
end

function ServerState.getStatus(): string
	return if ServerState.isBusy() then "busy" elseif ServerState.adapter then "ready" else ServerState.adapterStatus
end

function ServerState.startDrill(request: Types.DrillRequest, transport: Types.Transport): Types.DrillRun
	ServerState.log(`Running {request.drill} as server {request.server}.`)
	return Runner.start(
		assert(ServerState.adapter),
		request,
		transport,
		if ServerState.isStudio then "studio" else "published"
	)
end

function ServerState.requestShutdown()
	if ServerState.isStudio then
		ServerState.log("A save is waiting. Press Stop now, then Play again.")
		return
	end
	-- Roblox closes a server when its last player has gone.
	for _, player in game:GetService("Players"):GetPlayers() do
		player:Kick("Storeproof is closing this server. Join again, so that the next one can audit it.")
	end
end

return ServerState
