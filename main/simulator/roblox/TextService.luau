--!strict
-- Text filtering, which returns the text unchanged. An empty default would erase names that the game then saves.
local Defaults = require("./Defaults")
local Instances = require("../runtime/Instances")
local Types = require("../runtime/Types")

local getFilterState = Instances.createStateAccessor(function(): { text: string }
	return { text = "" }
end)

Defaults.defineMethod("TextService", "FilterStringAsync", function(self: Types.Instance, text: unknown): Types.Instance
	if type(text) ~= "string" and type(text) ~= "number" then
		error("Unable to cast value to string", 0)
	end
	local result = Instances.new(self._server, "TextFilterResult")
	getFilterState(result).text = tostring(text)
	return result
end)

for _, methodName in { "GetChatForUserAsync", "GetNonChatStringForBroadcastAsync", "GetNonChatStringForUserAsync" } do
	Defaults.defineMethod("TextFilterResult", methodName, function(self: Types.Instance): string
		return getFilterState(self).text
	end)
end

for _, methodName in { "FilterStringAsync", "FilterStringForBroadcast", "FilterStringForPlayerAsync" } do
	Defaults.defineMethod("Chat", methodName, function(_: Types.Instance, text: string): string
		return text
	end)
end

for _, className in { "Chat", "TextChatService" } do
	Defaults.defineMethod(className, "CanUserChatAsync", Defaults.createConstant(true))
	Defaults.defineMethod(className, "CanUsersChatAsync", Defaults.createConstant(true))
end

return true
