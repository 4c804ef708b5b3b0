--!strict
local Arguments = require("./Arguments")
local Datatype = require("./Datatype")
local Enums = require("../Enums")
local Fields = require("./Fields")

export type Font = { Family: string, Weight: Enums.EnumItem, Style: Enums.EnumItem, Bold: boolean }

local MIN_BOLD_WEIGHT = 600
--- The items of Enum.Font whose family has another name, without their suffixes.
local FAMILY_NAMES: { [string]: string } = {
	Antique = "RomanAntique",
	Arcade = "PressStart2P",
	Bodoni = "AccanthisADFStd",
	Cartoon = "ComicNeueAngular",
	Code = "Inconsolata",
	Fantasy = "Balthazar",
	Garamond = "Guru",
	Gotham = "GothamSSm",
	Highway = "HighwayGothic",
	Legacy = "LegacyArial",
	SciFi = "Zekton",
	SourceSans = "SourceSansPro",
}
--- A suffix of an Enum.Font item, and its weight.
local SUFFIX_WEIGHTS = {
	{ "ExtraBold", "ExtraBold" },
	{ "Semibold", "SemiBold" },
	{ "Bold", "Bold" },
	{ "Black", "Heavy" },
	{ "Medium", "Medium" },
	{ "Light", "Light" },
	{ "Italic", "Regular" },
}

local getters, metamethods = {}, {}
local createValue = Datatype.defineMutable("Font", {
	Family = Fields.createTyped("string", ""),
	Weight = Fields.createEnum("FontWeight", "Regular"),
	Style = Fields.createEnum("FontStyle", "Normal"),
}, {
	getters = getters,
	metamethods = metamethods,
	setters = {
		Bold = function(self: any, isBold: unknown)
			self.Weight = if isBold then "Bold" else "Regular"
		end,
	},
})

function getters.Bold(self: Font): boolean
	return self.Weight.Value >= MIN_BOLD_WEIGHT
end

local function formatFont(self: Font): string
	return string.format(
		"Font { Family = %s, Weight = %s, Style = %s }",
		self.Family,
		self.Weight.Name,
		self.Style.Name
	)
end

local function areFontsEqual(left: Font, right: Font): boolean
	return formatFont(left) == formatFont(right)
end

metamethods.__tostring, metamethods.__eq = formatFont, areFontsEqual

local Font = {}

function Font.new(family: string, weight: unknown, style: unknown): Font
	local font = createValue()
	font.Family, font.Weight, font.Style = Arguments.checkString(family, 1), weight or "Regular", style or "Normal"
	return font
end

function Font.fromName(name: string, weight: unknown, style: unknown): Font
	return Font.new(`rbxasset://fonts/families/{Arguments.checkString(name, 1)}.json`, weight, style)
end

function Font.fromId(id: number, weight: unknown, style: unknown): Font
	return Font.new(`rbxassetid://{Arguments.checkNumber(id, 1)}`, weight, style)
end

function Font.fromEnum(item: unknown): Font
	local name = Arguments.checkEnum(item, "Font", 1).Name
	if name == "Unknown" then
		Datatype.throwError("Font.fromEnum does not accept Enum.Font.Unknown")
	end
	for _, entry in SUFFIX_WEIGHTS do
		local suffix, weight = entry[1], entry[2]
		local family = string.match(name, `^(.+){suffix}$`)
		if family then
			return Font.fromName(FAMILY_NAMES[family] or family, weight, if suffix == "Italic" then suffix else nil)
		end
	end
	return Font.fromName(FAMILY_NAMES[name] or name, nil, nil)
end

return table.freeze(Font)
