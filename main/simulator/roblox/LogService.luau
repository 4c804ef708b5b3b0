--!strict
-- LogService and ScriptContext.Error.
local Class = require("../runtime/Class")
local Enum = require("../runtime/Enums").Enum
local Instances = require("../runtime/Instances")
local Scheduler = require("../runtime/Scheduler")
local Server = require("../runtime/Server")
local Signals = require("../runtime/Signal")
local Simulation = require("../runtime/Simulation")
local Types = require("../runtime/Types")

type Instance = Types.Instance
type Context = { [string]: unknown }
type HistoryEntry = { message: string, messageType: unknown, timestamp: number, context: Context? }

local MAX_HISTORY_ENTRIES = 512
local MAX_CONTEXT_DEPTH = 10
--- Bounds the recursion of a handler that logs or throws.
local MAX_HANDLER_DEPTH = 3
local MESSAGE_TYPE_NAMES: { [string]: string } =
	{ print = "MessageOutput", warn = "MessageWarning", error = "MessageError" }

local Service = Instances.define("LogService")
local handlerDepth = 0
--- The structured part of the message that `Server.log` is about to pass to the log hook.
local pendingDetails: { messageType: unknown, context: Context? }? = nil

local getHistory = Instances.createStateAccessor(function(): { HistoryEntry }
	return {}
end)

local function fireBounded(service: Instance, eventName: string, ...: unknown)
	if handlerDepth < MAX_HANDLER_DEPTH and Instances.hasListeners(service, eventName) then
		handlerDepth += 1
		Signals.fireImmediate(Instances.getSignal(service, eventName), ...)
		handlerDepth -= 1
	end
end

Server.onLog(function(server: Types.Server, level: string, text: string)
	local details = pendingDetails
	pendingDetails = nil
	local service = Instances.getService(server, "LogService")
	local entry: HistoryEntry = {
		message = text,
		messageType = if details then details.messageType else Enum.MessageType[MESSAGE_TYPE_NAMES[level]],
		timestamp = (Simulation.epoch + Scheduler.now) // 1,
		context = details and details.context,
	}
	local history = getHistory(service)
	if #history == MAX_HISTORY_ENTRIES then
		table.remove(history, 1)
	end
	table.insert(history, entry)
	fireBounded(service, "MessageOut", text, entry.messageType, entry.context)
end)

local function findScript(server: Types.Server, fullName: string): Instance?
	local instance: Instance? = server.game
	for _, name in string.split(fullName, ".") do
		instance = instance and Instances.findChild(instance, name)
	end
	return instance
end

Server.onError(function(server: Types.Server, text: string, thread: thread?)
	local service = server.services.ScriptContext
	if service then
		local source, line = Simulation.findSourceLocation(thread or coroutine.running())
		local stackTrace = if source then `{source}, line {line}\n` else ""
		fireBounded(service, "Error", text, stackTrace, source and findScript(server, source))
	end
end)

local function serializeContext(value: any, depth: number): any
	local typeName = Class.typeof(value)
	if typeName == "string" or typeName == "number" or typeName == "boolean" then
		return value
	elseif typeName == "Instance" and Instances.isInstance(value) then
		return Instances.getFullName(value)
	elseif typeName == "function" then
		return "<function>"
	elseif typeName ~= "table" or depth > MAX_CONTEXT_DEPTH then
		return tostring(value)
	end
	local context: Context = {}
	for key, item in next, value do
		if type(key) == "string" or rawget(value, tostring(key)) == nil then
			context[tostring(key)] = serializeContext(item, depth + 1)
		end
	end
	return context
end

--- Replaces each `{key}` in `template` that `context` defines, and each doubled brace with a single one.
local function renderTemplate(template: string, context: Context): string
	local parts, index = {}, 1
	while index <= #template do
		local pair, key = string.sub(template, index, index + 1), string.match(template, "^{([^{}]+)}", index)
		if pair == "{{" or pair == "}}" then
			table.insert(parts, string.sub(pair, 1, 1))
			index += 2
		elseif key and context[key] ~= nil then
			table.insert(parts, tostring(context[key]))
			index += #key + 2
		else
			local literal = string.match(template, "^.[^{}]*", index) :: string
			table.insert(parts, literal)
			index += #literal
		end
	end
	return table.concat(parts)
end

local STRUCTURED_ERROR_METATABLE = table.freeze({
	__tostring = function(structuredError: { message: string }): string
		return structuredError.message
	end,
})

local function logMessage(self: Instance, messageType: unknown, template: string, rawContext: unknown)
	local context: Context? = if rawContext == nil then nil else serializeContext(rawContext, 0)
	local message = if context then renderTemplate(template, context) else tostring(template)
	local isError = messageType == Enum.MessageType.MessageError
	pendingDetails = { messageType = messageType, context = context }
	self._server:log(
		if isError then "error" elseif messageType == Enum.MessageType.MessageWarning then "warn" else "print",
		message
	)
	pendingDetails = nil
	if isError then
		local source, line = Simulation.findSourceLocation(coroutine.running())
		local stack = if source then `{source}, line {line}\n` else ""
		error(
			setmetatable(
				{ message = message, template = template, context = context, stack = stack },
				STRUCTURED_ERROR_METATABLE
			)
		)
	end
end

Service.Log = logMessage

for methodName, typeName in
	{ Output = "MessageOutput", Info = "MessageInfo", Warn = "MessageWarning", Error = "MessageError" } :: { [string]: string }
do
	Service[methodName] = function(self: Instance, template: string, context: unknown)
		logMessage(self, Enum.MessageType[typeName], template, context)
	end
end

function Service.GetLogHistory(self: Instance): { HistoryEntry }
	local entries = {}
	for index, entry in getHistory(self) do
		entries[index] = table.clone(entry)
	end
	return entries
end

function Service.ClearOutput(self: Instance)
	table.clear(getHistory(self))
end

return true
