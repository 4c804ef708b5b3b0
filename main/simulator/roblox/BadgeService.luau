--!strict
-- Every badge exists and is enabled. Awards are shared by all servers.
local Arguments = require("./Arguments")
local Defaults = require("./Defaults")

local awards: { [string]: boolean } = {}

local function formatAwardKey(userId: unknown, badgeId: unknown): string
	return `{Arguments.checkId(userId, 1)} {Arguments.checkId(badgeId, 2)}`
end

Defaults.defineAsyncPair("BadgeService", "AwardBadge", function(_, userId: unknown, badgeId: unknown): boolean
	local key = formatAwardKey(userId, badgeId)
	local isNewAward = not awards[key]
	awards[key] = true
	return isNewAward
end)

Defaults.defineAsyncPair("BadgeService", "UserHasBadge", function(_, userId: unknown, badgeId: unknown): boolean
	return awards[formatAwardKey(userId, badgeId)] == true
end)

Defaults.defineMethod("BadgeService", "CheckUserBadgesAsync", function(_, userId: unknown, badgeIds: { number })
	local awardedIds = {}
	for _, badgeId in badgeIds do
		if awards[formatAwardKey(userId, badgeId)] then
			table.insert(awardedIds, badgeId)
		end
	end
	return awardedIds
end)

Defaults.defineMethod("BadgeService", "GetBadgeInfoAsync", function(_, badgeId: unknown)
	return { Name = `Badge {badgeId}`, Description = "", IconImageId = 0, IsEnabled = true }
end)

return true
