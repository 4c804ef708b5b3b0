--!strict
-- A DataStore holds each profile, and a HashMap holds the public preview that other players see.

local Retry = require(script.Parent.Retry)
local Storeproof = require(game:GetService("ServerScriptService").Storeproof)

-- A slow reader can put an old preview back, so none lives long.
local PREVIEW_SECONDS = 30

type Profile = { badges: { string }, notes: string }
export type Preview = { badges: { string } }

local Profiles = { NAME = "Profiles_v1" }

local profiles = Storeproof.DataStoreService:GetDataStore(Profiles.NAME)
local previews = Storeproof.MemoryStoreService:GetHashMap("ProfilePreviews_v1")

local uncached = Instance.new("DataStoreGetOptions")
uncached.UseCache = false

-- The source is written first, and only that decides whether the badge was given.
function Profiles.award(badgeId: string, userId: number): boolean
	local key = tostring(userId)
	local function addBadge(saved: Profile?): Profile?
		local profile = saved or { badges = {}, notes = "" }
		if table.find(profile.badges, badgeId) then
			return nil
		end
		table.insert(profile.badges, badgeId)
		return profile
	end
	if not Retry(Profiles.NAME, badgeId, function()
		return profiles:UpdateAsync(key, addBadge)
	end) then
		return false
	end
	pcall(previews.RemoveAsync, previews, key)
	return true
end

-- Nil when there is no such profile, or neither store answers.
function Profiles.preview(userId: number): Preview?
	local key = tostring(userId)
	local answered, cached = pcall(previews.GetAsync, previews, key)
	if answered and cached then
		return cached
	end
	local _, profile = Retry(Profiles.NAME, "preview", function(): Profile?
		return profiles:GetAsync(key, uncached)
	end)
	local preview = profile and { badges = profile.badges }
	if preview and answered then
		pcall(previews.SetAsync, previews, key, preview, PREVIEW_SECONDS)
	end
	return preview
end

return Profiles
