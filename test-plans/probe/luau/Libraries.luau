--!strict
-- Distinguishes a library's own retries from a retry loop that the game wraps around it. Only the former can be
-- accepted.

local Types = require(script.Parent.Types)

-- Lapis's defaults.
local LAPIS_LOAD_ATTEMPTS = 20
local LAPIS_OTHER_ATTEMPTS = 5

local Libraries = {}

-- Lapis loads with UpdateAsync too, and a document is open while its record holds a lock.
function Libraries.recordSuccess(call: Types.StoreCall)
	if type(call.written) == "table" then
		call.target.isLocked = call.written.lockId ~= nil
	end
end

function Libraries.isGameRetry(call: Types.StoreCall): boolean
	if call.store.library == "Lapis" then
		local isLoad = call.op == "UpdateAsync" and not call.target.isLocked
		return call.attempt > (if isLoad then LAPIS_LOAD_ATTEMPTS else LAPIS_OTHER_ATTEMPTS)
	end
	-- ProfileStore retries on one thread, and starts a new one for each Save.
	return call.attempt > 1 and call.chain ~= nil and not call.chain.isSingleThread
end

-- Whether the library has attempts left. A retry by the game is observable only after they are exhausted.
function Libraries.hasAttemptsLeft(call: Types.StoreCall): boolean
	return call.store.library == "Lapis" and not Libraries.isGameRetry(call)
end

return Libraries
