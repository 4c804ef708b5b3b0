--!strict
-- Validates names, keys, values and metadata, with Roblox's error codes.
local Class = require("../../runtime/Class")
local Json = require("../../runtime/Json")
local Simulation = require("../../runtime/Simulation")
local Storage = require("./Storage")
local StoreArguments = require("../StoreArguments")

local Validation = {}

function Validation.checkName(description: string, name: string, maxLength: number): string
	if name == "" then
		error(`101: {description} can't be empty.`, 0)
	elseif #name > maxLength then
		error(`102: {description} exceeds the {maxLength} character limit.`, 0)
	end
	return name
end

--- Returns the entry that the argument `key` identifies. With AllScopes its format is `scope/key`.
function Validation.resolveEntry(store: Storage.Store, key: unknown): Storage.Entry
	local entry = store._entries[key]
	if entry == nil then
		local limits = Simulation.limits.dataStore
		local scope, name = store._scope, StoreArguments.toString(key, 1)
		if scope == "" then
			local keyScope, keyName = string.match(name, "^([^/]+)/(.*)$")
			if not keyScope or not keyName then
				error("With AllScopes, the key must have the format scope/keyname.", 0)
			end
			scope, name = Validation.checkName("DataStore scope", keyScope, limits.maxScopeLength), keyName
		end
		entry = Storage.getEntry(store._contents, scope, Validation.checkName("Key name", name, limits.maxKeyLength))
		-- NaN is not a valid table key.
		store._entries[if key == key then key else name] = entry
	end
	return entry
end

local function copyUserIds(userIds: unknown): { number }
	if Class.type(userIds) ~= "table" then
		error("513: Attribute userId format is invalid.", 0)
	end
	local copy = {}
	for _, userId in next, userIds :: { unknown } do
		if type(userId) ~= "number" then
			error("513: Attribute userId format is invalid.", 0)
		end
		table.insert(copy, userId)
	end
	local maxCount = Simulation.limits.dataStore.maxUserIdCount
	if #copy > maxCount then
		error(`512: UserID size exceeds {maxCount} limit.`, 0)
	end
	return copy
end

local function checkMetadataLength(length: number, maxLength: number)
	if length > maxLength then
		error(`511: Metadata attribute size exceeds {maxLength} limit.`, 0)
	end
end

local function copyMetadata(metadata: unknown): { [string]: unknown }?
	local limits = Simulation.limits.dataStore
	if Class.type(metadata) == "table" and next(metadata :: { [unknown]: unknown }) == nil then
		return nil
	end
	local copy = Json.store(metadata)
	if type(copy) ~= "table" then
		error("513: Attribute metadata format is invalid.", 0)
	end
	for key, value in copy :: { [unknown]: unknown } do
		checkMetadataLength(#tostring(key), limits.maxMetadataKeyLength)
		checkMetadataLength(
			if type(value) == "string" then #value else #Json.encode(value),
			limits.maxMetadataValueLength
		)
	end
	checkMetadataLength(#Json.encode(copy), limits.maxMetadataLength)
	return copy :: { [string]: unknown }
end

--- Returns a record with copies of the arguments, or throws if `store` cannot hold them.
function Validation.createRecord(
	store: Storage.Store,
	value: unknown,
	userIds: unknown,
	metadata: unknown
): Storage.Record
	if store._contents.isOrdered then
		if type(value) ~= "number" or value % 1 ~= 0 then
			error(
				`103: {if type(value) == "number" then "double" else Class.typeof(value)} is not allowed in data stores.`,
				0
			)
		end
		return Storage.createRecord(value, 1, nil, nil)
	end
	local maxBytes = Simulation.limits.dataStore.maxValueBytes
	local storedValue, size, refusedType = Json.store(value)
	if storedValue == nil then
		error(`104: Cannot store {refusedType} in data store. Data stores can only accept valid UTF-8 characters.`, 0)
	elseif size > maxBytes then
		error("105: Serialized value exceeds 4MB limit.", 0)
	end
	return Storage.createRecord(
		storedValue,
		size,
		if userIds == nil then nil else copyUserIds(userIds),
		if metadata == nil then nil else copyMetadata(metadata)
	)
end

return Validation
