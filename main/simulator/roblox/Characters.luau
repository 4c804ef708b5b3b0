--!strict
-- Spawns, removes and respawns players' characters, with their Backpack and PlayerGui.
local Enum = require("../runtime/Enums").Enum
local Humanoids = require("./Humanoids")
local Instances = require("../runtime/Instances")
local Rig = require("./Rig")
local Scheduler = require("../runtime/Scheduler")
local Types = require("../runtime/Types")

type Instance = Types.Instance

type SpawnState = {
	isInitialized: boolean,
	firstSpawnAt: number,
	spawnCount: number,
	--- The character has spawned unobserved, and is built when `Player.Character` is first read.
	isBuildPending: boolean,
	hasLeft: boolean,
}

local FIRST_SPAWN_DELAY_SECONDS = 0.5
local LOAD_CHARACTER_SECONDS = 0.05
local HUMANOID_PROPERTY_SOURCES = {
	{ "WalkSpeed", "CharacterWalkSpeed" },
	{ "JumpPower", "CharacterJumpPower" },
	{ "JumpHeight", "CharacterJumpHeight" },
}

local Characters = {}

local Service = Instances.define("Players")
Service.CharacterAutoLoads, Service.RespawnTime = true, 5
local Player = Instances.define("Player")
local StarterPlayer = Instances.define("StarterPlayer")
StarterPlayer.CharacterWalkSpeed, StarterPlayer.CharacterJumpPower, StarterPlayer.CharacterJumpHeight = 16, 50, 7.2
Instances.define("LayerCollector").ResetOnSpawn = true

local getSpawnState = Instances.createStateAccessor(function(): SpawnState
	return { isInitialized = false, firstSpawnAt = 0, spawnCount = 0, isBuildPending = false, hasLeft = false }
end)

local function getBuiltCharacter(player: Instance): Instance?
	return Instances.getStoredProperty(player, "Character")
end

local function findPlayer(server: Types.Server, character: unknown): Instance?
	for _, player in server.players do
		if character ~= nil and getBuiltCharacter(player) == character then
			return player
		end
	end
	return nil
end

local function copyChildren(source: Instance?, destination: Instance)
	if source then
		for _, child in table.clone(Instances.getChildren(source)) do
			Instances.clone(child).Parent = destination
		end
	end
end

--- Whether Roblox destroys a replaced character, and the Player of a user who has left.
function Characters.isDestroyEnabled(server: Types.Server): boolean
	local behavior = Instances.getStoredProperty(server.workspace, "PlayerCharacterDestroyBehavior")
	return behavior ~= nil and behavior == Enum.PlayerCharacterDestroyBehavior.Enabled
end

local function removeCharacter(player: Instance)
	getSpawnState(player).isBuildPending = false
	local character = getBuiltCharacter(player)
	if character then
		Instances.fire(player, "CharacterRemoving", character)
		Instances.setProperty(player, "Character", nil)
		character.Parent = nil
		if Characters.isDestroyEnabled(player._server) then
			Scheduler.after(0, player._server, function()
				Instances.destroy(character)
			end)
		end
	end
end

local function resetBackpack(player: Instance, isRespawn: boolean)
	local backpack = player:FindFirstChildOfClass("Backpack")
	if backpack and isRespawn then
		Instances.destroy(backpack)
	end
	if backpack == nil or isRespawn then
		backpack = Instances.new(player._server, "Backpack", "Backpack", player)
	end
	copyChildren(player._server.game:FindFirstChildOfClass("StarterPack"), backpack)
	copyChildren(player:FindFirstChildOfClass("StarterGear"), backpack)
end

local function resetPlayerGui(player: Instance, isRespawn: boolean)
	local playerGui = player:FindFirstChildOfClass("PlayerGui")
	local starterGui = player._server.game:FindFirstChildOfClass("StarterGui")
	local function isReplaced(gui: Instance): boolean
		return not Instances.isA(gui, "LayerCollector") or gui.ResetOnSpawn
	end
	if playerGui and isRespawn then
		for _, gui in playerGui:GetChildren() do
			if isReplaced(gui) then
				Instances.destroy(gui)
			end
		end
	end
	if playerGui and starterGui then
		for _, gui in starterGui:GetChildren() do
			if not isRespawn or isReplaced(gui) then
				Instances.clone(gui).Parent = playerGui
			end
		end
	end
end

local function createCharacter(player: Instance): Instance
	local server = player._server
	local starterPlayer = Instances.getService(server, "StarterPlayer")
	local template = Instances.findChild(starterPlayer, "StarterCharacter")
	local character = if template then Instances.clone(template) else Rig.create(server, player.Name)
	character.Name = player.Name
	local humanoid = character:FindFirstChildOfClass("Humanoid")
	if humanoid and template == nil then
		humanoid.DisplayName = player.DisplayName
		for _, names in HUMANOID_PROPERTY_SOURCES do
			humanoid[names[1]] = starterPlayer[names[2]]
		end
	end
	copyChildren(Instances.findChild(starterPlayer, "StarterCharacterScripts"), character)
	return character
end

