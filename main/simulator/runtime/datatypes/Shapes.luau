--!strict
-- Ray, Rect, Region3 and Region3int16.
local Arguments = require("./Arguments")
local CFrame = require("./CFrame")
local Datatype = require("./Datatype")
local IntegerVectors = require("./IntegerVectors")
local Vector2 = require("./Vector2")

export type Ray = { Origin: vector, Direction: vector }
export type Rect = { Min: Vector2.Vector2, Max: Vector2.Vector2, Width: number, Height: number }
export type Region3 = { CFrame: CFrame.CFrame, Size: vector }
export type Region3int16 = { Min: IntegerVectors.IntegerVector, Max: IntegerVectors.IntegerVector }

local checkType, checkVector = Arguments.checkType, Arguments.checkVector

local rayMethods, rayGetters, rayMetamethods = {}, {}, {}
local createRayValue =
	Datatype.define("Ray", { methods = rayMethods, getters = rayGetters, metamethods = rayMetamethods })

local function createRay(origin: vector?, direction: vector?): Ray
	return createRayValue({
		Origin = checkVector(origin or vector.zero, 1),
		Direction = checkVector(direction or vector.zero, 2),
	})
end

function rayGetters.Unit(self: Ray): Ray
	return createRay(self.Origin, vector.normalize(self.Direction))
end

rayGetters.unit = rayGetters.Unit

--- As in Roblox, the result is correct only for a unit ray.
function rayMethods.ClosestPoint(self: Ray, point: vector): vector
	return self.Origin + self.Direction * math.max(vector.dot(checkVector(point, 2) - self.Origin, self.Direction), 0)
end

function rayMethods.Distance(self: Ray, point: vector): number
	return vector.magnitude(rayMethods.ClosestPoint(self, point) - point)
end

function rayMetamethods.__tostring(self: Ray): string
	return string.format("{%*}, {%*}", self.Origin, self.Direction)
end

local function formatRect(self: Rect): string
	return `{self.Min}, {self.Max}`
end

local createRectValue = Datatype.define("Rect", { metamethods = { __tostring = formatRect } })

local function createRect(first: any, second: any, maxX: number?, maxY: number?): Rect
	local hasCorners = Datatype.getTypeName(first) == "Vector2"
	local min: Vector2.Vector2 = if hasCorners then first else Vector2.new(first, second)
	local max: Vector2.Vector2 = if hasCorners
		then checkType(second or Vector2.zero, "Vector2", 2)
		else Vector2.new(maxX, maxY)
	return createRectValue({ Min = min, Max = max, Width = max.X - min.X, Height = max.Y - min.Y })
end

local regionMethods, regionMetamethods = {}, {}
local createRegionValue = Datatype.define("Region3", { methods = regionMethods, metamethods = regionMetamethods })

local function createRegion3(min: vector?, max: vector?): Region3
	local lower, upper = checkVector(min or vector.zero, 1), checkVector(max or vector.zero, 2)
	return createRegionValue({ CFrame = CFrame.new((lower + upper) / 2), Size = upper - lower })
end

function regionMethods.ExpandToGrid(self: Region3, resolution: number): Region3
	local cellSize = Arguments.checkNumber(resolution, 2)
	if cellSize <= 0 then
		Datatype.throwError("Resolution has to be a positive number")
	end
	local min, max = self.CFrame.Position - self.Size / 2, self.CFrame.Position + self.Size / 2
	return createRegion3(vector.floor(min / cellSize) * cellSize, vector.ceil(max / cellSize) * cellSize)
end

function regionMetamethods.__tostring(self: Region3): string
	return `{self.CFrame}; {self.Size}`
end

local function formatIntegerRegion(self: Region3int16): string
	return `{self.Min}; {self.Max}`
end

local createIntegerRegionValue = Datatype.define("Region3int16", { metamethods = { __tostring = formatIntegerRegion } })

local function createRegion3int16(min: unknown, max: unknown): Region3int16
	local zero = IntegerVectors.Vector3int16.new()
	return createIntegerRegionValue({
		Min = checkType(min or zero, "Vector3int16", 1),
		Max = checkType(max or zero, "Vector3int16", 2),
	})
end

return {
	Ray = table.freeze({ new = createRay }),
	Rect = table.freeze({ new = createRect }),
	Region3 = table.freeze({ new = createRegion3 }),
	Region3int16 = table.freeze({ new = createRegion3int16 }),
}
