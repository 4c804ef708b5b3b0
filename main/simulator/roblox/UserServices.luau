--!strict
-- Default answers about users: names, avatars, friends, groups, policies and locale. A user has no friends or groups.
local Arguments = require("./Arguments")
local Defaults = require("./Defaults")
local Instances = require("../runtime/Instances")
local PlayerList = require("./PlayerList")
local Rig = require("./Rig")
local Types = require("../runtime/Types")
local createPages = require("./Pages")

type Instance = Types.Instance

local createConstant, defineAsyncPair, defineMethod =
	Defaults.createConstant, Defaults.defineAsyncPair, Defaults.defineMethod

local function createEmptyPages(): unknown
	return createPages({}, 1, function() end)
end

local function createFactory(className: string): Defaults.Method
	return function(self: Instance): Instance
		return Instances.new(self._server, className)
	end
end

local function createRig(self: Instance): Instance
	return Rig.create(self._server, "Player")
end

defineMethod("Players", "GetNameFromUserIdAsync", function(_: Instance, userId: unknown): string
	return PlayerList.formatUserName(Arguments.checkId(userId, 1))
end)

defineMethod("Players", "GetUserIdFromNameAsync", function(_: Instance, userName: string): number
	return PlayerList.parseUserName(userName) or error("Players:GetUserIdFromNameAsync() failed: Unknown user", 0)
end)

defineMethod("Players", "GetUserThumbnailAsync", function(_: Instance, userId: unknown): (string, boolean)
	return `rbxthumb://type=AvatarHeadShot&id={Arguments.checkId(userId, 1)}&w=420&h=420`, true
end)

defineMethod("Players", "GetFriendsAsync", createEmptyPages)
defineMethod("Players", "GetBanHistoryAsync", createEmptyPages)
defineMethod("Players", "GetCharacterAppearanceAsync", createFactory("Model"))
defineAsyncPair("Players", "GetHumanoidDescriptionFromUserId", createFactory("HumanoidDescription"))
defineAsyncPair("Players", "GetHumanoidDescriptionFromOutfitId", createFactory("HumanoidDescription"))
defineAsyncPair("Players", "CreateHumanoidModelFromUserId", createRig)
defineAsyncPair("Players", "CreateHumanoidModelFromDescription", createRig)
defineMethod("Humanoid", "GetAppliedDescription", createFactory("HumanoidDescription"))

defineAsyncPair("Player", "IsInGroup", createConstant(false))
defineAsyncPair("Player", "GetRankInGroup", createConstant(0))
defineAsyncPair("Player", "GetRoleInGroup", createConstant("Guest"))
defineAsyncPair("Player", "IsFriendsWith", createConstant(false))
defineMethod("Player", "GetNetworkPing", createConstant(0.05))

defineMethod("UserService", "GetUserInfosByUserIdsAsync", function(_: Instance, userIds: { number })
	local userInfos = {}
	for index, userId in userIds do
		local userName = PlayerList.formatUserName(userId)
		userInfos[index] = { Id = userId, Username = userName, DisplayName = userName, HasVerifiedBadge = false }
	end
	return userInfos
end)

defineMethod("GroupService", "GetAlliesAsync", createEmptyPages)
defineMethod("GroupService", "GetEnemiesAsync", createEmptyPages)
defineMethod("GroupService", "GetGroupsAsync", function()
	return {}
end)
defineMethod("GroupService", "GetRolesInGroupAsync", function()
	return { IsMember = false, Roles = {} }
end)
defineMethod("GroupService", "GetGroupInfoAsync", function(_: Instance, groupId: unknown)
	return {
		Name = `Group {groupId}`,
		Id = groupId,
		Owner = { Name = PlayerList.formatUserName(1), Id = 1 },
		EmblemUrl = "",
		Description = "",
		Roles = { { Name = "Guest", Rank = 0 }, { Name = "Member", Rank = 1 }, { Name = "Owner", Rank = 255 } },
	}
end)

defineMethod("PolicyService", "GetPolicyInfoForPlayerAsync", function()
	return {
		AreAdsAllowed = true,
		ArePaidRandomItemsRestricted = false,
		AllowedExternalLinkReferences = {},
		IsContentSharingAllowed = true,
		IsEligibleToPurchaseCommerceProduct = true,
		IsEligibleToPurchaseSubscription = true,
		IsPaidItemTradingAllowed = true,
		IsSubjectToChinaPolicies = false,
	}
end)

local LocalizationService = Instances.define("LocalizationService")
LocalizationService.RobloxLocaleId, LocalizationService.SystemLocaleId = "en-us", "en-us"
Instances.define("Translator").LocaleId = "en-us"
defineMethod("LocalizationService", "GetCountryRegionForPlayerAsync", createConstant("US"))
defineMethod("LocalizationService", "GetTranslatorForLocaleAsync", createFactory("Translator"))
defineAsyncPair("LocalizationService", "GetTranslatorForPlayer", createFactory("Translator"))
defineMethod("Translator", "FormatByKey", function(_: Instance, key: string): string
	return key
end)
defineMethod("Translator", "Translate", function(_: Instance, _context: unknown, text: string): string
	return text
end)

return true
