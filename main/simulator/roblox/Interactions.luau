--!strict
-- What a player can do in the world without a remote: touch a part, trigger a prompt, click, and activate a tool.
local InstanceRegistry = require("./InstanceRegistry")
local Instances = require("../runtime/Instances")
local Types = require("../runtime/Types")

type Instance = Types.Instance

export type Kind = "touch" | "prompt" | "click" | "tool"
export type Interaction = { kind: Kind, instance: Instance }

type Source = { kind: Kind, className: string, eventNames: { string } }

local SOURCES: { Source } = {
	{ kind = "touch", className = "BasePart", eventNames = { "Touched", "TouchEnded" } },
	{ kind = "prompt", className = "ProximityPrompt", eventNames = { "Triggered", "TriggerEnded" } },
	{ kind = "click", className = "ClickDetector", eventNames = { "MouseClick" } },
	{ kind = "tool", className = "Tool", eventNames = { "Activated" } },
}

local Interactions = {}
local registries: { [string]: InstanceRegistry.InstanceRegistry } = {}

for _, source in SOURCES do
	registries[source.kind] = InstanceRegistry.new()
	for _, eventName in source.eventNames do
		Instances.onConnect(source.className, eventName, registries[source.kind].add)
	end
end

--- The interactions of `server` that have a listener, by kind and then in the order of their first connection.
function Interactions.list(server: Types.Server): { Interaction }
	local promptService = Instances.getService(server, "ProximityPromptService")
	local hasGlobalPromptListener = Instances.hasListeners(promptService, "PromptTriggered")
	if hasGlobalPromptListener then
		for _, descendant in server.workspace:GetDescendants() do
			if descendant.ClassName == "ProximityPrompt" then
				registries.prompt.add(descendant)
			end
		end
	end
	local interactions: { Interaction } = {}
	for _, source in SOURCES do
		local function hasListener(instance: Instance): boolean
			for _, eventName in source.eventNames do
				if Instances.hasListeners(instance, eventName) then
					return true
				end
			end
			return source.kind == "prompt" and hasGlobalPromptListener
		end
		local ancestor = if source.kind == "tool" then server.game else server.workspace
		for _, instance in registries[source.kind].list(ancestor, hasListener) do
			table.insert(interactions, { kind = source.kind, instance = instance })
		end
	end
	return interactions
end

--- Moves `character` to the nearest part at or above `target`, so that the game's distance checks pass.
local function moveCharacter(character: Instance, target: Instance)
	local part = if Instances.isA(target, "BasePart") then target else target:FindFirstAncestorWhichIsA("BasePart")
	if part then
		character:PivotTo(part.CFrame)
	end
end

local function touchPart(part: Instance, humanoid: Instance)
	local rootPart = humanoid.RootPart
	Instances.fire(part, "Touched", rootPart)
	Instances.fire(rootPart, "Touched", part)
	Instances.fire(humanoid, "Touched", part, rootPart)
	Instances.fire(part, "TouchEnded", rootPart)
	Instances.fire(rootPart, "TouchEnded", part)
end

local function triggerPrompt(prompt: Instance, player: Instance)
	local service = Instances.getService(prompt._server, "ProximityPromptService")
	if prompt.HoldDuration > 0 then
		for _, eventName in { "PromptButtonHoldBegan", "PromptButtonHoldEnded" } do
			Instances.fire(prompt, eventName, player)
			Instances.fire(service, eventName, prompt, player)
		end
	end
	for _, eventName in { "Triggered", "TriggerEnded" } do
		Instances.fire(prompt, eventName, player)
		Instances.fire(service, `Prompt{eventName}`, prompt, player)
	end
end

local function isAvailable(interaction: Interaction, player: Instance): boolean
	local kind, instance = interaction.kind, interaction.instance
	if kind == "tool" then
		return instance.Enabled and (instance.Parent == player.Character or instance:IsDescendantOf(player))
	elseif not instance:IsDescendantOf(player._server.workspace) then
		return false
	elseif kind == "touch" then
		return instance.CanTouch
	end
	return instance.MaxActivationDistance > 0 and (kind == "click" or instance.Enabled)
end

--- Returns false, and does nothing, if `interaction` is disabled or `player` has no living character.
function Interactions.trigger(interaction: Interaction, player: Instance): boolean
	local kind, instance, character = interaction.kind, interaction.instance, player.Character
	local humanoid = character and character:FindFirstChildOfClass("Humanoid")
	if not (humanoid and humanoid.Health > 0 and humanoid.RootPart and isAvailable(interaction, player)) then
		return false
	elseif kind == "tool" then
		humanoid:EquipTool(instance)
		Instances.fire(instance, "Activated")
		Instances.fire(instance, "Deactivated")
		return true
	end
	moveCharacter(character, instance)
	if kind == "touch" then
		touchPart(instance, humanoid)
	elseif kind == "prompt" then
		triggerPrompt(instance, player)
	else
		Instances.fire(instance, "MouseClick", player)
	end
	return true
end

return Interactions
