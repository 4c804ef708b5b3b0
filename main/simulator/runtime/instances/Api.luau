--!strict
-- Queries Roblox's published API. Each class, record and enum is one string, searched on demand, so that unused ones
-- cost no tables:
--   class   "BASE CATEGORY;MEMBER KIND TYPE;..."
--   record  ";FIELD property TYPE;..."
--   enum    ";ITEM VALUE;...;LEGACY_NAME ITEM;..."
local ApiDump = require("./ApiDump")
local ApiSupplement = require("./ApiSupplement")

local Api = {}

local function findClassEntry(className: string): string?
	return ApiDump.classes[className] or ApiSupplement.classes[className]
end

local function findRow(entry: string?, name: string): (string?, string?)
	if entry then
		local _, nameEnd = string.find(entry, `;{name} `, 1, true)
		if nameEnd then
			return string.match(entry, "^(%w+) ([^;]*)", nameEnd + 1)
		end
	end
	return nil, nil
end

function Api.findBase(className: string): string?
	return string.match(findClassEntry(className) or "", "^%w+")
end

--- Returns "service", "creatable" or "other", or nil if `className` is no class.
function Api.findCategory(className: string): string?
	return string.match(findClassEntry(className) or "", "^%S+ (%a+)")
end

--- Returns the kind and the type of a member that `className` itself declares. An alias's type is its target.
function Api.findMember(className: string, name: string): (string?, string?)
	if string.find(name, "[^%w_]") then
		return nil, nil
	end
	local kind, valueType = findRow(findClassEntry(className), name)
	if kind then
		return kind, valueType
	end
	return findRow(ApiSupplement.members[className], name)
end

function Api.hasMemberIgnoringCase(className: string, name: string): boolean
	return string.find(string.lower(findClassEntry(className) or ""), `;{string.lower(name)} `, 1, true) ~= nil
end

--- Returns the type of each field of a dictionary that a method returns.
function Api.findRecordFields(recordName: string): { [string]: string }?
	local entry: string? = ApiDump.records[recordName]
	if entry == nil then
		return nil
	end
	local fields: { [string]: string } = {}
	for name, valueType in string.gmatch(entry, "(%w+) property ([^;]*)") do
		fields[name :: string] = valueType :: string
	end
	return fields
end

function Api.findEnumEntry(enumName: string): string?
	return ApiDump.enums[enumName]
end

function Api.listEnumNames(): { string }
	local names = {}
	for name in ApiDump.enums do
		table.insert(names, name)
	end
	table.sort(names)
	return names
end

return Api
