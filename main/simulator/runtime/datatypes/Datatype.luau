--!strict
-- Builds the metatables of data types. A value is a frozen table whose `_robloxType` holds the result of `typeof`.

export type Definition = {
	--- Functions of the value, by the name of the property that they compute.
	getters: { [string]: any }?,
	--- For a mutable type: functions of the value and the assigned value, by the name of a computed property.
	setters: { [string]: any }?,
	methods: { [string]: any }?,
	--- Becomes the metatable. Operators, and `__tostring` (default: the type's name) and `__eq` (default for an
	--- immutable type: all stored fields are equal).
	metamethods: { [string]: any }?,
	--- Properties that may be nil.
	optionalFields: { string }?,
}
export type Field = {
	default: unknown,
	--- Validates an assigned value and returns what to store.
	convert: (value: unknown, name: string) -> unknown,
}
type Fields = { [string]: unknown }
type MutableValue = { _robloxType: string, _fields: Fields }

local Datatype = { LOCKED_METATABLE = "The metatable is locked" }

function Datatype.getTypeName(value: any): string
	if type(value) == "table" then
		return rawget(value, "_robloxType") :: string? or "table"
	end
	return if type(value) == "vector" then "Vector3" else type(value)
end

--- Throws `message` with the location of the innermost function outside the simulator, as a C function does.
function Datatype.throwError(message: string): never
	local level = 2
	while string.find(debug.info(level, "s") or "", "^Simulation%.%l+/") do
		level += 1
	end
	error(message, level)
end

function Datatype.throwMemberError(typeName: string, key: unknown): never
	return Datatype.throwError(`{key} is not a valid member of {typeName}`)
end

function Datatype.rejectAssignment(_: unknown, key: unknown)
	Datatype.throwError(`{key} cannot be assigned to`)
end

--- Rounds `value` to single precision, in which Roblox stores most components.
function Datatype.toFloat(value: number): number
	return vector.create(value, 0, 0).x
end

--- Truncates `value` and wraps it to a signed integer of `bitCount` bits. inf and nan become 0.
function Datatype.toInteger(value: number, bitCount: number): number
	local offset = 2 ^ (bitCount - 1)
	return if math.abs(value) < math.huge then (math.modf(value) + offset) % (2 * offset) - offset else 0
end

function Datatype.formatFloats(...: number): string
	return string.format(string.rep("%.9g, ", select("#", ...)), ...):sub(1, -3)
end

local function containsFields(container: Fields, fields: Fields): boolean
	for key, value in next, fields do
		if rawget(container, key) ~= value then
			return false
		end
	end
	return true
end

local function hasEqualFields(left: Fields, right: Fields): boolean
	return containsFields(left, right) and containsFields(right, left)
end

local function createMetatable(typeName: string, definition: Definition): { [string]: unknown }
	local metatable: { [string]: unknown } = definition.metamethods or {}
	metatable.__metatable = Datatype.LOCKED_METATABLE
	metatable.__tostring = metatable.__tostring or function()
		return typeName
	end
	metatable.__iter = function()
		Datatype.throwError(`attempt to iterate over a {typeName} value`)
	end
	return metatable
end

--- Returns the function that turns a table of fields into an immutable value of the type.
function Datatype.define(typeName: string, definition: Definition): <Value>(fields: Value) -> Value
	local methods, getters = definition.methods or {}, definition.getters or {}
	local metatable = createMetatable(typeName, definition)
	metatable.__eq = metatable.__eq or hasEqualFields
	metatable.__newindex = Datatype.rejectAssignment
	metatable.__index = function(value: unknown, key: string): unknown
		if methods[key] then
			return methods[key]
		elseif getters[key] then
			return getters[key](value)
		elseif definition.optionalFields and table.find(definition.optionalFields, key) then
			return nil
		end
		return Datatype.throwMemberError(typeName, key)
	end
	return function(fields: any): any
		fields._robloxType = typeName
		-- table.freeze refuses a table whose metatable is locked.
		metatable.__metatable = nil
		table.freeze(setmetatable(fields, metatable) :: any)
		metatable.__metatable = Datatype.LOCKED_METATABLE
		return fields
	end
end

--- Returns the constructor of a type whose `fields` can be assigned. A field that holds an array is copied when read.
function Datatype.defineMutable(typeName: string, fields: { [string]: Field }, definition: Definition): () -> any
	local methods, getters = definition.methods or {}, definition.getters or {}
	local metatable = createMetatable(typeName, definition)
	metatable.__index = function(value: MutableValue, key: string): unknown
		if getters[key] then
			return getters[key](value)
		elseif fields[key] == nil then
			return methods[key] or Datatype.throwMemberError(typeName, key)
		end
		local stored = value._fields[key]
		return if Datatype.getTypeName(stored) == "table" then table.clone(stored :: {}) else stored
	end
	metatable.__newindex = function(value: MutableValue, key: string, assigned: unknown)
		if definition.setters and definition.setters[key] then
			definition.setters[key](value, assigned)
			return
		end
		local field: Field = fields[key] or Datatype.throwMemberError(typeName, key)
		value._fields[key] = field.convert(assigned, key)
	end
	return function()
		local defaults: Fields = {}
		for name, field in fields do
			defaults[name] = field.default
		end
		return setmetatable({ _robloxType = typeName, _fields = defaults }, metatable)
	end
end

return Datatype
