--!strict
-- The state that all modules share. The host restores the whole heap before each run, so nothing here resets.
local Host = require("./Host")
local LimitTypes = require("./LimitTypes")
local Prng = require("./Prng")
local Types = require("./Types")

export type Experience = { gameId: number, placeId: number, http: boolean }

--- Instance paths from the DataModel.
export type EntryModulePaths = { probe: { string }?, adapter: { string }?, stubs: { string }? }

export type RunSettings = {
	seed: number,
	--- Exactly the faults to inject, instead of those that `seed` selects.
	faults: { string }?,
	--- The argument of the workload's `start`.
	order: unknown,
}

local MAX_STACK_LEVEL = 200

local reportedSubstitutes: { [string]: boolean } = {}

-- The fields that start as nil are set by workloads/Commands.luau before any code reads them.
local Simulation = {
	--- Roblox's documented limits, decoded from test-plans/roblox/limits.ts.
	limits = (nil :: unknown) :: LimitTypes.Limits,
	experience = (nil :: unknown) :: Experience,
	--- Nil unless a workload runs.
	entryModulePaths = (nil :: unknown) :: EntryModulePaths,
	settings = (nil :: unknown) :: RunSettings,
	--- The seed's choice for each behavior that Roblox's documentation leaves unspecified, by name.
	unspecifiedBehaviors = {} :: { [string]: any },
	servers = {} :: { Types.Server },
	--- Players in the whole experience.
	playerCount = 0,
	--- Unix time when the virtual clock reads 0.
	epoch = 1_767_225_600,
	--- The server whose code is running.
	server = (nil :: unknown) :: Types.Server,
	--- True if the run is judged, so that it must not continue without part of the game's code.
	requiresCompleteCode = false,
	--- False if the host discards what the servers print.
	isOutputRecorded = true,
	--- Full names of the scripts that the creator wrote or installed.
	creatorScripts = {} :: { [string]: boolean },
}

--- Returns the script and line of the innermost frame of the creator's code on the stack of `thread`.
function Simulation.findSourceLocation(thread: thread): (string?, number?)
	for level = 0, MAX_STACK_LEVEL do
		local source, line = debug.info(thread, level, "sl")
		if source == nil then
			break
		elseif Simulation.creatorScripts[source] then
			return source, line
		end
	end
	return nil, nil
end

--- Invalidates the run. The host is notified before the error is raised, so a pcall cannot hide it.
function Simulation.abort(kind: Host.ProblemKind, name: string): never
	Host.reportProblem(kind, name, Simulation.findSourceLocation(coroutine.running()))
	error(`{name} is not available in a rehearsal`, 0)
end

--- Returns the creator's stub for a whole service, class or global, which may be any value.
function Simulation.findStub(name: string): any
	return Simulation.server and Simulation.server.stubs[name]
end

--- Returns the creator's stub for a member that is not simulated, or aborts.
function Simulation.resolveMissingMember(owner: string, member: unknown): any
	local stub = Simulation.findStub(owner)
	if type(stub) == "table" and stub[member] ~= nil then
		return stub[member]
	end
	return Simulation.abort("notSimulated", `{owner}.{member}`)
end

--- Records that `name` was supplied by the simulation, not by the project or a model of Roblox.
function Simulation.reportSubstitute(kind: Host.SubstituteKind, name: string)
	local key = `{kind} {name}`
	if not reportedSubstitutes[key] then
		reportedSubstitutes[key] = true
		Host.reportSubstitute(kind, name)
	end
end

--- The seed's answer to the undocumented behavior `name`. It does not depend on which other behaviors are drawn.
function Simulation.pickBehavior<Choice>(name: string, choices: { Choice }): Choice
	local behaviors = Simulation.unspecifiedBehaviors
	if behaviors[name] == nil then
		behaviors[name] = Prng.pick(Prng.new(Simulation.settings.seed, `behavior {name}`), choices)
	end
	return behaviors[name]
end

return Simulation
