--!strict
-- Decides when a Script starts.
local Classes = require("./Classes")
local Modules = require("../Modules")
local Project = require("../Project")
local Properties = require("./Properties")
local Scheduler = require("../Scheduler")
local Tree = require("./Tree")
local Types = require("../Types")

type Instance = Types.Instance

local Scripts = {}

local function isEnabled(script: Instance): boolean
	local enabled, isStored = Properties.findStored(script, "Enabled")
	return if isStored then enabled else Properties.findStored(script, "Disabled") ~= true
end

local function isRunnable(script: Instance): boolean
	local service = Tree.findService(script)
	if service == nil or script._class.name ~= "Script" or not script._node or not isEnabled(script) then
		return false
	elseif script.RunContext.Name ~= "Legacy" then
		return script.RunContext.Name == "Server"
	end
	local serviceName = service._class.name
	return serviceName == "ServerScriptService"
		or serviceName == "Workspace"
		or serviceName == "Players" and script:FindFirstAncestorOfClass("StarterGear") == nil
end

local function runIfRunnable(script: Instance)
	if isRunnable(script) then
		Modules.run(script)
	else
		script._isStarted = false
	end
end

--- A script that stops being runnable starts again when it next is.
local function updateScript(script: Instance)
	local server = script._server
	local shouldStart: ((Instance) -> boolean)? = server.shouldStartScript
	if shouldStart == nil then
		return
	elseif not isRunnable(script) then
		script._isStarted = false
	elseif not rawget(script :: any, "_isStarted") and shouldStart(script) then
		script._isStarted = true
		Scheduler.defer(server, coroutine.create(runIfRunnable), table.pack(script :: any))
	end
end

local function setEnabled(script: Instance, enabled: boolean)
	if enabled ~= isEnabled(script) then
		Properties.store(script, "Enabled", enabled)
		Tree.fireChanged(script, "Enabled", enabled)
		Tree.fireChanged(script, "Disabled", not enabled)
		updateScript(script)
	end
end

Classes.addHook("Script", "ancestryChanged", updateScript)
Classes.defineProperty("BaseScript", "Enabled", { get = isEnabled, set = setEnabled })
Classes.defineProperty("BaseScript", "Disabled", {
	get = function(script)
		return not isEnabled(script)
	end,
	set = function(script, disabled)
		setEnabled(script, not disabled)
	end,
})

--- Starts the runnable Scripts in tree order, each until it first yields. Later ones start when they become runnable.
function Scripts.startAll(server: Types.Server, shouldStart: ((Instance) -> boolean)?)
	server.shouldStartScript = shouldStart or function()
		return true
	end
	for _, path in Project.findScriptPaths() do
		local script = Tree.getByNodePath(server, path)
		if isRunnable(script) and not rawget(script :: any, "_isStarted") and server.shouldStartScript(script) then
			script._isStarted = true
			Scheduler.spawn(server, Modules.run, script)
		end
	end
end

return Scripts
