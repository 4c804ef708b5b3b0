--!strict
-- Random and `math.random`. Their sequences depend only on the seed, and differ from Roblox's.
local Arguments = require("./Arguments")
local Datatype = require("./Datatype")
local Prng = require("../Prng")
local Simulation = require("../Simulation")

type Stream = { seed: number, prng: Prng.Prng, sampleCount: number }
export type Random = { _stream: Stream }

local checkNumber = Arguments.checkNumber

local methods = {}
local createValue = Datatype.define("Random", { methods = methods })

local function checkInteger(value: unknown, position: number): number
	return (math.modf(checkNumber(value, position)))
end

local function createRandom(seed: number?): Random
	local integerSeed = checkNumber(seed or Simulation.server.prng() * 2 ^ 31, 1) // 1
	return createValue({ _stream = { seed = integerSeed, prng = Prng.new(integerSeed, "Random"), sampleCount = 0 } })
end

local function drawSample(self: Random): number
	if type(self) ~= "table" then
		Datatype.throwError("Expected ':' not '.' calling a member function of Random")
	end
	local stream = self._stream
	stream.sampleCount += 1
	return stream.prng()
end

function methods.NextNumber(self: Random, min: number?, max: number?): number
	local sample = drawSample(self)
	if min == nil and max == nil then
		return sample
	end
	local lower = checkNumber(min, 2)
	return lower + sample * (checkNumber(max, 3) - lower)
end

function methods.NextInteger(self: Random, min: number, max: number): number
	local sample, first, second = drawSample(self), checkInteger(min, 2), checkInteger(max, 3)
	return math.min(first, second) + math.floor(sample * (math.abs(second - first) + 1))
end

function methods.NextUnitVector(self: Random): vector
	local height, angle = drawSample(self) * 2 - 1, drawSample(self) * 2 * math.pi
	local radius = math.sqrt(1 - height * height)
	return vector.create(radius * math.cos(angle), radius * math.sin(angle), height)
end

function methods.Shuffle(self: Random, array: { unknown })
	for index = #Arguments.checkType(array, "table", 2), 2, -1 do
		local otherIndex = 1 + math.floor(drawSample(self) * index)
		array[index], array[otherIndex] = array[otherIndex], array[index]
	end
end

function methods.Clone(self: Random): Random
	local clone = createRandom(self._stream.seed)
	for _ = 1, self._stream.sampleCount do
		drawSample(clone)
	end
	return clone
end

local seededMath = table.clone(math) :: { [string]: unknown }

function seededMath.random(first: number?, second: number?): number
	local prng = Simulation.server.prng
	if first == nil and second == nil then
		return prng()
	end
	local min = if second == nil then 1 else checkInteger(first, 1)
	local max = if second == nil then checkInteger(first, 1) else checkInteger(second, 2)
	if min > max then
		Datatype.throwError(`invalid argument #{if second then 2 else 1} to 'random' (interval is empty)`)
	end
	return Prng.integer(prng, min, max)
end

function seededMath.randomseed(seed: number)
	Simulation.server.prng = Prng.new(checkInteger(seed, 1), "math")
end

return { Random = table.freeze({ new = createRandom }), math = table.freeze(seededMath) }
