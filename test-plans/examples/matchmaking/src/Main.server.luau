--!strict
local Requests = require(script.Parent.Requests)

local HttpService = game:GetService("HttpService")
local Players = game:GetService("Players")
local TeleportService = game:GetService("TeleportService")

require(script.Parent.Matcher).start()

Players.PlayerAdded:Connect(function(player)
	-- A reserved server is where the match is played.
	if game.PrivateServerId ~= "" then
		return
	end
	Requests.join(HttpService:GenerateGUID(false), player.UserId, function(match)
		if match and player.Parent then
			local options = Instance.new("TeleportOptions")
			options.ReservedServerAccessCode = match.accessCode
			pcall(TeleportService.TeleportAsync, TeleportService, game.PlaceId, { player }, options)
		end
	end)
end)

Players.PlayerRemoving:Connect(function(player)
	Requests.cancel(player.UserId)
end)
