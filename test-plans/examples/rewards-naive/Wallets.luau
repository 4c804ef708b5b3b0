--!strict
-- Works on a good day, and is wrong on purpose. rewards-safe is the same game done right.

local Storeproof = require(game:GetService("ServerScriptService").Storeproof)

local NAME = "Wallets"

local store = Storeproof.DataStoreService:GetDataStore(NAME)
local cache = Storeproof.MemoryStoreService:GetHashMap("WalletCache")

local Wallets = { NAME = NAME }

function Wallets.key(userId: number): string
	return `player_{userId}`
end

-- Wrong: it never gives up, and its log names the player.
local function keepTrying(userId: number, call: () -> any): any
	while true do
		local ok, result = pcall(call)
		if ok then
			return result
		end
		warn(`Could not save {userId}`)
		task.wait(1)
	end
end

-- Wrong: another server can write between the read and the write, and nothing remembers which jobs were paid.
function Wallets.grant(userId: number, amount: number)
	local key = Wallets.key(userId)
	local wallet = keepTrying(userId, function()
		return store:GetAsync(key)
	end)
	local coins = (if wallet then wallet.coins else 0) + amount
	keepTrying(userId, function()
		return store:SetAsync(key, { coins = coins })
	end)
	pcall(cache.SetAsync, cache, key, coins, 60)
end

-- Wrong: once the cached item has expired, the player sees 0.
function Wallets.balance(userId: number): number
	local ok, coins = pcall(cache.GetAsync, cache, Wallets.key(userId))
	return if ok and coins then coins else 0
end

return Wallets
