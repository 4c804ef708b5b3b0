--!strict
-- Registers methods whose results are plausible constants. Each call is reported, and the creator's stub overrides it.
local Instances = require("../runtime/Instances")
local Scheduler = require("../runtime/Scheduler")
local Simulation = require("../runtime/Simulation")

export type Method = (...any) -> ...any

local WEB_REQUEST_SECONDS = 0.05

local Defaults = {}

--- The creator's stub for `methodName` of `className`.
function Defaults.findStub(className: string, methodName: string): Method?
	local stub: any = Simulation.findStub(className)
	return if type(stub) == "table" then stub[methodName] else nil
end

local function defineMethod(className: string, methodName: string, method: Method, yields: boolean)
	local qualifiedName = `{className}.{methodName}`
	Instances.define(className)[methodName] = function(...: unknown): ...unknown
		local stub = Defaults.findStub(className, methodName)
		if stub then
			return stub(...)
		end
		Simulation.reportSubstitute("default", qualifiedName)
		if yields then
			Scheduler.sleep(WEB_REQUEST_SECONDS)
		end
		return method(...)
	end
end

--- Defines `methodName` on `className`. The method yields if its name ends in "Async".
function Defaults.defineMethod(className: string, methodName: string, method: Method)
	defineMethod(className, methodName, method, string.sub(methodName, -5) == "Async")
end

--- Defines the yielding method `{baseName}Async` and its deprecated alias `baseName`.
function Defaults.defineAsyncPair(className: string, baseName: string, method: Method)
	defineMethod(className, baseName, method, true)
	defineMethod(className, `{baseName}Async`, method, true)
end

--- Returns a method that always returns `value`, which must be immutable.
function Defaults.createConstant(value: unknown): Method
	return function()
		return value
	end
end

return Defaults
