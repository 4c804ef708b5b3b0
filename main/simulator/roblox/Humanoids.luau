--!strict
-- Humanoid health, death, movement and tools. There is no physics: a walk ends at its goal after the time it takes.
local Enum = require("../runtime/Enums").Enum
local Instances = require("../runtime/Instances")
local Scheduler = require("../runtime/Scheduler")
local Types = require("../runtime/Types")

type Instance = Types.Instance

type HumanoidState = {
	isDead: boolean,
	--- Incremented by each MoveTo, which invalidates the timer of the previous one.
	moveCount: number,
}

local MOVE_TIMEOUT_SECONDS = 8

local Humanoids = {}
local deathHooks: { (humanoid: Instance) -> () } = {}

local Humanoid = Instances.define("Humanoid")
Humanoid.Health, Humanoid.MaxHealth, Humanoid.WalkSpeed = 100, 100, 16

local getState = Instances.createStateAccessor(function(): HumanoidState
	return { isDead = false, moveCount = 0 }
end)

function Humanoids.onDied(hook: (humanoid: Instance) -> ())
	table.insert(deathHooks, hook)
end

local function findRootPart(humanoid: Instance): Instance?
	local model = humanoid.Parent
	return model and Instances.findChild(model, "HumanoidRootPart")
end

local function findBackpack(humanoid: Instance): Instance?
	local player = Instances.getService(humanoid._server, "Players"):GetPlayerFromCharacter(humanoid.Parent)
	return player and player:FindFirstChildOfClass("Backpack")
end

Instances.defineProperty("Humanoid", "RootPart", { get = findRootPart })

Instances.defineProperty("Humanoid", "Health", {
	coerce = function(humanoid: Instance, health: number): number
		return math.max(0, math.min(health, humanoid.MaxHealth))
	end,
	changed = function(humanoid: Instance, health: number)
		Instances.fire(humanoid, "HealthChanged", health)
		local state = getState(humanoid)
		if health <= 0 and not state.isDead and humanoid:IsDescendantOf(humanoid._server.workspace) then
			state.isDead = true
			for _, hook in deathHooks do
				hook(humanoid)
			end
			Instances.fire(humanoid, "StateChanged", Enum.HumanoidStateType.Running, Enum.HumanoidStateType.Dead)
			Instances.fire(humanoid, "Died")
		end
	end,
})

Instances.defineProperty("Humanoid", "MaxHealth", {
	changed = function(humanoid: Instance, maxHealth: number)
		if humanoid.Health > maxHealth then
			humanoid.Health = maxHealth
		end
	end,
})

function Humanoid.TakeDamage(self: Instance, amount: number)
	if not (self.Parent and self.Parent:FindFirstChildOfClass("ForceField")) then
		self.Health -= amount
	end
end

function Humanoid.GetState(self: Instance): unknown
	return Enum.HumanoidStateType[if getState(self).isDead then "Dead" else "Running"]
end

function Humanoid.ChangeState(self: Instance, stateType: unknown)
	if stateType == Enum.HumanoidStateType.Dead then
		self.Health = 0
	end
end

function Humanoid.MoveTo(self: Instance, location: any, part: Instance?)
	local state, rootPart = getState(self), findRootPart(self)
	state.moveCount += 1
	local moveNumber = state.moveCount
	self.WalkToPoint, self.WalkToPart = location, part
	local distance: number = if rootPart then (location - rootPart.Position).Magnitude else 0
	local seconds = if distance == 0 then 0 else distance / math.max(self.WalkSpeed, 0)
	local isReached = seconds <= MOVE_TIMEOUT_SECONDS
	Scheduler.after(
		if isReached then math.max(seconds, Scheduler.frame()) else MOVE_TIMEOUT_SECONDS,
		self._server,
		function()
			if state.moveCount ~= moveNumber or state.isDead then
				return
			elseif rootPart then
				local fraction = if isReached then 1 else MOVE_TIMEOUT_SECONDS / seconds
				local model = rootPart.Parent or rootPart
				model:PivotTo(model:GetPivot() + (location - rootPart.Position) * fraction)
			end
			Instances.fire(self, "MoveToFinished", isReached)
		end
	)
end

function Humanoid.UnequipTools(self: Instance)
	local backpack = findBackpack(self)
	if backpack and self.Parent then
		for _, child in self.Parent:GetChildren() do
			if Instances.isA(child, "Tool") then
				child.Parent = backpack
			end
		end
	end
end

function Humanoid.EquipTool(self: Instance, tool: Instance)
	if tool.Parent ~= self.Parent then
		self:UnequipTools()
		tool.Parent = self.Parent
	end
end

function Humanoid.AddAccessory(self: Instance, accessory: Instance)
	accessory.Parent = self.Parent
end

local function findHumanoid(model: Instance?): Instance?
	return model and model:FindFirstChildOfClass("Humanoid")
end

Instances.onParentChanged("Tool", function(tool: Instance, parent: Instance?, previousParent: Instance?)
	if findHumanoid(previousParent) then
		Instances.fire(tool, "Unequipped")
	end
	if findHumanoid(parent) then
		Instances.fire(tool, "Equipped")
	end
end)

Instances.define("Model").BreakJoints = function(self: Instance)
	local humanoid = findHumanoid(self)
	if humanoid then
		humanoid.Health = 0
	end
end

return Humanoids
