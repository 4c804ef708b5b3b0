--!strict
-- RunService. A server schedules frames only while one of the frame events has a listener.
local Instances = require("../runtime/Instances")
local Scheduler = require("../runtime/Scheduler")
local Signals = require("../runtime/Signal")
local Types = require("../runtime/Types")

type FrameState = {
	isRunning: boolean,
	--- The signals that have had a listener, in frame order.
	signals: { Types.Signal },
	steppedSignal: Types.Signal?,
}

local FRAME_EVENTS = { "PreAnimation", "Stepped", "PreSimulation", "PostSimulation", "Heartbeat" }
local CONSTANT_RESULTS: { [string]: boolean } =
	{ IsServer = true, IsRunning = true, IsClient = false, IsRunMode = false, IsEdit = false }

local Service = Instances.define("RunService")

local getFrameState = Instances.createStateAccessor(function(): FrameState
	return { isRunning = false, signals = {} }
end)

function Service.IsStudio(self: Types.Instance): boolean
	return self._server.isStudio
end

for methodName, result in CONSTANT_RESULTS do
	Service[methodName] = function(): boolean
		return result
	end
end

local function startFrames(server: Types.Server, state: FrameState)
	local previousFrameAt = Scheduler.now
	local function runFrame()
		local now, hasListeners = Scheduler.now, false
		local deltaSeconds = now - previousFrameAt
		previousFrameAt = now
		for _, signal in state.signals do
			if Signals.hasListeners(signal) then
				hasListeners = true
				if signal == state.steppedSignal then
					Signals.fireImmediate(signal, now - server.startedAt, deltaSeconds)
				else
					Signals.fireImmediate(signal, deltaSeconds)
				end
			end
		end
		state.isRunning = hasListeners
		if hasListeners then
			Scheduler.after(Scheduler.frame(), server, runFrame)
		end
	end
	state.isRunning = true
	Scheduler.after(Scheduler.frame(), server, runFrame)
end

for _, connectedEventName in FRAME_EVENTS do
	Instances.onConnect("RunService", connectedEventName, function(service: Types.Instance)
		local state = getFrameState(service)
		if not table.find(state.signals, Instances.getSignal(service, connectedEventName)) then
			-- A new array, because a frame may be iterating over the current one.
			local signals = {}
			for _, eventName in FRAME_EVENTS do
				local signal = Instances.getSignal(service, eventName)
				if eventName == connectedEventName or table.find(state.signals, signal) then
					table.insert(signals, signal)
				end
			end
			state.signals, state.steppedSignal = signals, Instances.getSignal(service, "Stepped")
		end
		if not state.isRunning then
			startFrames(service._server, state)
		end
	end)
end

return true
