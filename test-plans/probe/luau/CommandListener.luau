--!strict
-- Listens for drill requests on a real server: from the app, from a console, or from another server.

local DrillCatalog = require(script.Parent.DrillCatalog)
local HttpTransport = require(script.Parent.HttpTransport)
local MessagingTransport = require(script.Parent.MessagingTransport)
local Runner = require(script.Parent.Runner)
local ServerState = require(script.Parent.ServerState)
local TraceStore = require(script.Parent.TraceStore)

local HttpService = game:GetService("HttpService")

local CommandListener = {}

local function findSettingsError(settings: any): string?
	for name, value in settings or {} do
		local isNumber = table.find({ "maxAttempts", "retryDeadline", "lossWindow", "maxStaleAge", "jobs" }, name)
		if not (if isNumber then type(value) == "number" and value >= 0 else name == "realThrottling") then
			return `The setting {name} = {value} is not understood.`
		end
	end
	return nil
end

local function handleCommand(command: string, settings: any)
	local errorMessage = ServerState.adapterError or findSettingsError(settings)
	if ServerState.isBusy() then
		ServerState.log("A drill is already running.")
	elseif command == "collect" then
		TraceStore.collect(print)
	elseif errorMessage then
		ServerState.log(errorMessage)
	elseif command ~= "all" and not Runner.findDrill(command) then
		ServerState.log(
			`There is no drill named "{command}". Choose from: all, {table.concat(DrillCatalog.ids, ", ")}.`
		)
	else
		MessagingTransport.runAsLeader(if command == "all" then DrillCatalog.ids else { command }, settings)
	end
end

function CommandListener.start()
	ServerState.loadAdapter()
	task.spawn(HttpTransport.connect)
	task.spawn(MessagingTransport.listen)
	script.Parent:GetAttributeChangedSignal("Request"):Connect(function()
		local request = HttpService:JSONDecode(script.Parent:GetAttribute("Request") :: any)
		handleCommand(request.what, request.settings)
	end)
end

return CommandListener
