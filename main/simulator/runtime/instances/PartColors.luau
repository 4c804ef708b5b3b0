--!strict
-- BasePart.BrickColor is a view of BasePart.Color.
local Classes = require("./Classes")
local Datatypes = require("../Datatypes")
local Properties = require("./Properties")
local Tree = require("./Tree")
local Types = require("../Types")

local DEFAULT_BRICK_COLOR = Datatypes.globals.BrickColor.new("Medium stone grey")

--- A Rojo project may give BrickColor in place of Color.
local function getColor(part: Types.Instance): unknown
	return Properties.findStored(part, "Color")
		or (Properties.findStored(part, "BrickColor") or DEFAULT_BRICK_COLOR).Color
end

Classes.defineProperty("BasePart", "Color", {
	get = getColor,
	changed = function(part)
		Tree.fireChanged(part, "BrickColor", nil)
	end,
})

Classes.defineProperty("BasePart", "BrickColor", {
	get = function(part)
		-- Some BrickColors have the same Color3, so the assigned one is kept while it matches.
		local assigned, color = Properties.findStored(part, "BrickColor"), getColor(part)
		return if assigned and assigned.Color == color then assigned else Datatypes.globals.BrickColor.new(color)
	end,
	set = function(part, brickColor)
		Properties.store(part, "BrickColor", brickColor)
		Properties.set(part, "Color", brickColor.Color)
	end,
})

return true
