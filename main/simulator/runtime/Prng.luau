--!strict
-- Named streams of pseudorandom numbers. Each consumer has its own stream, so that removing a fault changes no other choice.

export type Prng = () -> number

local MODULUS = 2147483647

local function mix(state: number, value: number): number
	state = (bit32.bxor(state, value) % MODULUS) * 48271 % MODULUS
	return bit32.bxor(state, bit32.rshift(state, 15), bit32.lshift(state, 7))
end

local Prng = {}

--- Returns a function that generates numbers in [0, 1).
function Prng.new(seed: number, name: string): Prng
	local state = mix(mix(0x2545F491, seed), seed // 2 ^ 32)
	for index = 1, #name do
		state = mix(state, string.byte(name, index))
	end
	state = mix(state, 0) % (MODULUS - 1) + 1
	return function()
		state = state * 48271 % MODULUS
		return state / MODULUS
	end
end

--- Both bounds are inclusive.
function Prng.integer(prng: Prng, low: number, high: number): number
	return low + math.floor(prng() * (high - low + 1))
end

function Prng.pick<T>(prng: Prng, choices: { T }): T
	return choices[Prng.integer(prng, 1, #choices)]
end

return Prng
