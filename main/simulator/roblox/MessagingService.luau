--!strict
-- Messages are delayed and may be reordered. None is lost, because the probe's servers coordinate through them.
local Instances = require("../runtime/Instances")
local Json = require("../runtime/Json")
local Network = require("../faults/Network")
local Scheduler = require("../runtime/Scheduler")
local Signals = require("../runtime/Signal")
local Simulation = require("../runtime/Simulation")
local Types = require("../runtime/Types")

local MAX_TOPIC_LENGTH = 80
local MAX_MESSAGE_BYTES = 1024
local MIN_DELIVERY_SECONDS = 0.02

local Service = Instances.define("MessagingService")
--- By topic, one signal for each server that has subscribed.
local subscriptions: { [string]: { [Types.Server]: Types.Signal } } = {}

local function checkTopic(topic: unknown)
	if type(topic) ~= "string" or topic == "" or #topic > MAX_TOPIC_LENGTH then
		error(`MessagingService: Topic name must have 1 to {MAX_TOPIC_LENGTH} characters.`, 0)
	end
end

function Service.SubscribeAsync(self: Types.Instance, topic: string, callback: (unknown) -> ()): Types.Connection
	checkTopic(topic)
	local server = self._server
	Network.simulateLatency(server)
	local signals = subscriptions[topic] or {}
	subscriptions[topic] = signals
	signals[server] = signals[server] or Signals.new(server)
	return signals[server]:Connect(callback)
end

function Service.PublishAsync(self: Types.Instance, topic: string, message: unknown)
	checkTopic(topic)
	local storedMessage, byteCount = Json.store(message)
	if byteCount > MAX_MESSAGE_BYTES then
		error("MessagingService: The message exceeds the 1kB size limit.", 0)
	elseif storedMessage == nil and message ~= nil then
		error("MessagingService: Cannot publish this type of value.", 0)
	end
	Network.simulateLatency(self._server)
	local signals, sentAt = subscriptions[topic], (Simulation.epoch + Scheduler.now) // 1
	local latencyRange = Network.pickLatencyRange()
	for _, server in Simulation.servers do
		local signal = signals and signals[server]
		if signal then
			local seconds = MIN_DELIVERY_SECONDS + self._server.latency() * latencyRange
			Scheduler.after(seconds, server, function()
				Signals.fireEach(signal, function()
					return { Data = Json.load(storedMessage), Sent = sentAt }
				end)
			end)
		end
	end
end

return true
