--!strict
-- Content, User and InstanceHandle: immutable references to an asset, a user and an instance.
local Arguments = require("./Arguments")
local Datatype = require("./Datatype")
local Enums = require("../Enums")
local Simulation = require("../Simulation")

export type Content = { SourceType: Enums.EnumItem?, Uri: string?, Object: unknown }
export type User = { Id: number, DomainType: Enums.EnumItem?, DomainId: number }
type InstanceHandle = { _instance: unknown }

local createContentValue = Datatype.define("Content", { optionalFields = { "Uri", "Object", "Opaque" } })

local function createContent(sourceType: string, uri: string?, object: unknown): Content
	return createContentValue({
		SourceType = Enums.findItem("ContentSourceType", sourceType),
		Uri = uri,
		Object = object,
	})
end

local Content = { none = createContent("None", nil, nil) }

function Content.fromUri(uri: string): Content
	return if Arguments.checkString(uri, 1) == "" then Content.none else createContent("Uri", tostring(uri), nil)
end

function Content.fromAssetId(assetId: number): Content
	return if Arguments.checkNumber(assetId, 1) == 0 then Content.none else Content.fromUri(`rbxassetid://{assetId}`)
end

function Content.fromObject(object: unknown): Content
	return createContent("Object", nil, Arguments.checkType(object, "Instance", 1))
end

--- Roblox's string form of a User is opaque, so this one only has to survive a round trip.
local function formatUser(self: User): string
	return `User:{self.Id}`
end

local createUserValue =
	Datatype.define("User", { methods = { ToString = formatUser }, metamethods = { __tostring = formatUser } })

local User = {}

function User.fromId(id: number): User
	return createUserValue({
		Id = Arguments.checkNumber(id, 1),
		DomainType = Enums.findItem("DomainType", "EXPERIENCE"),
		DomainId = Simulation.experience.gameId,
	})
end

function User.fromString(text: string): User
	local id = tonumber(string.match(Arguments.checkString(text, 1), "^User:(%-?%d+)$") or "")
	return User.fromId(id or Datatype.throwError(`"{text}" is not a result of User:ToString()`))
end

local function getInstance(self: InstanceHandle): unknown
	return self._instance or nil
end

--- A server has every instance, so `Wait` does not yield.
local createHandleValue = Datatype.define("InstanceHandle", { methods = { Get = getInstance, Wait = getInstance } })

local function createHandle(instance: unknown): InstanceHandle
	return createHandleValue({ _instance = instance ~= nil and Arguments.checkType(instance, "Instance", 1) })
end

return {
	Content = table.freeze(Content),
	User = table.freeze(User),
	InstanceHandle = table.freeze({ new = createHandle }),
}
