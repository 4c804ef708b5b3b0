--!strict
local Instances = require("../runtime/Instances")
local Scheduler = require("../runtime/Scheduler")
local Types = require("../runtime/Types")

local DEFAULT_LIFETIME_SECONDS = 10

local Service = Instances.define("Debris")

function Service.AddItem(self: Types.Instance, item: any, lifetimeSeconds: number?)
	local seconds = lifetimeSeconds or DEFAULT_LIFETIME_SECONDS
	if Instances.isInstance(item) then
		Scheduler.after(if seconds > 0 then seconds else 0, self._server, function()
			Scheduler.spawn(self._server, Instances.destroy, item)
		end)
	end
end
Service.addItem = Service.AddItem

return true
