--!strict
-- Luau's utf8 library with Roblox's additions, which use the host's Unicode tables.
local Host = require("./Host")
local Json = require("./Json")

local function checkText(text: string, functionName: string)
	if utf8.len(text) == nil then
		error(`invalid argument #1 to '{functionName}' (invalid UTF-8)`, 3)
	end
end

local Utf8 = table.clone(utf8) :: { [string]: unknown }

function Utf8.nfcnormalize(text: string): string
	checkText(text, "nfcnormalize")
	return Host.normalizeText(tostring(text), "NFC")
end

function Utf8.nfdnormalize(text: string): string
	checkText(text, "nfdnormalize")
	return Host.normalizeText(tostring(text), "NFD")
end

--- Iterates over the first and last byte index of each grapheme cluster between the byte indices `first` and `last`.
function Utf8.graphemes(text: string, first: number?, last: number?): () -> (number?, number?)
	local section = string.sub(text, first or 1, last or -1)
	checkText(section, "graphemes")
	local lengths = Json.decode(Host.measureGraphemes(section)) :: { number }
	local clusterIndex, endIndex = 0, #tostring(text) - #string.sub(text, first or 1)
	return function()
		clusterIndex += 1
		local length = lengths[clusterIndex]
		if length == nil then
			return nil, nil
		end
		endIndex += length
		return endIndex - length + 1, endIndex
	end
end

return table.freeze(Utf8)
