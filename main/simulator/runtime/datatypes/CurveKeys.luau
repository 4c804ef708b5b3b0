--!strict
-- FloatCurveKey, RotationCurveKey and ValueCurveKey.
local Arguments = require("./Arguments")
local Datatype = require("./Datatype")
local Fields = require("./Fields")

local function defineCurveKey(typeName: string, valueField: Datatype.Field)
	local createKey = Datatype.defineMutable(typeName, {
		Time = Fields.createTyped("number", 0),
		Value = valueField,
		Interpolation = Fields.createEnum("KeyInterpolationMode", "Cubic"),
		LeftTangent = Fields.createTyped("number", nil),
		RightTangent = Fields.createTyped("number", nil),
	}, {})
	return table.freeze({
		new = function(time: number, value: unknown, interpolation: unknown): unknown
			local key = createKey()
			key.Time, key.Value = Arguments.checkFloat(time, 1), value
			key.Interpolation = interpolation or key.Interpolation
			return key
		end,
	})
end

local function acceptValue(value: unknown): unknown
	return value
end

return {
	FloatCurveKey = defineCurveKey("FloatCurveKey", Fields.createTyped("number", 0)),
	RotationCurveKey = defineCurveKey("RotationCurveKey", Fields.createTyped("CFrame", nil)),
	ValueCurveKey = defineCurveKey("ValueCurveKey", { default = nil, convert = acceptValue }),
}
