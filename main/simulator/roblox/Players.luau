--!strict
-- The Players service: joining, leaving, kicks and bans.
local Arguments = require("./Arguments")
local Characters = require("./Characters")
local Enum = require("../runtime/Enums").Enum
local Instances = require("../runtime/Instances")
local Json = require("../runtime/Json")
local PlayerList = require("./PlayerList")
local Receipts = require("./Receipts")
local Scheduler = require("../runtime/Scheduler")
local Server = require("../runtime/Server")
local Signals = require("../runtime/Signal")
local Simulation = require("../runtime/Simulation")
local Teams = require("./Teams")
local Types = require("../runtime/Types")

type Instance = Types.Instance

export type ExitReason = "Unknown" | "CreatorKick" | "PlatformKick"
export type JoinOptions = {
	--- The result of `Player:GetJoinData()`.
	joinData: { [string]: unknown }?,
	--- Suppresses PlayerAdded and PlayerRemoving.
	unannounced: boolean?,
	--- Keeps the Player listed until the thread that calls `leave` yields. Defaults to `unannounced`.
	deferRemoval: boolean?,
}

type Session = { options: JoinOptions, isLeaving: boolean }
type ServiceState = { kickMessages: { [number]: string } }

local KICK_DELAY_SECONDS = 0.1
local BAN_REQUEST_SECONDS = 0.05
local DEFAULT_OPTIONS: JoinOptions = {}

local Players = { find = PlayerList.find }
--- By user id, the virtual time at which a ban ends.
local banExpiryTimes: { [number]: number } = {}

local Service = Instances.define("Players")
Service.MaxPlayers, Service.PreferredPlayers = 50, 50

local Player = Instances.define("Player")
Player.AccountAge, Player.LocaleId = 365, "en-us"

local getSession = Instances.createStateAccessor(function(): Session
	return { options = DEFAULT_OPTIONS, isLeaving = false }
end)
local getServiceState = Instances.createStateAccessor(function(): ServiceState
	return { kickMessages = {} }
end)

local function getKickMessages(server: Types.Server): { [number]: string }
	return getServiceState(Instances.getService(server, "Players")).kickMessages
end

local function removePlayer(player: Instance)
	local server = player._server
	-- This may run CharacterRemoving handlers, which can change the list.
	Characters.removePlayer(player)
	local index = table.find(server.players, player)
	if index == nil then
		return
	end
	table.remove(server.players, index)
	Simulation.playerCount -= 1
	Teams.removePlayer(player)
	player.Parent = nil
	if Characters.isDestroyEnabled(server) then
		Scheduler.after(0, server, function()
			Instances.destroy(player)
		end)
	end
end

local function beginLeave(player: Instance, reason: ExitReason)
	local server, session = player._server, getSession(player)
	if session.isLeaving or server.stopped then
		return
	end
	session.isLeaving = true
	local options = session.options
	local service = Instances.getService(server, "Players")
	local isAnnounced = not options.unannounced and Instances.hasListeners(service, "PlayerRemoving")
	if isAnnounced then
		Characters.ensureInitialized(player)
		Instances.fire(service, "PlayerRemoving", player, Enum.PlayerExitReason[reason])
	end
	local function finishLeave()
		removePlayer(player)
	end
	if options.deferRemoval or (options.deferRemoval == nil and options.unannounced) then
		Scheduler.after(0, server, finishLeave)
	elseif isAnnounced then
		Signals.afterHandlers(server, finishLeave)
	else
		finishLeave()
	end
end

--- Returns the Player, or nil if `server` has stopped or `userId` is banned.
function Players.join(server: Types.Server, userId: number, joinOptions: JoinOptions?): Instance?
	local existingPlayer = PlayerList.find(server, userId)
	if existingPlayer and not getSession(existingPlayer).isLeaving then
		return existingPlayer
	elseif server.stopped or Scheduler.now < (banExpiryTimes[userId] or 0) then
		return nil
	elseif existingPlayer then
		removePlayer(existingPlayer)
	end
	local service, options = Instances.getService(server, "Players"), joinOptions or DEFAULT_OPTIONS
	local player = Instances.new(server, "Player", PlayerList.formatUserName(userId))
	player.UserId, player.DisplayName = userId, player.Name
	getSession(player).options = options
	getServiceState(service).kickMessages[userId] = nil
	local isAnnounced = not options.unannounced and Instances.hasListeners(service, "PlayerAdded")
	Characters.addPlayer(player, isAnnounced or Instances.hasListeners(service, "ChildAdded"))
	Teams.addPlayer(player)
	table.insert(server.players, player)
	Simulation.playerCount += 1
	player.Parent = service
	if isAnnounced then
		Instances.fire(service, "PlayerAdded", player)
		Signals.afterHandlers(server, function()
			Receipts.deliverAtJoin(server, userId)
		end)
	else
		Receipts.deliverAtJoin(server, userId)
	end
	return player
end

function Players.leave(server: Types.Server, userId: number, reason: ExitReason?)
	local player = PlayerList.find(server, userId)
	if player then
		beginLeave(player, reason or "Unknown")
	end
end

function Players.removeAll(server: Types.Server)
	for _, player in table.clone(server.players) do
		beginLeave(player, "Unknown")
	end
end

--- Removes the players of a stopped server without firing events.
function Players.dropAll(server: Types.Server)
	Simulation.playerCount -= #server.players
	table.clear(server.players)
end

--- The message with which the game kicked the latest session of `userId` on `server`, or nil if it did not.
function Players.getKickMessage(server: Types.Server, userId: number): string?
	return getKickMessages(server)[userId]
end

local function kickPlayer(player: Instance, message: unknown)
	local server = player._server
	if not getSession(player).isLeaving then
		getKickMessages(server)[player.UserId] = if message == nil then "" else tostring(message)
		Scheduler.after(KICK_DELAY_SECONDS, server, function()
			beginLeave(player, "CreatorKick")
		end)
	end
end

Player.Kick = kickPlayer

function Player.GetJoinData(self: Instance): unknown
	return Json.load(getSession(self).options.joinData or {})
end

function Service.GetPlayers(self: Instance): { Instance }
	local players = table.clone(self._server.players)
	for _, player in players do
		Characters.ensureInitialized(player)
	end
	return players
end
Service.getPlayers, Service.players = Service.GetPlayers, Service.GetPlayers

Instances.defineProperty("Players", "NumPlayers", {
	get = function(self: Instance): number
		return #self._server.players
	end,
})

function Service.GetPlayerByUserId(self: Instance, userId: unknown): Instance?
	local player = PlayerList.find(self._server, Arguments.checkId(userId, 1))
	if player then
		Characters.ensureInitialized(player)
	end
	return player
end

function Service.BanAsync(_: Instance, config: { UserIds: { number }, Duration: number, DisplayReason: string? })
	Scheduler.sleep(BAN_REQUEST_SECONDS)
	for _, userId in config.UserIds do
		banExpiryTimes[userId] = if config.Duration == -1 then math.huge else Scheduler.now + config.Duration
		for _, server in Simulation.servers do
			local player = PlayerList.find(server, userId)
			if player then
				kickPlayer(player, config.DisplayReason)
			end
		end
	end
end

function Service.UnbanAsync(_: Instance, config: { UserIds: { number } })
	Scheduler.sleep(BAN_REQUEST_SECONDS)
	for _, userId in config.UserIds do
		banExpiryTimes[userId] = nil
	end
end

Instances.onDestroy("Player", function(player: Instance)
	beginLeave(player, "Unknown")
end)
Server.onShutdown(Players.removeAll)
Server.onStopped(Players.dropAll)

return Players
