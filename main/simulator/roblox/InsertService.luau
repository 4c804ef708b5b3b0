--!strict
-- A loaded asset is a Model that holds one Model with a Part, since games usually take the first child.
local Defaults = require("./Defaults")
local Instances = require("../runtime/Instances")
local Types = require("../runtime/Types")

local function loadAsset(self: Types.Instance, assetId: unknown): Types.Instance
	local container = Instances.new(self._server, "Model")
	local asset = Instances.new(self._server, "Model", `Asset{assetId}`, container)
	asset.PrimaryPart = Instances.new(self._server, "Part", "Part", asset)
	return container
end

Defaults.defineMethod("InsertService", "LoadAsset", loadAsset)
Defaults.defineMethod("InsertService", "LoadAssetVersion", loadAsset)
Defaults.defineMethod("AssetService", "LoadAssetAsync", loadAsset)

return true
