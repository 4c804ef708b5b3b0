--!strict
-- Builds the default character model: an R15 rig without arms, legs or joints.
local Enum = require("../runtime/Enums").Enum
local Instances = require("../runtime/Instances")
local Types = require("../runtime/Types")

local BODY_PART_NAMES = { "Head", "UpperTorso", "LowerTorso", "LeftHand", "RightHand", "LeftFoot", "RightFoot" }

local Rig = {}

function Rig.create(server: Types.Server, name: string): Types.Instance
	local model = Instances.new(server, "Model", name)
	local rootPart = Instances.new(server, "Part", "HumanoidRootPart", model)
	Instances.new(server, "Attachment", "RootAttachment", rootPart)
	model.PrimaryPart = rootPart
	for _, partName in BODY_PART_NAMES do
		Instances.new(server, "MeshPart", partName, model)
	end
	local humanoid = Instances.new(server, "Humanoid", "Humanoid", model)
	humanoid.RigType = Enum.HumanoidRigType.R15
	Instances.new(server, "Animator", "Animator", humanoid)
	for _, scaleName in { "BodyDepthScale", "BodyHeightScale", "BodyWidthScale", "HeadScale" } do
		Instances.new(server, "NumberValue", scaleName, humanoid).Value = 1
	end
	return model
end

return Rig
