--!strict
-- What @rbxts/types omits: deprecated classes and members that still work in Roblox. The format is Api.luau's.

local classes: { [string]: string } = {
	Flag = "Tool creatable;TeamColor property BrickColor;",
	FlagStand = "Part creatable;TeamColor property BrickColor;FlagCaptured event void;",
	GuiMain = "ScreenGui creatable;",
	Hint = "Message creatable;",
	HopperBin = "BackpackItem creatable;Active property boolean;BinType property Enum.BinType;"
		.. "Selected event void;Deselected event void;",
	Message = "Instance creatable;Text property string;",
	PointsService = "Instance service;AwardPoints yielding number,number,number,number;GetAwardablePoints method number;"
		.. "GetGamePointBalance yielding number;GetPointBalance yielding number;PointsAwarded event void;",
	Skin = "CharacterAppearance creatable;SkinColor property BrickColor;",
}

-- Services that a script can get but whose members need a higher security level.
local RESTRICTED_SERVICES = [[
	BrowserService CookiesService FlagStandService FriendService Geometry GuidRegistryService HttpRbxApiService
	KeyboardService LoginService LuaWebService MemStorageService MouseService NotificationService PermissionsService
	ScriptService SpawnerService TimerService TouchInputService VirtualInputManager VirtualUser Visit
]]
for name in string.gmatch(RESTRICTED_SERVICES, "%w+") do
	classes[name] = "Instance service;"
end

local members: { [string]: string } = {
	BodyAngularVelocity = ";angularvelocity alias AngularVelocity;maxTorque alias MaxTorque;",
	BodyForce = ";force alias Force;",
	BodyGyro = ";cframe alias CFrame;maxTorque alias MaxTorque;",
	BodyPosition = ";maxForce alias MaxForce;position alias Position;lastForce alias GetLastForce;",
	BodyThrust = ";force alias Force;location alias Location;",
	BodyVelocity = ";maxForce alias MaxForce;velocity alias Velocity;",
	BasePart = ";brickColor alias BrickColor;",
	Camera = ";focus alias Focus;",
	CollectionService = ";GetCollection method table;",
	Debris = ";MaxItems property number;",
	Fire = ";size alias Size;",
	FormFactorPart = ";formFactor alias FormFactor;",
	GuiBase3d = ";Color property BrickColor;",
	Humanoid = ";maxHealth alias MaxHealth;",
	Instance = ";archivable alias Archivable;children alias GetChildren;Remove method void;",
	JointInstance = ";part1 alias Part1;",
	Model = ";move alias MoveTo;",
	Players = ";playerFromCharacter alias GetPlayerFromCharacter;players alias GetPlayers;",
	ServiceProvider = ";service alias GetService;",
	Workspace = ";FilteringEnabled property boolean;",
}

return table.freeze({ classes = classes, members = members })
