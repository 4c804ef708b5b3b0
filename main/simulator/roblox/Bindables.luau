--!strict
-- BindableEvent and BindableFunction.
local Instances = require("../runtime/Instances")
local Marshalling = require("./Marshalling")
local Scheduler = require("../runtime/Scheduler")
local Signals = require("../runtime/Signal")
local Types = require("../runtime/Types")

local copyForBindable, unpackTuple = Marshalling.copyForBindable, Marshalling.unpackTuple

local BindableEvent = Instances.define("BindableEvent")
local BindableFunction = Instances.define("BindableFunction")

--- The threads that invoked a BindableFunction before it had a callback.
local getWaitingThreads = Instances.createStateAccessor(function(): { thread }
	return {}
end)

function BindableEvent.Fire(self: Types.Instance, ...: unknown)
	local arguments = copyForBindable(...)
	if Instances.hasListeners(self, "Event") then
		Signals.fireEach(Instances.getSignal(self, "Event"), function()
			return unpackTuple(copyForBindable(unpackTuple(arguments)))
		end)
	end
end

function BindableFunction.Invoke(self: Types.Instance, ...: unknown): ...unknown
	local arguments = copyForBindable(...)
	while Instances.getStoredProperty(self, "OnInvoke") == nil do
		table.insert(getWaitingThreads(self), coroutine.running())
		coroutine.yield()
	end
	return unpackTuple(copyForBindable(Instances.getStoredProperty(self, "OnInvoke")(unpackTuple(arguments))))
end

Instances.defineProperty("BindableFunction", "OnInvoke", {
	changed = function(self: Types.Instance)
		local threads = getWaitingThreads(self)
		for _, thread in threads do
			Scheduler.after(0, self._server, thread)
		end
		table.clear(threads)
	end,
})

return true
