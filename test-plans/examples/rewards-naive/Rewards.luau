--!strict
-- Any server queues a reward, and any server pays it. The mistakes are in Wallets.

local Storeproof = require(game:GetService("ServerScriptService").Storeproof)
local Wallets = require(script.Parent.Wallets)

local queue = Storeproof.MemoryStoreService:GetQueue("Rewards", 30)

local Rewards = {}

function Rewards.enqueue(jobId: string, userId: number, amount: number)
	pcall(queue.AddAsync, queue, { id = jobId, userId = userId, amount = amount }, 3600)
end

local function payNext()
	local ok, items, readId = pcall(queue.ReadAsync, queue, 1, false, 30)
	local job = ok and items and items[1]
	if job then
		Wallets.grant(job.userId, job.amount)
		pcall(queue.RemoveAsync, queue, readId)
	else
		task.wait(1)
	end
end

function Rewards.start()
	task.spawn(function()
		while true do
			payNext()
		end
	end)
end

return Rewards
