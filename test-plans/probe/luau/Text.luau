--!strict
-- Sanitizes text from the game for use in a trace line.

local Text = {}

local function escape(character: string): string
	return string.format("\\u%04x", string.byte(character))
end

-- Six digits in a row may be a user id.
function Text.mask(text: string): string
	return (string.gsub(text, "%d%d%d%d%d%d+", "#"))
end

-- Truncates `text` to at most `maxBytes`, at a UTF-8 character boundary.
function Text.truncate(text: string, maxBytes: number): string
	local prefix = string.sub(text, 1, maxBytes)
	local _, firstInvalidIndex = utf8.len(prefix)
	return if firstInvalidIndex then string.sub(prefix, 1, firstInvalidIndex - 1) else prefix
end

-- A masked JSON string. Braces are escaped, since they mark where a line starts and ends.
function Text.quote(text: string, maxBytes: number): string
	local escaped = string.gsub(Text.mask(text), '[%c"\\{}]', escape)
	return `"{string.gsub(Text.truncate(escaped, maxBytes), "\\%w?%w?%w?%w?$", "")}"`
end

function Text.quoteAll(values: { string }): string
	return `["{table.concat(values, '","')}"]`
end

return Text
