--!strict
-- The Secret module stays out of version control, so a checkout may be without it.

local module = script.Parent:FindFirstChild("Secret")
local secret: { token: string?, salt: string? } = if module then (require :: any)(module) else {}

return {
	token = if secret.token == "" then nil else secret.token,
	salt = secret.salt or `{math.random()}{math.random()}`,
}
