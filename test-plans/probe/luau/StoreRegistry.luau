--!strict
-- The stores that the game has opened, and their prefixed names in a test experience.

local Hash = require(script.Parent.Hash)
local Limits = require(script.Parent.Limits)
local Text = require(script.Parent.Text)
local Trace = require(script.Parent.Trace)
local Types = require(script.Parent.Types)

local PREFIX = "sp_"

local stores: { Types.TracedStore } = {}

local StoreRegistry = { prefix = PREFIX, stores = stores }

-- An invalid `name` stays invalid, so that the service raises its own error.
function StoreRegistry.addPrefix(name: any): any
	local text = if type(name) == "number" then tostring(name) else name
	if type(text) ~= "string" or text == "" then
		return name
	end
	if #text <= Limits.nameLength and #PREFIX + #text > Limits.nameLength then
		return string.format("%s%08x", PREFIX, Hash.computeUnsalted(text))
	end
	return PREFIX .. text
end

function StoreRegistry.emitOpen(run: Types.DrillRun, store: Types.TracedStore)
	local scope = if store.scope then `,"scope":{Text.quote(store.scope, 60)}` else ""
	local invisibility = if store.invisibility then `,"invisibility":{store.invisibility}` else ""
	local library = if store.library then `,"library":"{store.library}"` else ""
	Trace.emit(run, "open", store.fields .. library .. scope .. invisibility)
end

function StoreRegistry.register(store: Types.TracedStore)
	store.fields = `,"kind":"{store.kind}","store":{Text.quote(store.name, 100)}`
	table.insert(stores, store)
	if Trace.current then
		StoreRegistry.emitOpen(Trace.current, store)
	end
end

-- Returns the maximum invisibility timeout of the game's queues, or nil if it has none.
function StoreRegistry.getMaxInvisibility(): number?
	local maxInvisibility = nil
	for _, store in stores do
		if store.invisibility then
			maxInvisibility = math.max(maxInvisibility or 0, store.invisibility)
		end
	end
	return maxInvisibility
end

return StoreRegistry
