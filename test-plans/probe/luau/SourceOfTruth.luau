--!strict
-- Reads the source of truth directly, bypassing the game and the cache. Only totals of the drill's own amounts are
-- returned. The module cannot be named Source: `script.Parent.Source` is the ModuleScript property.

local StoreRegistry = require(script.Parent.StoreRegistry)
local Trace = require(script.Parent.Trace)
local Types = require(script.Parent.Types)
local Wait = require(script.Parent.Wait)

local DataStoreService = game:GetService("DataStoreService")

local READ_ATTEMPTS = 6

local uncachedOptions = Instance.new("DataStoreGetOptions")
uncachedOptions.UseCache = false

local SourceOfTruth = {}

function SourceOfTruth.locate(run: Types.DrillRun): boolean
	local source = run.adapter.source
	if not source then
		return true
	end
	for _, player in run.playersById do
		local ok, name, key, scope = pcall(source, player.userId)
		if not ok or type(name) ~= "string" or key == nil then
			Trace.emitError(run, "source", if ok then "source must return a DataStore name and a key" else name)
			return false
		end
		player.source = { name = name, key = tostring(key), scope = if scope == "global" then nil else scope }
	end
	return true
end

-- Nil when the quantity is neither a finite number nor an array.
function SourceOfTruth.quantityToTotal(run: Types.DrillRun, player: Types.DrillPlayer, quantity: any): number?
	if type(quantity) == "number" then
		return if math.abs(quantity) < math.huge then quantity - run.initialBalance else nil
	end
	if type(quantity) ~= "table" or (#quantity == 0 and next(quantity) ~= nil) then
		return nil
	end
	local total = 0
	for _, id in ipairs(quantity :: { any }) do
		local job = run.jobsById[id]
		total += if job and job.player == player then job.payload.amount else 0
	end
	return total
end

-- Returns the total, or nil and an error message.
function SourceOfTruth.computeTotal(run: Types.DrillRun, player: Types.DrillPlayer, saved: any): (number?, any)
	if saved == nil then
		return 0, nil
	end
	local ok, quantity = pcall(run.adapter.effect :: any, saved)
	if not ok then
		return nil, quantity
	end
	if quantity == nil then
		return 0, nil
	end
	return SourceOfTruth.quantityToTotal(run, player, quantity), "effect must return a number or an array of job ids"
end

-- Returns whether the read succeeded, and the saved value or the error.
function SourceOfTruth.fetch(run: Types.DrillRun, player: Types.DrillPlayer, unprefixed: boolean?): (boolean, any)
	local source = assert(player.source)
	local function get()
		local name = if unprefixed then source.name else StoreRegistry.addPrefix(source.name)
		return DataStoreService:GetDataStore(name, source.scope):GetAsync(source.key, uncachedOptions)
	end
	local ok, saved = pcall(get)
	for attempt = 2, READ_ATTEMPTS do
		if ok then
			break
		end
		Wait.seconds(run, 2 ^ (attempt - 2))
		ok, saved = pcall(get)
	end
	return ok, saved
end

-- Returns nil, and traces the cause, if the source cannot be read or interpreted.
function SourceOfTruth.read(run: Types.DrillRun, player: Types.DrillPlayer): (number?, boolean)
	local ok, saved = SourceOfTruth.fetch(run, player)
	if not ok then
		Trace.emitError(run, "read", saved)
		return nil, false
	end
	local total, errorMessage = SourceOfTruth.computeTotal(run, player, saved)
	if not total then
		Trace.emitError(run, "effect", errorMessage)
	end
	return total, saved ~= nil
end

return SourceOfTruth
