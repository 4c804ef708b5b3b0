--!strict
local Arguments = require("./Arguments")
local Datatype = require("./Datatype")

export type Color3 = { R: number, G: number, B: number }

local coerceNumber = Arguments.coerceNumber

local methods, getters, metamethods = {}, {}, {}
local createValue = Datatype.define("Color3", { methods = methods, getters = getters, metamethods = metamethods })

local Color3 = {}

function Color3.new(red: number?, green: number?, blue: number?): Color3
	local channels = vector.create(coerceNumber(red), coerceNumber(green), coerceNumber(blue))
	return createValue({ R = channels.x, G = channels.y, B = channels.z })
end

function Color3.fromRGB(red: number?, green: number?, blue: number?): Color3
	return Color3.new(coerceNumber(red) / 255, coerceNumber(green) / 255, coerceNumber(blue) / 255)
end

function Color3.fromHSV(hue: number, saturation: number, value: number): Color3
	local sector, brightness = Arguments.checkNumber(hue, 1) * 6, Arguments.checkNumber(value, 3)
	local chroma = brightness * Arguments.checkNumber(saturation, 2)
	local function computeChannel(offset: number): number
		local position = (sector + offset) % 6
		return brightness - chroma * math.max(0, math.min(position, 4 - position, 1))
	end
	return Color3.new(computeChannel(5), computeChannel(3), computeChannel(1))
end

function Color3.fromHex(hex: string): Color3
	local digits = string.match(Arguments.checkString(hex, 1), "^#?(%x+)$") or ""
	if #digits == 3 then
		digits = string.gsub(digits, ".", "%0%0")
	elseif #digits ~= 6 then
		Datatype.throwError("Unable to convert characters to hex value")
	end
	local packed = tonumber(digits, 16) :: number
	return Color3.fromRGB(packed // 65536, packed // 256 % 256, packed % 256)
end

function Color3.toHSV(color: Color3): (number, number, number)
	Arguments.checkType(color, "Color3", 1)
	local red, green, blue = color.R, color.G, color.B
	local value = math.max(red, green, blue)
	local chroma = value - math.min(red, green, blue)
	if chroma == 0 then
		return 0, 0, value
	end
	local sector = if value == red
		then (green - blue) / chroma % 6
		elseif value == green then (blue - red) / chroma + 2
		else (red - green) / chroma + 4
	return sector / 6, chroma / value, value
end

methods.ToHSV = Color3.toHSV

local function toByte(channel: number): number
	return math.round(math.clamp(channel, 0, 1) * 255)
end

function methods.ToHex(self: Color3): string
	return string.format("%02x%02x%02x", toByte(self.R), toByte(self.G), toByte(self.B))
end

function methods.Lerp(self: Color3, goal: Color3, alpha: number): Color3
	Arguments.checkType(goal, "Color3", 2)
	local lerp = math.lerp
	return Color3.new(lerp(self.R, goal.R, alpha), lerp(self.G, goal.G, alpha), lerp(self.B, goal.B, alpha))
end

methods.lerp = methods.Lerp

function getters.r(self: Color3): number
	return self.R
end

function getters.g(self: Color3): number
	return self.G
end

function getters.b(self: Color3): number
	return self.B
end

function metamethods.__tostring(self: Color3): string
	return string.format("%g, %g, %g", self.R, self.G, self.B)
end

return table.freeze(Color3)
