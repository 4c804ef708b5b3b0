--!strict
local Arguments = require("./Arguments")
local BrickColorTable = require("./BrickColorTable")
local Color3 = require("./Color3")
local Datatype = require("./Datatype")
local Prng = require("../Prng")
local Simulation = require("../Simulation")

export type BrickColor = { Number: number, Name: string, Color: Color3.Color3, r: number, g: number, b: number }

--- Medium stone grey, the result for an unknown name or number.
local DEFAULT_NUMBER = 194
local ENTRY_PATTERN = "\n(%d+) (%x+) ([^\n]+)"

local getters, metamethods = {}, {}
local createValue = Datatype.define("BrickColor", { getters = getters, metamethods = metamethods })

function getters.name(self: BrickColor): string
	return self.Name
end

function getters.number(self: BrickColor): number
	return self.Number
end

metamethods.__tostring = getters.name

local allColors: { BrickColor } = {}
local colorsByKey: { [number | string]: BrickColor } = {}

local function loadColors()
	for digits, hex, name in string.gmatch(BrickColorTable.entries, ENTRY_PATTERN) do
		local number, color = tonumber(digits) :: number, Color3.fromHex(hex :: string)
		local brickColor: BrickColor = createValue({
			Number = number,
			Name = name :: string,
			Color = color,
			r = color.R,
			g = color.G,
			b = color.B,
		})
		table.insert(allColors, brickColor)
		colorsByKey[number] = brickColor
		colorsByKey[brickColor.Name] = colorsByKey[brickColor.Name] or brickColor
	end
end

local function getColor(nameOrNumber: number | string): BrickColor
	if #allColors == 0 then
		loadColors()
	end
	return colorsByKey[nameOrNumber] or colorsByKey[DEFAULT_NUMBER]
end

local function findClosestColor(color: Color3.Color3): BrickColor
	local closest, minDistance = getColor(DEFAULT_NUMBER), math.huge
	for _, other in allColors do
		local distance = math.abs(other.r - color.R) + math.abs(other.g - color.G) + math.abs(other.b - color.B)
		if distance < minDistance then
			closest, minDistance = other, distance
		end
	end
	return closest
end

local BrickColor = {}

function BrickColor.new(first: any, green: number?, blue: number?): BrickColor
	if type(first) == "number" and green ~= nil then
		return findClosestColor(Color3.new(first, green, blue))
	elseif type(first) == "number" or type(first) == "string" or first == nil then
		return getColor(first or DEFAULT_NUMBER)
	end
	return findClosestColor(Arguments.checkType(first, "Color3", 1))
end

function BrickColor.palette(index: number): BrickColor
	local number = BrickColorTable.palette[Arguments.checkNumber(index, 1) // 1 + 1]
	return getColor(number or Datatype.throwError(`palette index out of bounds ({index})`))
end

function BrickColor.random(): BrickColor
	return getColor(Prng.pick(Simulation.server.prng, BrickColorTable.palette))
end

BrickColor.New, BrickColor.Random = BrickColor.new, BrickColor.random

local function createConstantGetter(number: number): () -> BrickColor
	return function()
		return getColor(number)
	end
end

BrickColor.White = createConstantGetter(1)
BrickColor.Gray = createConstantGetter(194)
BrickColor.DarkGray = createConstantGetter(199)
BrickColor.Black = createConstantGetter(26)
BrickColor.Red = createConstantGetter(21)
BrickColor.Yellow = createConstantGetter(24)
BrickColor.Green = createConstantGetter(28)
BrickColor.Blue = createConstantGetter(23)

return table.freeze(BrickColor)
