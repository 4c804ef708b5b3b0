--!strict
-- Analyzes the game's log messages on the server, so that a leaked value is never sent anywhere.

local Secrets = require(script.Parent.Secrets)
local StoreRegistry = require(script.Parent.StoreRegistry)
local Text = require(script.Parent.Text)
local Trace = require(script.Parent.Trace)
local Types = require(script.Parent.Types)

local Players = game:GetService("Players")

local IGNORED_PATTERNS =
	{ '{"sp":', "^%[Storeproof%]", "^DataStoreService:", "^MemoryStoreService:", "^DataStore request was" }
local LIBRARY_PATTERNS: { [string]: string } =
	{ ProfileStore = "^%[ProfileStore%]", Lapis = "^DataStore operation failed" }
local ATTEMPT_PATTERNS = {
	"attempt%D?%D?%D?%d",
	"try%D?%D?%D?%d",
	"%d ?/ ?%d",
	"%d attempts",
	"%d tries",
	"시도%D?%D?%D?%d",
	"%d회",
	"%d번째",
}
local ERROR_KIND_PATTERNS = { "throttl", "%f[%d]30[1-6]:", "transient", "refused", "요청 제한" }
local SECRET_PATTERNS = {
	"api[ _-]?key[\"']? ?[=:] ?%S",
	"password[\"']? ?[=:] ?%S",
	"secret[\"']? ?[=:] ?%S",
	"token[\"']? ?[=:] ?%S",
	"bearer %S",
	"/api/webhooks/",
	"roblosecurity",
}
local EMAIL_PATTERN = "[%w._]@[%w-]+%.%a%a"

local Logs = {}

local function matchesAny(text: string, patterns: { string }): boolean
	for _, pattern in patterns do
		if string.find(text, pattern) then
			return true
		end
	end
	return false
end

local function contains(text: string, substring: string?): boolean
	return substring ~= nil and string.find(text, substring, 1, true) ~= nil
end

local function findLeak(run: Types.DrillRun, message: string): string?
	if matchesAny(string.lower(message), SECRET_PATTERNS) or contains(message, Secrets.token) then
		return "secret"
	elseif string.find(message, EMAIL_PATTERN) then
		return "email"
	end
	local hasUserId = contains(message, run.userPrefix)
	for _, player in Players:GetPlayers() do
		if string.find(message, `%f[%w_]{player.Name}%f[^%w_]`) then
			return "playerName"
		end
		hasUserId = hasUserId or (player.UserId > 99999 and contains(message, tostring(player.UserId)))
	end
	return if hasUserId then "userId" else nil
end

local function findFields(run: Types.DrillRun, message: string): { string }
	local lower = string.lower(message)
	local fields = {}
	local function addField(field: string, isPresent: boolean)
		if isPresent and not table.find(fields, field) then
			table.insert(fields, field)
		end
	end
	for _, store in StoreRegistry.stores do
		addField("structure", contains(message, store.name))
	end
	addField("job", contains(message, run.jobPrefix))
	addField("attempt", matchesAny(lower, ATTEMPT_PATTERNS))
	addField("error", matchesAny(lower, ERROR_KIND_PATTERNS))
	return fields
end

-- Keeps only the prefix, to identify the log statement: text after a colon, a bracket or a digit may be a value.
local function getMessagePrefix(message: string): string
	return string.match(message, '^%[?[^%d:={%["\n]*') or ""
end

local function recordMessage(run: Types.DrillRun, message: string)
	local leak, fields = findLeak(run, message), findFields(run, message)
	local line = `,"has":{if #fields > 0 then Text.quoteAll(fields) else "[]"}`
	if leak then
		line ..= `,"leak":"{leak}"`
	end
	if leak == nil or leak == "userId" then
		line ..= `,"text":{Text.quote(getMessagePrefix(message), 60)}`
	end
	for library, pattern in LIBRARY_PATTERNS do
		line ..= if string.find(message, pattern) then `,"library":"{library}"` else ""
	end
	Trace.emit(run, "log", line)
end

function Logs.subscribe(run: Types.DrillRun)
	local connection: RBXScriptConnection
	connection = game:GetService("LogService").MessageOut:Connect(function(message: string)
		if Trace.current ~= run then
			connection:Disconnect()
		elseif not matchesAny(message, IGNORED_PATTERNS) then
			recordMessage(run, message)
		end
	end)
end

return Logs
