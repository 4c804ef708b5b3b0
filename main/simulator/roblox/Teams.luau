--!strict
-- Teams, and the Player properties that refer to them.
local Instances = require("../runtime/Instances")
local Types = require("../runtime/Types")

type Instance = Types.Instance

local function listTeams(server: Types.Server): { Instance }
	local service: Instance? = server.game:FindFirstChildOfClass("Teams")
	local teams = {}
	if service then
		for _, child in Instances.getChildren(service) do
			if child.ClassName == "Team" then
				table.insert(teams, child)
			end
		end
	end
	return teams
end

local function listMembers(team: Instance): { Instance }
	local members = {}
	for _, player in team._server.players do
		if player.Team == team then
			table.insert(members, player)
		end
	end
	return members
end

Instances.define("Team").GetPlayers = listMembers
Instances.define("Team").AutoAssignable = true
Instances.define("Player").Neutral = true

Instances.define("Teams").GetTeams = function(self: Instance): { Instance }
	return listTeams(self._server)
end

Instances.defineProperty("Player", "Team", {
	changed = function(player: Instance, team: Instance?, previousTeam: Instance?)
		player.Neutral = team == nil
		if previousTeam then
			Instances.fire(previousTeam, "PlayerRemoved", player)
		end
		if team then
			Instances.setProperty(player, "TeamColor", team.TeamColor)
			Instances.fire(team, "PlayerAdded", player)
		end
	end,
})

Instances.defineProperty("Player", "TeamColor", {
	changed = function(player: Instance, color: unknown)
		for _, team in listTeams(player._server) do
			if team.TeamColor == color then
				player.Team = team
				return
			end
		end
	end,
})

local Teams = {}

--- Assigns `player` to the AutoAssignable team with the fewest members, if there is one.
function Teams.addPlayer(player: Instance)
	local smallestTeam: Instance?, smallestSize = nil, math.huge
	for _, team in listTeams(player._server) do
		local size = #listMembers(team)
		if team.AutoAssignable and size < smallestSize then
			smallestTeam, smallestSize = team, size
		end
	end
	if smallestTeam then
		player.Team = smallestTeam
	end
end

function Teams.removePlayer(player: Instance)
	local team: Instance? = Instances.getStoredProperty(player, "Team")
	if team then
		Instances.fire(team, "PlayerRemoved", player)
	end
end

return Teams
