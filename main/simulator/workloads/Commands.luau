--!strict
-- The commands that the host can send. host/protocol.ts declares the other side.
local Faults = require("../faults/Faults")
local Http = require("../roblox/HttpService")
local Instances = require("../runtime/Instances")
local Json = require("../runtime/Json")
local Modules = require("../runtime/Modules")
local Players = require("../roblox/Players")
local Project = require("../runtime/Project")
local Scheduler = require("../runtime/Scheduler")
local Server = require("../runtime/Server")
local Simulation = require("../runtime/Simulation")
local Workload = require("./Workload")

require("../roblox/Services")

type WorkloadName = "drill" | "boot"
type ClusterConfig = { workload: WorkloadName?, entryModulePaths: Simulation.EntryModulePaths, roster: { string } }

local Commands = {}

--- Nil if the host drives the servers with commands instead.
local activeWorkload: Workload.Workload? = nil

--- A workload registers hooks while it loads, so only the selected one is loaded.
local function loadWorkload(name: WorkloadName): Workload.Workload
	if name == "boot" then
		return require("./Boot")
	end
	return require("./Drill")
end

function Commands.configure(limitsJson: string, experienceJson: string)
	Simulation.limits = Json.decode(limitsJson)
	Simulation.experience = Json.decode(experienceJson) :: Simulation.Experience
end

function Commands.assemble(clusterJson: string)
	local cluster = Json.decode(clusterJson) :: ClusterConfig
	local name: WorkloadName = cluster.workload or "drill"
	Simulation.entryModulePaths = cluster.entryModulePaths
	Simulation.isOutputRecorded = name ~= "drill"
	local workload = loadWorkload(name)
	activeWorkload = workload
	workload.assemble(cluster.roster)
end

function Commands.cacheChildren(nodeId: number)
	Project.children(nodeId)
end

function Commands.cacheScript(nodeId: number)
	Project.getChunk(nodeId)
end

function Commands.begin(settingsJson: string)
	local settings = Json.decode(settingsJson) :: Simulation.RunSettings
	Simulation.settings = settings
	math.randomseed(settings.seed)
	Faults.prepare()
	if activeWorkload and settings.order then
		activeWorkload.start(settings.order)
	end
end

function Commands.startServer(serverName: string, isStudio: boolean, runScripts: boolean)
	local server = Server.new(serverName, isStudio)
	server:seed()
	if runScripts then
		server:startScripts()
	end
end

--- Runs a script that is outside the tree, as the command bar does.
function Commands.run(serverName: string, nodeId: number)
	local server = Server.named(serverName)
	local script = Instances.fromNode(server, { id = nodeId, name = "CommandBar", className = "Script" })
	Scheduler.spawn(server, Modules.run, script)
end

--- Returns the time reached, and whether the workload has finished. The time is before `untilTime` if it has, or if an
--- HTTP request awaits its response.
function Commands.advance(untilTime: number): (number, boolean)
	if activeWorkload == nil then
		Scheduler.run(untilTime)
		return Scheduler.now, false
	end
	if not activeWorkload.isFinished() then
		Scheduler.run(untilTime)
	end
	activeWorkload.flush()
	return Scheduler.now, activeWorkload.isFinished()
end

--- Returns the number of service calls, and the triggered faults, one on each line.
function Commands.getCallSummary(): (number, string)
	return Faults.calls, table.concat(Faults.fired, "\n")
end

function Commands.join(serverName: string, userId: number)
	Players.join(Server.named(serverName), userId)
end

function Commands.leave(serverName: string, userId: number)
	Players.leave(Server.named(serverName), userId)
end

function Commands.shutDown(serverName: string)
	Server.named(serverName):shutDown()
end

function Commands.crash(serverName: string)
	Server.named(serverName):crash()
end

Commands.respond = Http.respond

return function(name: string, ...: unknown): ...unknown
	return ((Commands :: unknown) :: { [string]: (...unknown) -> ...unknown })[name](...)
end
