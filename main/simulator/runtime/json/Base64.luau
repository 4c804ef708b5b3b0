--!strict
-- Base64 with padding (RFC 4648), the form of a buffer in JSON.

local ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

local sextetsByByte: { [number]: number } = {}
for index = 1, #ALPHABET do
	sextetsByByte[string.byte(ALPHABET, index)] = index - 1
end

local Base64 = {}

function Base64.getEncodedLength(byteCount: number): number
	return (byteCount + 2) // 3 * 4
end

function Base64.encode(source: buffer): string
	local byteCount = buffer.len(source)
	local output = buffer.create(Base64.getEncodedLength(byteCount))
	local bits, bitCount, offset = 0, 0, 0
	for index = 0, byteCount - 1 do
		bits, bitCount = bits % 256 * 256 + buffer.readu8(source, index), bitCount + 8
		while bitCount >= 6 do
			bitCount -= 6
			buffer.writeu8(output, offset, (string.byte(ALPHABET, bit32.extract(bits, bitCount, 6) + 1)))
			offset += 1
		end
	end
	if bitCount > 0 then
		local character = string.char((string.byte(ALPHABET, bit32.lshift(bits, 6 - bitCount) % 64 + 1)))
		buffer.writestring(output, offset, character .. string.rep("=", buffer.len(output) - offset - 1))
	end
	return buffer.tostring(output)
end

--- Returns nil if `text` is not valid Base64.
function Base64.decode(text: string): buffer?
	local digits = string.match(text, "^([%w+/]*)=?=?$")
	if digits == nil or #text % 4 ~= 0 then
		return nil
	end
	local output = buffer.create(#digits * 3 // 4)
	local bits, bitCount, offset = 0, 0, 0
	for index = 1, #digits do
		bits, bitCount = bits % 256 * 64 + sextetsByByte[string.byte(digits, index)], bitCount + 6
		if bitCount >= 8 then
			bitCount -= 8
			buffer.writeu8(output, offset, bit32.extract(bits, bitCount, 8))
			offset += 1
		end
	end
	return output
end

return Base64
