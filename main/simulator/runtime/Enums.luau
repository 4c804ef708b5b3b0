--!strict
-- The Enum global. An enum and its items are created on first use and shared by all servers.
local Api = require("./instances/Api")

export type EnumItem = { Name: string, Value: number, EnumType: EnumType }
export type EnumType = { _name: string, _items: { EnumItem }, [string]: any }

local LOCKED = "The metatable is locked"

local Enums = {}
local EnumMethods = {}

local function rejectAssignment(_: unknown, key: unknown)
	error(`{key} cannot be assigned to`, 2)
end

local function isItemOfEnum(item: EnumItem, enumName: string): boolean
	return item.EnumType._name == enumName
end

local function formatItem(item: EnumItem): string
	return `Enum.{item.EnumType._name}.{item.Name}`
end

local itemMetatable = {
	__metatable = LOCKED,
	__newindex = rejectAssignment,
	__tostring = formatItem,
	__index = function(item: EnumItem, key: unknown): unknown
		if key == "IsA" then
			return isItemOfEnum
		elseif key == "name" or key == "value" then
			return if key == "name" then item.Name else item.Value
		end
		error(`{key} is not a valid member of "{formatItem(item)}"`, 2)
	end,
}

local enumMetatable = {
	__metatable = LOCKED,
	__newindex = rejectAssignment,
	__tostring = function(enum: EnumType): string
		return enum._name
	end,
	__index = function(enum: EnumType, key: string): unknown
		return (EnumMethods :: { [string]: any })[key] or error(`{key} is not a valid member of "Enum.{enum._name}"`, 2)
	end,
}

function EnumMethods.GetEnumItems(self: EnumType): { EnumItem }
	return table.clone(self._items)
end

function EnumMethods.FromName(self: EnumType, name: string): EnumItem?
	return if name == "_name" or name == "_items" or name == "_robloxType" then nil else rawget(self :: any, name)
end

function EnumMethods.FromValue(self: EnumType, value: number): EnumItem?
	for _, item in self._items do
		if item.Value == value then
			return item
		end
	end
	return nil
end

local enumsByName: { [string]: EnumType } = {}

function Enums.findEnum(enumName: string): EnumType?
	local entry = enumsByName[enumName] == nil and Api.findEnumEntry(enumName)
	if entry then
		local enum: any = { _robloxType = "Enum", _name = enumName, _items = {} }
		for name, valueOrTarget in string.gmatch(entry, "([%w_]+) ([^;]+)") do
			local value = tonumber(valueOrTarget)
			if value then
				local item = { _robloxType = "EnumItem", Name = name, Value = value, EnumType = enum }
				enum[name] = setmetatable(item, itemMetatable)
				table.insert(enum._items, item)
			else
				enum[name] = enum[valueOrTarget]
			end
		end
		enumsByName[enumName] = setmetatable(enum, enumMetatable) :: any
	end
	return enumsByName[enumName]
end

--- Finds an item by its name or its value.
function Enums.findItem(enumName: string, nameOrValue: string | number): EnumItem?
	local enum = Enums.findEnum(enumName)
	if enum == nil then
		return nil
	elseif type(nameOrValue) == "number" then
		return EnumMethods.FromValue(enum, nameOrValue)
	end
	return EnumMethods.FromName(enum, nameOrValue :: string)
end

local function getEnums(): { EnumType }
	local enums = {}
	for index, name in Api.listEnumNames() do
		enums[index] = Enums.findEnum(name) :: EnumType
	end
	return enums
end

Enums.Enum = setmetatable({ _robloxType = "Enums", GetEnums = getEnums }, {
	__metatable = LOCKED,
	__newindex = rejectAssignment,
	__tostring = function(): string
		return "Enums"
	end,
	__index = function(root: any, key: string): EnumType
		local enum = Enums.findEnum(key) or error(`{key} is not a valid member of "Enum"`, 2)
		rawset(root, key, enum)
		return enum
	end,
}) :: any

return Enums
