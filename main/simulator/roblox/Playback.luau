--!strict
-- Sounds and animations have no content. Each plays for a fixed time, so that code that waits for its end resumes.
local Defaults = require("./Defaults")
local Instances = require("../runtime/Instances")
local Scheduler = require("../runtime/Scheduler")
local Types = require("../runtime/Types")

type Instance = Types.Instance

local PLAYBACK_SECONDS = 1

--- `generation` is incremented by each Play and Stop, which invalidates the timer of the previous Play.
local getPlaybackState = Instances.createStateAccessor(function(): { generation: number }
	return { generation = 0 }
end)

local function definePlayback(className: string, endEventNames: { string }, stopEventNames: { string })
	local function stopPlayback(self: Instance, eventNames: { string })
		getPlaybackState(self).generation += 1
		if self.IsPlaying then
			self.IsPlaying = false
			for _, eventName in eventNames do
				Instances.fire(self, eventName)
			end
		end
	end
	Defaults.defineMethod(className, "Play", function(self: Instance)
		local state = getPlaybackState(self)
		state.generation += 1
		local generation = state.generation
		self.IsPlaying = true
		Scheduler.after(PLAYBACK_SECONDS, self._server, function()
			if state.generation == generation and not self.Looped then
				stopPlayback(self, endEventNames)
			end
		end)
	end)
	Defaults.defineMethod(className, "Stop", function(self: Instance)
		stopPlayback(self, stopEventNames)
	end)
end

definePlayback("Sound", { "Ended" }, { "Stopped" })
definePlayback("AnimationTrack", { "Stopped", "Ended" }, { "Stopped", "Ended" })

local Sound, AnimationTrack = Instances.define("Sound"), Instances.define("AnimationTrack")
Sound.TimeLength, Sound.IsLoaded = PLAYBACK_SECONDS, true
AnimationTrack.Length, AnimationTrack.Speed = PLAYBACK_SECONDS, 1

for _, className in { "Animator", "Humanoid", "AnimationController" } do
	Defaults.defineMethod(className, "LoadAnimation", function(self: Instance, animation: Instance): Instance
		local track = Instances.new(self._server, "AnimationTrack", animation.Name)
		track.Animation = animation
		return track
	end)
end

return true
