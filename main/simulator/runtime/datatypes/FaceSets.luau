--!strict
-- Faces and Axes. Their constructors ignore arguments of other types.
local Datatype = require("./Datatype")
local Enums = require("../Enums")

export type FlagSet = { [string]: boolean }

--- In the order of Enum.NormalId, so the face at `index` is on the axis at `(index - 1) % 3 + 1`.
local FACE_NAMES = { "Right", "Top", "Back", "Left", "Bottom", "Front" }
local AXIS_NAMES = { "X", "Y", "Z" }

local function defineFlagSet(typeName: string, names: { string }): (FlagSet) -> FlagSet
	local function formatFlags(self: FlagSet): string
		local setNames = {}
		for _, name in names do
			if self[name] then
				table.insert(setNames, name)
			end
		end
		return table.concat(setNames, ", ")
	end
	return Datatype.define(typeName, { metamethods = { __tostring = formatFlags } })
end

local createFacesValue, createAxesValue = defineFlagSet("Faces", FACE_NAMES), defineFlagSet("Axes", AXIS_NAMES)

local function containsItem(items: { unknown }, enumName: string, itemName: string): boolean
	return table.find(items, Enums.findItem(enumName, itemName)) ~= nil
end

local function createFaces(...: unknown): FlagSet
	local flags: FlagSet = {}
	for _, name in FACE_NAMES do
		flags[name] = containsItem({ ... }, "NormalId", name)
	end
	return createFacesValue(flags)
end

local function createAxes(...: unknown): FlagSet
	local faces = createFaces(...)
	local flags: FlagSet = {}
	for index, name in AXIS_NAMES do
		local face, oppositeFace = FACE_NAMES[index], FACE_NAMES[index + 3]
		local isSet = containsItem({ ... }, "Axis", name) or faces[face] or faces[oppositeFace]
		flags[name], flags[face], flags[oppositeFace] = isSet, isSet, isSet
	end
	return createAxesValue(flags)
end

return { Faces = table.freeze({ new = createFaces }), Axes = table.freeze({ new = createAxes }) }
