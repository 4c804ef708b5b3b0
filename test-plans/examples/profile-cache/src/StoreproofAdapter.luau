--!strict
local Profiles = require(script.Parent.Profiles)
local Storeproof = require(game:GetService("ServerScriptService").Storeproof)

-- The effect is a list: each job gives a badge that is named after it.
return Storeproof.adapter({
	source = function(userId)
		return Profiles.NAME, tostring(userId)
	end,
	effect = function(profile)
		return profile.badges
	end,
	submit = function(job)
		if Profiles.award(job.id, job.userId) then
			Storeproof.acknowledge(job.id)
		end
	end,
	shown = function(userId)
		local preview = Profiles.preview(userId)
		return preview and preview.badges
	end,
})
