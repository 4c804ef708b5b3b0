--!strict
-- Keeps the positional properties of parts, attachments and models consistent. There is no physics.
local Class = require("../Class")
local Classes = require("./Classes")
local Datatypes = require("../Datatypes")
local Properties = require("./Properties")
local Tree = require("./Tree")
local Types = require("../Types")

type Instance = Types.Instance
-- The data types' operators are metamethods.
type CFrame = any
type Vector3 = any

local CFrame, Vector3 = Datatypes.globals.CFrame, Datatypes.globals.Vector3

local PVInstance = Classes.define("PVInstance")
local Model = Classes.define("Model")

--- Throws at the line that called the method.
local function checkArgument(value: unknown, expectedType: string)
	if value == nil then
		error("Argument 1 missing or nil", 3)
	elseif Class.typeof(value) ~= expectedType then
		error(`Unable to cast {Class.typeof(value)} to {expectedType}`, 3)
	end
end

local function createRotation(degrees: Vector3, order: "XYZ" | "YXZ"): CFrame
	return CFrame[`fromEulerAngles{order}`](math.rad(degrees.X), math.rad(degrees.Y), math.rad(degrees.Z))
end

--- A Rojo project may give Position and Orientation in place of CFrame.
local function getCFrame(instance: Instance): CFrame
	local cframe = Properties.findStored(instance, "CFrame")
	if cframe == nil then
		local orientation = Properties.findStored(instance, "Orientation")
		cframe = CFrame.new(Properties.findStored(instance, "Position") or Vector3.zero)
		cframe = if orientation then cframe * createRotation(orientation, "YXZ") else cframe
		Properties.store(instance, "CFrame", cframe)
	end
	return cframe
end

local function setCFrame(instance: Instance, cframe: CFrame)
	local previous = getCFrame(instance)
	Properties.set(instance, "CFrame", cframe)
	if rawget(instance :: any, "_signals") then
		if previous.Position ~= cframe.Position then
			Tree.fireChanged(instance, "Position", cframe.Position)
		end
		if previous.Rotation ~= cframe.Rotation then
			Tree.fireChanged(instance, "Orientation", nil)
			Tree.fireChanged(instance, "Rotation", nil)
		end
	end
end

local function defineAngles(className: string, name: string, order: "XYZ" | "YXZ")
	Classes.defineProperty(className, name, {
		get = function(self)
			local cframe = getCFrame(self)
			local x, y, z = cframe[`ToEulerAngles{order}`](cframe)
			return Vector3.new(math.deg(x), math.deg(y), math.deg(z))
		end,
		set = function(self, degrees)
			setCFrame(self, CFrame.new(getCFrame(self).Position) * createRotation(degrees, order))
		end,
	})
end

for _, className in { "BasePart", "Attachment" } do
	Classes.defineProperty(className, "CFrame", { get = getCFrame, set = setCFrame })
	Classes.defineProperty(className, "Position", {
		get = function(self)
			return getCFrame(self).Position
		end,
		set = function(self, position)
			setCFrame(self, getCFrame(self).Rotation + position)
		end,
	})
	defineAngles(className, "Orientation", "YXZ")
	defineAngles(className, "Rotation", "XYZ")
end

local function getWorldCFrame(attachment: Instance): CFrame
	local parent = attachment._parent
	return if parent and Tree.isA(parent, "BasePart")
		then getCFrame(parent) * getCFrame(attachment)
		else getCFrame(attachment)
end

Classes.defineProperty("Attachment", "WorldCFrame", {
	get = getWorldCFrame,
	set = function(self, cframe)
		setCFrame(self, getCFrame(self) * getWorldCFrame(self):Inverse() * cframe)
	end,
})

Classes.defineProperty("Attachment", "WorldPosition", {
	get = function(self)
		return getWorldCFrame(self).Position
	end,
	set = function(self, position)
		self.WorldCFrame = getWorldCFrame(self).Rotation + position
	end,
})

