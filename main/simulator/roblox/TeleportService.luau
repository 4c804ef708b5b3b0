--!strict
-- TeleportService and TeleportOptions. A teleported player leaves, and joins the destination only if it is a simulated
-- server named by its JobId.
local Arguments = require("./Arguments")
local Instances = require("../runtime/Instances")
local Marshalling = require("./Marshalling")
local Network = require("../faults/Network")
local PlayerList = require("./PlayerList")
local Players = require("./Players")
local Scheduler = require("../runtime/Scheduler")
local Simulation = require("../runtime/Simulation")
local Types = require("../runtime/Types")

type Instance = Types.Instance
type Destination = { accessCode: string?, jobId: string?, teleportData: unknown }

local MIN_TRANSIT_SECONDS, TRANSIT_JITTER_SECONDS = 0.5, 2
local MAX_PARTY_SIZE = 50

local function createOperation(methodName: string): Network.Operation
	local function formatError(): string
		return `{methodName} failed: HTTP 500 (Internal Server Error)`
	end
	return {
		name = `Teleport.{methodName}`,
		faultKinds = { "errorBefore", "latency" },
		formatThrottledError = formatError,
		formatInternalError = formatError,
	}
end

local RESERVE, TELEPORT = createOperation("ReserveServerAsync"), createOperation("TeleportAsync")

local Service = Instances.define("TeleportService")
--- By access code.
local privateServerIds: { [string]: string } = {}

local Options = Instances.define("TeleportOptions")
Options.ReservedServerAccessCode, Options.ServerInstanceId, Options.ShouldReserveServer = "", "", false

local getOptionsState = Instances.createStateAccessor(function(): { teleportData: unknown }
	return { teleportData = nil }
end)

local function copyData(teleportData: unknown): unknown
	return Marshalling.copyForRemote(teleportData)[1]
end

function Options.SetTeleportData(self: Instance, teleportData: unknown)
	getOptionsState(self).teleportData = copyData(teleportData)
end

function Options.GetTeleportData(self: Instance): unknown
	return copyData(getOptionsState(self).teleportData)
end

local function reserveServer(server: Types.Server): (string, string)
	local accessCode = server:newGuid()
	privateServerIds[accessCode] = server:newGuid()
	return accessCode, privateServerIds[accessCode]
end

function Service.ReserveServerAsync(self: Instance): (string, string)
	Network.receiveResponse(self._server, RESERVE, Network.sendRequest(self._server, RESERVE, "TeleportService"))
	return reserveServer(self._server)
end
Service.ReserveServer = Service.ReserveServerAsync

local function checkRequest(players: { Instance }, destination: Destination)
	if destination.accessCode and privateServerIds[destination.accessCode] == nil then
		error("Invalid reserved server access code.", 0)
	elseif type(players) ~= "table" or Instances.isInstance(players) or #players > MAX_PARTY_SIZE then
		error("Invalid list of players for teleport.", 0)
	end
	for _, player in players do
		if not Arguments.isInstanceOf(player, "Player") or player.Parent == nil then
			error("Invalid list of players for teleport.", 0)
		end
	end
end

local function transferPlayers(server: Types.Server, players: { Instance }, destination: Destination)
	local memberIds = {}
	for index, player in players do
		memberIds[index] = player.UserId
	end
	local joinData: { [string]: unknown } = {
		SourceGameId = server.game.GameId,
		SourcePlaceId = server.game.PlaceId,
		Members = if #memberIds > 1 then memberIds else nil,
		TeleportData = copyData(destination.teleportData),
	}
	for _, player in players do
		Scheduler.after(MIN_TRANSIT_SECONDS + server.latency() * TRANSIT_JITTER_SECONDS, nil, function()
			-- A session that has ended is not teleported. A crash of `server` leaves `Parent` set.
			if player.Parent == nil then
				return
			end
			Players.leave(server, player.UserId)
			for _, target in Simulation.servers do
				if destination.jobId and target.game.JobId == destination.jobId then
					Scheduler.after(0, target, function()
						Players.join(target, player.UserId, { joinData = joinData })
					end)
				end
			end
		end)
	end
end

local function teleportPlayers(server: Types.Server, players: { Instance }, destination: Destination)
	checkRequest(players, destination)
	Network.receiveResponse(server, TELEPORT, Network.sendRequest(server, TELEPORT, "TeleportService"))
	transferPlayers(server, players, destination)
end

local function omitEmpty(text: string): string?
	return if text == "" then nil else text
end

function Service.TeleportAsync(self: Instance, _placeId: number, players: { Instance }, options: Instance?): Instance
	local server, destination: Destination = self._server, { teleportData = nil }
	if options then
		destination.accessCode = omitEmpty(options.ReservedServerAccessCode)
		destination.jobId = omitEmpty(options.ServerInstanceId)
		destination.teleportData = getOptionsState(options).teleportData
		if
			(destination.accessCode and destination.jobId)
			or (options.ShouldReserveServer and (destination.accessCode or destination.jobId))
		then
			error(
				"Incompatible Parameters: set only one of ReservedServerAccessCode, ServerInstanceId and ShouldReserveServer.",
				0
			)
		elseif options.ShouldReserveServer then
			destination.accessCode = reserveServer(server)
		end
	end
	teleportPlayers(server, players, destination)
	local result = Instances.new(server, "TeleportAsyncResult")
	result.ReservedServerAccessCode = destination.accessCode or ""
	result.PrivateServerId = privateServerIds[result.ReservedServerAccessCode] or ""
	return result
end

function Service.TeleportToPrivateServer(
	self: Instance,
	_placeId: number,
	accessCode: string,
	players: { Instance },
	_spawnName: string?,
	teleportData: unknown
)
	teleportPlayers(self._server, players, { accessCode = accessCode, teleportData = teleportData })
end

function Service.TeleportPartyAsync(
	self: Instance,
	_placeId: number,
	players: { Instance },
	teleportData: unknown
): string
	teleportPlayers(self._server, players, { teleportData = teleportData })
	return self._server:newGuid()
end

function Service.Teleport(self: Instance, _placeId: number, player: unknown, teleportData: unknown)
	transferPlayers(self._server, { Arguments.checkPlayer(player, "Teleport") }, { teleportData = teleportData })
end

function Service.TeleportToPlaceInstance(
	self: Instance,
	_placeId: number,
	jobId: string,
	player: unknown,
	_spawnName: string?,
	teleportData: unknown
)
	local destination: Destination = { jobId = omitEmpty(jobId), teleportData = teleportData }
	transferPlayers(self._server, { Arguments.checkPlayer(player, "TeleportToPlaceInstance") }, destination)
end

function Service.GetPlayerPlaceInstanceAsync(self: Instance, userId: number): (boolean, string, number, string)
	Network.simulateLatency(self._server)
	for _, server in Simulation.servers do
		if PlayerList.find(server, userId) then
			return server == self._server, "", server.game.PlaceId, server.game.JobId
		end
	end
	error(`GetPlayerPlaceInstanceAsync: user {userId} is not in this experience`, 0)
end

return true
