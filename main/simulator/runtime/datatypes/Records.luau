--!strict
-- Immutable types that only hold their constructor's arguments.
local Arguments = require("./Arguments")
local Datatype = require("./Datatype")
local Simulation = require("../Simulation")
local UDims = require("./UDims")

type Record = { [string]: unknown }
type Constructor = (...any) -> Record

local checkEnum, checkFloat, checkNumber, checkType =
	Arguments.checkEnum, Arguments.checkFloat, Arguments.checkNumber, Arguments.checkType

local Records: { [string]: unknown } = {}

local function defineRecord(typeName: string, definition: Datatype.Definition, createFields: Constructor)
	local createValue = Datatype.define(typeName, definition)
	Records[typeName] = table.freeze({
		new = function(...)
			return createValue(createFields(...))
		end,
	})
end

local function formatTweenInfo(self: any): string
	return string.format(
		"Time:%g DelayTime:%g RepeatCount:%d Reverses:%s EasingDirection:%s EasingStyle:%s",
		self.Time,
		self.DelayTime,
		self.RepeatCount,
		if self.Reverses then "True" else "False",
		self.EasingDirection.Name,
		self.EasingStyle.Name
	)
end

defineRecord("TweenInfo", { metamethods = { __tostring = formatTweenInfo } }, function(...): Record
	local duration, style, direction, repeatCount, reverses, delayTime = ...
	return {
		Time = checkFloat(duration, 1, 1),
		EasingStyle = checkEnum(style, "EasingStyle", 2, "Quad"),
		EasingDirection = checkEnum(direction, "EasingDirection", 3, "Out"),
		RepeatCount = Datatype.toInteger(math.min(checkNumber(repeatCount, 4, 0), 2 ^ 31 - 1), 32),
		Reverses = not not reverses,
		DelayTime = checkFloat(delayTime, 6, 0),
	}
end)

local function formatPhysics(self: any): string
	return Datatype.formatFloats(
		self.Density,
		self.Friction,
		self.Elasticity,
		self.FrictionWeight,
		self.ElasticityWeight
	)
end

defineRecord("PhysicalProperties", { metamethods = { __tostring = formatPhysics } }, function(...): Record
	local density, friction, elasticity, frictionWeight, elasticityWeight, absorption = ...
	if select("#", ...) == 1 then
		local material = checkEnum(density, "Material", 1)
		if material.Name ~= "Plastic" then
			Simulation.reportSubstitute("default", `PhysicalProperties.new({material})`)
		end
		density, friction, elasticity = 0.7, 0.3, 0.5
	end
	return {
		Density = Datatype.toFloat(math.clamp(checkNumber(density, 1), 0.0001, 100)),
		Friction = math.clamp(checkFloat(friction, 2), 0, 2),
		Elasticity = math.clamp(checkFloat(elasticity, 3), 0, 1),
		FrictionWeight = math.clamp(checkFloat(frictionWeight, 4, 1), 0, 100),
		ElasticityWeight = math.clamp(checkFloat(elasticityWeight, 5, 1), 0, 100),
		AcousticAbsorption = math.clamp(checkFloat(absorption, 6, 1), 0, 1),
	}
end)

defineRecord("PathWaypoint", {}, function(position, action, label): Record
	return {
		Position = Arguments.checkVector(position or vector.zero, 1),
		Action = checkEnum(action, "PathWaypointAction", 2, "Walk"),
		Label = Arguments.checkString(label or "", 3),
	}
end)

defineRecord("Path2DControlPoint", {}, function(position, leftTangent, rightTangent): Record
	local zero = UDims.UDim2.fromScale(0, 0)
	return {
		Position = checkType(position or zero, "UDim2", 1),
		LeftTangent = checkType(leftTangent or zero, "UDim2", 2),
		RightTangent = checkType(rightTangent or zero, "UDim2", 3),
	}
end)

defineRecord("DockWidgetPluginGuiInfo", {}, function(...): Record
	local dockState, isEnabled, overridesRestore, floatingWidth, floatingHeight, minWidth, minHeight = ...
	return {
		InitialDockState = checkEnum(dockState, "InitialDockState", 1, "Right"),
		InitialEnabled = not not isEnabled,
		InitialEnabledShouldOverrideRestore = not not overridesRestore,
		FloatingXSize = checkNumber(floatingWidth, 4, 0),
		FloatingYSize = checkNumber(floatingHeight, 5, 0),
		MinWidth = checkNumber(minWidth, 6, 0),
		MinHeight = checkNumber(minHeight, 7, 0),
	}
end)

return Records
