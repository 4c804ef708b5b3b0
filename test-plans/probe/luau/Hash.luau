--!strict
-- A keyed hash built on HalfSipHash rounds. Synthetic user ids are public, so a plain salted checksum would reveal its
-- salt.

local bxor = bit32.bxor
local lrotate = bit32.lrotate

local function mix(rounds: number, a: number, b: number, c: number, d: number): (number, number, number, number)
	for _ = 1, rounds do
		a += b
		b = bxor(lrotate(b, 5), a)
		c += d
		d = bxor(lrotate(d, 8), c)
		a = lrotate(a, 16) + d
		d = bxor(lrotate(d, 7), a)
		c += b
		b = bxor(lrotate(b, 13), c)
		c = lrotate(c, 16)
	end
	return a, b, c, d
end

local function hash(text: string, key0: number, key1: number): number
	local a, b, c, d = key0, key1, bxor(key0, 0x6c796765), bxor(key1, 0x74656462)
	local padded = text .. string.rep("\0", 3 - #text % 4) .. string.char(#text % 256)
	for index = 1, #padded, 4 do
		local word = string.unpack("<I4", padded, index) :: number
		a, b, c, d = mix(2, a, b, c, bxor(d, word))
		a = bxor(a, word)
	end
	a, b, c, d = mix(4, a, b, bxor(c, 0xff), d)
	return bxor(b, d)
end

local salt = require(script.Parent.Secrets).salt
local saltKey0, saltKey1 = hash(salt, 0, 1), hash(salt, 1, 0)

local Hash = {}

-- Unsalted, so the result is the same on every server.
function Hash.computeUnsalted(text: string): number
	return hash(text, 0, 0)
end

-- `cache` memoizes the result, because a DataStore and the MemoryStore in front of it usually share their keys.
function Hash.computeSalted(text: string, cache: { [string]: string }): string
	cache[text] = cache[text] or string.format("%08x", hash(text, saltKey0, saltKey1))
	return cache[text]
end

return Hash
