--!strict
-- Tweens on the virtual clock. A tween sets its goals when it completes; intermediate values are not computed.
local Class = require("../runtime/Class")
local Defaults = require("./Defaults")
local Enum = require("../runtime/Enums").Enum
local Instances = require("../runtime/Instances")
local Scheduler = require("../runtime/Scheduler")
local Types = require("../runtime/Types")

type Instance = Types.Instance

type TweenState = {
	goals: { [string]: unknown },
	--- Playing time before the latest Play.
	elapsedSeconds: number,
	playedAt: number,
	--- Incremented whenever playback stops, which invalidates its timers.
	generation: number,
}

local Service = Instances.define("TweenService")
local Tween = Instances.define("Tween")

local getTweenState = Instances.createStateAccessor(function(): TweenState
	return { goals = {}, elapsedSeconds = 0, playedAt = 0, generation = 0 }
end)
--- For a target instance, the playing tween of each property.
local getActiveTweens = Instances.createStateAccessor(function(): { [string]: Instance }
	return {}
end)

local function isActive(tween: Instance): boolean
	return tween.PlaybackState == Enum.PlaybackState.Playing or tween.PlaybackState == Enum.PlaybackState.Delayed
end

local function stopPlayback(tween: Instance, playbackState: unknown, elapsedSeconds: number)
	local state, activeTweens = getTweenState(tween), getActiveTweens(tween.Instance)
	state.generation += 1
	state.elapsedSeconds = elapsedSeconds
	for property in state.goals do
		if activeTweens[property] == tween then
			activeTweens[property] = nil
		end
	end
	tween.PlaybackState = playbackState
end

local function completeTween(tween: Instance)
	stopPlayback(tween, Enum.PlaybackState.Completed, 0)
	if not tween.TweenInfo.Reverses then
		for property, goal in getTweenState(tween).goals do
			tween.Instance[property] = goal
		end
	end
	Instances.fire(tween, "Completed", Enum.PlaybackState.Completed)
end

function Service.Create(self: Instance, target: any, tweenInfo: unknown, goals: { [string]: unknown }): Instance
	-- A game that stubs TweenService may also stub TweenInfo and the goals' data types.
	local stub = Defaults.findStub("TweenService", "Create")
	if stub then
		return stub(self, target, tweenInfo, goals)
	elseif not Instances.isInstance(target) then
		error(if target == nil then "Argument 1 missing or nil" else "Unable to cast value to Object", 2)
	elseif Class.typeof(tweenInfo) ~= "TweenInfo" then
		error("Unable to cast value to TweenInfo", 2)
	elseif Class.typeof(goals) ~= "table" then
		error("Unable to cast to Dictionary", 2)
	end
	for property in goals do
		-- Throws if `target` has no such property.
		local _ = target[property]
	end
	local tween = Instances.new(self._server, "Tween")
	tween.Instance, tween.TweenInfo, tween.PlaybackState = target, tweenInfo, Enum.PlaybackState.Begin
	getTweenState(tween).goals = table.clone(goals)
	return tween
end

function Tween.Play(self: Instance)
	if isActive(self) then
		return
	end
	local state, info, activeTweens = getTweenState(self), self.TweenInfo, getActiveTweens(self.Instance)
	for property in state.goals do
		if activeTweens[property] then
			activeTweens[property]:Cancel()
		end
		activeTweens[property] = self
	end
	local generation = state.generation
	local function schedule(seconds: number, action: () -> ())
		Scheduler.after(seconds, self._server, function()
			if state.generation == generation then
				-- A thread of its own reports an invalid goal as the game's error.
				Scheduler.spawn(self._server, action)
			end
		end)
	end
	state.playedAt = Scheduler.now
	local delaySeconds = info.DelayTime - state.elapsedSeconds
	self.PlaybackState = if delaySeconds > 0 then Enum.PlaybackState.Delayed else Enum.PlaybackState.Playing
	if delaySeconds > 0 then
		schedule(delaySeconds, function()
			self.PlaybackState = Enum.PlaybackState.Playing
		end)
	end
	if info.RepeatCount >= 0 then
		local cycleSeconds = info.DelayTime + info.Time * (if info.Reverses then 2 else 1)
		schedule(math.max(Scheduler.frame(), cycleSeconds * (info.RepeatCount + 1) - state.elapsedSeconds), function()
			completeTween(self)
		end)
	end
end

function Tween.Pause(self: Instance)
	if self.PlaybackState == Enum.PlaybackState.Playing then
		local state = getTweenState(self)
		stopPlayback(self, Enum.PlaybackState.Paused, state.elapsedSeconds + Scheduler.now - state.playedAt)
	end
end

function Tween.Cancel(self: Instance)
	if isActive(self) or self.PlaybackState == Enum.PlaybackState.Paused then
		stopPlayback(self, Enum.PlaybackState.Cancelled, 0)
		Instances.fire(self, "Completed", Enum.PlaybackState.Cancelled)
	end
end

Tween.play = Tween.Play

return true