--- Follows the documented event order of `LoadCharacterAsync`. `isSilent` suppresses the Player's events.
local function spawnCharacter(player: Instance, isSilent: boolean)
	local state = getSpawnState(player)
	local isRespawn = state.spawnCount > 0
	removeCharacter(player)
	state.spawnCount += 1
	resetBackpack(player, isRespawn)
	resetPlayerGui(player, isRespawn)
	local character = createCharacter(player)
	Instances.setProperty(player, "Character", character)
	if not isSilent then
		Instances.fire(player, "CharacterAdded", character)
		Instances.fire(player, "CharacterAppearanceLoaded", character)
	end
	if getBuiltCharacter(player) == character then
		-- Parenting throws if a CharacterAdded handler has destroyed the character.
		pcall(function()
			character.Parent = player._server.workspace
		end)
	end
end

local function isAutoLoadEnabled(server: Types.Server): boolean
	return Instances.getService(server, "Players").CharacterAutoLoads
end

--- Whether a script could notice the spawn of `player` without reading `Player.Character`.
local function isSpawnObserved(player: Instance): boolean
	local server = player._server
	return Instances.hasListeners(player, "CharacterAdded")
		or Instances.hasListeners(player, "CharacterAppearanceLoaded")
		or Instances.hasListeners(server.workspace, "ChildAdded")
		or Instances.hasListeners(server.workspace, "DescendantAdded")
end

local getStarterSummary = Instances.createStateAccessor(function(dataModel: Instance): { hasContent: boolean }
	for _, service in Instances.getChildren(dataModel) do
		if string.sub(service.ClassName, 1, 7) == "Starter" and #Instances.getChildren(service) > 0 then
			return { hasContent = true }
		end
	end
	return { hasContent = false }
end)

local function initializePlayer(player: Instance, isEager: boolean)
	local server, state = player._server, getSpawnState(player)
	state.isInitialized = true
	Instances.new(server, "Backpack", "Backpack", player)
	Instances.new(server, "StarterGear", "StarterGear", player)
	Instances.new(server, "PlayerGui", "PlayerGui", player)
	local function spawnFirstCharacter(isObserved: boolean)
		if state.hasLeft or state.spawnCount > 0 or not isAutoLoadEnabled(server) then
			return
		elseif isObserved then
			spawnCharacter(player, false)
		else
			state.isBuildPending = true
		end
	end
	if Scheduler.now >= state.firstSpawnAt then
		spawnFirstCharacter(false)
	else
		Scheduler.after(state.firstSpawnAt - Scheduler.now, server, function()
			spawnFirstCharacter(isEager or isSpawnObserved(player))
		end)
	end
end

--- Adds the containers of `player` and schedules its first spawn, unless that is done. Call it before game code
--- receives a Player.
function Characters.ensureInitialized(player: Instance)
	if not getSpawnState(player).isInitialized then
		initializePlayer(player, false)
	end
end

--- Creates nothing unless `isObserved` or the project has content that a spawn copies.
function Characters.addPlayer(player: Instance, isObserved: boolean)
	getSpawnState(player).firstSpawnAt = Scheduler.now + FIRST_SPAWN_DELAY_SECONDS
	if isObserved or getStarterSummary(player._server.game).hasContent then
		initializePlayer(player, true)
	end
end

function Characters.removePlayer(player: Instance)
	local state = getSpawnState(player)
	state.hasLeft = true
	if state.isInitialized then
		removeCharacter(player)
	end
end

--- Sets the Health of the character of `player` to 0, if there is one.
function Characters.kill(player: Instance)
	local humanoid = player.Character and player.Character:FindFirstChildOfClass("Humanoid")
	if humanoid then
		humanoid.Health = 0
	end
end

Instances.defineProperty("Player", "Character", {
	get = function(player: Instance): Instance?
		Characters.ensureInitialized(player)
		if getSpawnState(player).isBuildPending then
			spawnCharacter(player, true)
		end
		return getBuiltCharacter(player)
	end,
	set = function(player: Instance, character: Instance?)
		if character ~= player.Character then
			removeCharacter(player)
			Instances.setProperty(player, "Character", character)
			if character then
				Instances.fire(player, "CharacterAdded", character)
			end
		end
	end,
})

function Player.LoadCharacterAsync(self: Instance)
	if getSpawnState(self).hasLeft then
		error("LoadCharacter can only be called when Player is in the world", 2)
	end
	Characters.ensureInitialized(self)
	spawnCharacter(self, false)
	Scheduler.sleep(LOAD_CHARACTER_SECONDS)
end
Player.LoadCharacter = Player.LoadCharacterAsync
Player.LoadCharacterWithHumanoidDescription = Player.LoadCharacterAsync
Player.LoadCharacterWithHumanoidDescriptionAsync = Player.LoadCharacterAsync

function Player.HasAppearanceLoaded(self: Instance): boolean
	return self.Character ~= nil
end

function Player.DistanceFromCharacter(self: Instance, point: any): number
	local head = self.Character and Instances.findChild(self.Character, "Head")
	return if head then (head.Position - point).Magnitude else 0
end

function Service.GetPlayerFromCharacter(self: Instance, character: unknown): Instance?
	return findPlayer(self._server, character)
end
Service.playerFromCharacter = Service.GetPlayerFromCharacter

Instances.onConnect("Player", "CharacterAdded", Characters.ensureInitialized)

Humanoids.onDied(function(humanoid: Instance)
	local server, character = humanoid._server, humanoid.Parent
	local player = findPlayer(server, character)
	if player then
		Scheduler.after(Instances.getService(server, "Players").RespawnTime, server, function()
			if getBuiltCharacter(player) == character and isAutoLoadEnabled(server) then
				spawnCharacter(player, false)
			end
		end)
	end
end)

return Characters