--- Returns the center and the size of the box around the model's parts, aligned with `orientation`.
local function computeBoundingBox(model: Instance, orientation: CFrame): (CFrame, Vector3)
	local minimum, maximum = { math.huge, math.huge, math.huge }, { -math.huge, -math.huge, -math.huge }
	for _, part in Tree.collectDescendants(model, {}) do
		if Tree.isA(part, "BasePart") then
			local components: { number } = { (orientation:Inverse() * getCFrame(part)):GetComponents() }
			local size: Vector3 = part.Size
			for axis = 1, 3 do
				local x, y, z = components[3 * axis + 1], components[3 * axis + 2], components[3 * axis + 3]
				local radius = (math.abs(x) * size.X + math.abs(y) * size.Y + math.abs(z) * size.Z) / 2
				minimum[axis] = math.min(minimum[axis], components[axis] - radius)
				maximum[axis] = math.max(maximum[axis], components[axis] + radius)
			end
		end
	end
	if minimum[1] == math.huge then
		return orientation, Vector3.zero
	end
	local low, high = Vector3.new(table.unpack(minimum)), Vector3.new(table.unpack(maximum))
	return orientation * CFrame.new((low + high) / 2), high - low
end

local function getWorldPivot(model: Instance): CFrame
	return Properties.findStored(model, "WorldPivot") or (computeBoundingBox(model, CFrame.identity))
end

Classes.defineProperty("Model", "WorldPivot", { get = getWorldPivot })

function PVInstance.GetPivot(self: Instance): CFrame
	if Tree.isA(self, "Model") then
		local primaryPart: Instance? = self.PrimaryPart
		return if primaryPart then PVInstance.GetPivot(primaryPart) else getWorldPivot(self)
	end
	local offset = Properties.findStored(self, "PivotOffset")
	return if offset then getCFrame(self) * offset else getCFrame(self)
end

local function transformSubtree(root: Instance, transform: CFrame)
	for _, instance in Tree.collectDescendants(root, { root }) do
		local worldPivot = Tree.isA(instance, "Model") and Properties.findStored(instance, "WorldPivot")
		if worldPivot then
			Properties.set(instance, "WorldPivot", transform * worldPivot)
		elseif Tree.isA(instance, "BasePart") or Tree.isA(instance, "Camera") then
			instance.CFrame = transform * getCFrame(instance)
		end
	end
end

function PVInstance.PivotTo(self: Instance, target: CFrame)
	checkArgument(target, "CFrame")
	local pivot = PVInstance.GetPivot(self)
	if Tree.isA(self, "Model") and self.PrimaryPart == nil then
		Properties.store(self, "WorldPivot", pivot)
	end
	transformSubtree(self, target * pivot:Inverse())
end

function Model.TranslateBy(self: Instance, offset: Vector3)
	checkArgument(offset, "Vector3")
	PVInstance.PivotTo(self, PVInstance.GetPivot(self) + offset)
end

function Model.MoveTo(self: Instance, position: Vector3)
	checkArgument(position, "Vector3")
	PVInstance.PivotTo(self, PVInstance.GetPivot(self).Rotation + position)
end

local function getPrimaryPart(model: Instance): Instance
	return model.PrimaryPart or error(`{Tree.getFullName(model)} has no PrimaryPart`, 3)
end

function Model.GetPrimaryPartCFrame(self: Instance): CFrame
	return getCFrame(getPrimaryPart(self))
end

function Model.SetPrimaryPartCFrame(self: Instance, cframe: CFrame)
	checkArgument(cframe, "CFrame")
	transformSubtree(self, cframe * getCFrame(getPrimaryPart(self)):Inverse())
end

function Model.GetBoundingBox(self: Instance): (CFrame, Vector3)
	return computeBoundingBox(self, PVInstance.GetPivot(self).Rotation)
end

function Model.GetExtentsSize(self: Instance): Vector3
	return (select(2, Model.GetBoundingBox(self)))
end

function Model.GetScale(self: Instance): number
	return Properties.findStored(self, "Scale") or 1
end

function Model.ScaleTo(self: Instance, scale: number)
	checkArgument(scale, "number")
	local ratio, origin = scale / Model.GetScale(self), PVInstance.GetPivot(self).Position
	Properties.store(self, "Scale", scale)
	for _, part in Tree.collectDescendants(self, {}) do
		if Tree.isA(part, "BasePart") then
			part.Size, part.Position = part.Size * ratio, origin + (part.Position - origin) * ratio
		end
	end
end

Classes.defineProperty("Model", "PrimaryPart", {
	get = function(self)
		local primaryPart, isStored = Properties.findStored(self, "PrimaryPart")
		if not isStored and Tree.isPlaceholder(self) then
			primaryPart = Tree.create(self._server, "Part", "PrimaryPart")
			primaryPart._isPlaceholder = true
			Tree.attach(primaryPart, self)
			Properties.store(self, "PrimaryPart", primaryPart)
		end
		return primaryPart
	end,
})

return true
