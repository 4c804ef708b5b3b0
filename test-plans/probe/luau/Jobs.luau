--!strict
-- A drill's synthetic players and jobs. Every server derives the same ones from the drill's id. A player's jobs have
-- the amounts 1, 10, 100 and 1000, so each digit of the total counts one job.

local Hash = require(script.Parent.Hash)
local Types = require(script.Parent.Types)

local CALIBRATION_AMOUNTS = { 3, 20 }
local SEARCH_DEPTH = 4

local Jobs = {}

-- A user id is `run.userPrefix`, whose value is `prefixNumber`, followed by three digits.
local function addPlayer(run: Types.DrillRun, prefixNumber: number, number: number): Types.DrillPlayer
	local userId = prefixNumber * 1000 + number + 200
	local player: Types.DrillPlayer = {
		number = number,
		userId = userId,
		jobs = {},
		source = nil,
		total = 0,
		pendingCount = 0,
		joining = false,
		present = false,
		fields = `,"player":{number}`,
	}
	run.playersById[tostring(userId)] = player
	return player
end

local function addJob(run: Types.DrillRun, player: Types.DrillPlayer, number: number, amount: number): Types.DrillJob
	local id = if number > 0 then `{run.jobPrefix}{number}` else `{run.jobPrefix}c{-number}`
	local payload = { id = id, userId = player.userId, amount = amount }
	local fields = `{player.fields},"job":{number}`
	local job =
		{ number = number, player = player, payload = payload, pendingCount = 0, acknowledged = false, fields = fields }
	run.jobsById[id] = job
	table.insert(player.jobs, job)
	return job
end

-- Calibration players and jobs have numbers below 1.
function Jobs.generate(run: Types.DrillRun, jobsPerPlayer: number)
	local seed = Hash.computeUnsalted(run.request.id)
	run.jobPrefix = string.format("job_%08x_", seed)
	local prefixNumber = 9e9 + seed % 1e9
	run.userPrefix = tostring(prefixNumber)

	local groupSize = run.adapter.groupSize or 1
	if run.adapter.source then
		local player = addPlayer(run, prefixNumber, 0)
		for index, amount in CALIBRATION_AMOUNTS do
			run.calibrationJobs[index] = addJob(run, player, -index, amount)
		end
	else
		jobsPerPlayer = 1
		for index = 1, groupSize do
			run.calibrationJobs[index] = addJob(run, addPlayer(run, prefixNumber, -index), -index, 1)
		end
	end

	local only = run.request.only
	local player: Types.DrillPlayer? = nil
	for number = 1, math.ceil(run.settings.jobs / groupSize) * groupSize do
		if not only or table.find(only, number) then
			local playerNumber = math.ceil(number / jobsPerPlayer)
			local owner = if player and player.number == playerNumber
				then player
				else addPlayer(run, prefixNumber, playerNumber)
			if owner ~= player then
				table.insert(run.players, owner)
			end
			addJob(run, owner, number, 10 ^ ((number - 1) % jobsPerPlayer))
			player = owner
		end
	end
end

function Jobs.countApplications(total: number, job: Types.DrillJob): number
	local count = total // job.payload.amount
	local jobs = job.player.jobs
	return if job == jobs[#jobs] then count else count % 10
end

local function addUnique(found: { Types.DrillJob }, job: Types.DrillJob?)
	if job and not table.find(found, job) then
		table.insert(found, job)
	end
end

local function collectJobs(run: Types.DrillRun, found: { Types.DrillJob }, value: any, depth: number)
	if type(value) == "table" and depth < SEARCH_DEPTH then
		for _, child in value do
			local job = run.jobsById[child]
			if job then
				addUnique(found, job)
			elseif type(child) ~= "number" then
				collectJobs(run, found, child, depth + 1)
			end
		end
	elseif run.jobsById[value] then
		addUnique(found, run.jobsById[value])
	elseif type(value) == "string" then
		for id in string.gmatch(value, `{run.jobPrefix}c?%d+`) do
			addUnique(found, run.jobsById[id])
		end
	end
end

-- Returns the drill's jobs whose ids occur anywhere in `value`, such as a queue item.
function Jobs.findInValue(run: Types.DrillRun, value: any): { Types.DrillJob }
	local found = {}
	collectJobs(run, found, value, 0)
	return found
end

-- The player whose user id, or whose job's id, is part of a key.
function Jobs.findPlayerByKey(run: Types.DrillRun, key: string): Types.DrillPlayer?
	local start = string.find(key, run.userPrefix, 1, true)
	if start then
		return run.playersById[string.sub(key, start, start + #run.userPrefix + 2)]
	end
	local job = Jobs.findInValue(run, key)[1]
	return job and job.player
end

return Jobs
