--!strict
-- Purchase prompts, ownership and product information. A prompted player always buys.
local Arguments = require("./Arguments")
local Defaults = require("./Defaults")
local Enum = require("../runtime/Enums").Enum
local Instances = require("../runtime/Instances")
local Receipts = require("./Receipts")
local Scheduler = require("../runtime/Scheduler")
local Signals = require("../runtime/Signal")
local Types = require("../runtime/Types")
local createPages = require("./Pages")

type Instance = Types.Instance
type ItemKind = "gamePass" | "asset" | "bundle"

local CLASS_NAME = "MarketplaceService"
local PROMPT_SECONDS = 0.1

local Marketplace = {}
local Service = Instances.define(CLASS_NAME)
local productIds: { number } = {}
local ownedItems: { [string]: boolean } = {}

local function formatOwnershipKey(kind: ItemKind, userId: number, itemId: number): string
	return `{kind} {userId} {itemId}`
end

local function recordProductId(productId: number)
	if not table.find(productIds, productId) then
		table.insert(productIds, productId)
	end
end

--- The developer products that the game has prompted, looked up or bound a handler to.
function Marketplace.getProductIds(): { number }
	return table.clone(productIds)
end

function Marketplace.grantGamePass(userId: number, gamePassId: number)
	ownedItems[formatOwnershipKey("gamePass", userId, gamePassId)] = true
end

function Service.PromptProductPurchase(self: Instance, target: unknown, id: unknown)
	local server, productId = self._server, Arguments.checkId(id, 2)
	local userId = Arguments.checkPlayer(target, "PromptProductPurchase").UserId
	recordProductId(productId)
	Receipts.create(server, userId, productId)
	Scheduler.after(PROMPT_SECONDS, server, function()
		Instances.fire(self, "PromptProductPurchaseFinished", userId, productId, true)
		Receipts.deliver(server, userId)
	end)
end

function Service.BindReceiptHandler(
	self: Instance,
	receiptType: unknown,
	handler: Receipts.Handler,
	filter: { number }?
): Types.Connection
	if receiptType ~= Enum.ReceiptType.DeveloperProduct then
		-- Robux transfers are not simulated, so the handler is never called.
		return Signals.new(self._server):Connect(handler :: any)
	end
	for _, productId in filter or {} :: { number } do
		recordProductId(productId)
	end
	return Receipts.bindHandler(self._server, handler, filter and table.clone(filter))
end

local function definePrompt(methodName: string, kind: ItemKind)
	Defaults.defineMethod(CLASS_NAME, methodName, function(self: Instance, target: unknown, id: unknown)
		local player, itemId = Arguments.checkPlayer(target, methodName), Arguments.checkId(id, 2)
		Scheduler.after(PROMPT_SECONDS, self._server, function()
			local key = formatOwnershipKey(kind, player.UserId, itemId)
			local wasPurchased = not ownedItems[key]
			if player.Parent then
				ownedItems[key] = true
				Instances.fire(self, `{methodName}Finished`, player, itemId, wasPurchased)
			end
		end)
	end)
end

definePrompt("PromptGamePassPurchase", "gamePass")
definePrompt("PromptPurchase", "asset")
definePrompt("PromptBundlePurchase", "bundle")

local function createOwnershipQuery(kind: ItemKind): Defaults.Method
	return function(_: Instance, user: any, itemId: unknown): boolean
		local userId = if Arguments.isInstanceOf(user, "Player") then user.UserId else Arguments.checkId(user, 1)
		return ownedItems[formatOwnershipKey(kind, userId, Arguments.checkId(itemId, 2))] == true
	end
end

Defaults.defineMethod(CLASS_NAME, "UserOwnsGamePassAsync", createOwnershipQuery("gamePass"))
Defaults.defineAsyncPair(CLASS_NAME, "PlayerOwnsAsset", createOwnershipQuery("asset"))
Defaults.defineAsyncPair(CLASS_NAME, "PlayerOwnsBundle", createOwnershipQuery("bundle"))

Defaults.defineAsyncPair(CLASS_NAME, "GetProductInfo", function(_: Instance, id: unknown, infoType: unknown)
	local itemId = Arguments.checkId(id, 1)
	if infoType == Enum.InfoType.Product then
		recordProductId(itemId)
	end
	return {
		Name = `Item {itemId}`,
		Description = "",
		PriceInRobux = Receipts.PRICE_IN_ROBUX,
		IsForSale = true,
		AssetId = itemId,
		ProductId = itemId,
		TargetId = itemId,
		AssetTypeId = 0,
		IconImageAssetId = 0,
		Sales = 0,
		Created = "2025-01-01T00:00:00.000Z",
		Updated = "2025-01-01T00:00:00.000Z",
		Creator = { CreatorType = "User", CreatorTargetId = 1, Id = 1, Name = "Player1", HasVerifiedBadge = false },
	}
end)

Defaults.defineMethod(CLASS_NAME, "GetDeveloperProductsAsync", function()
	return createPages({}, 1, function() end, "StandardPages")
end)

Defaults.defineMethod(CLASS_NAME, "GetUserSubscriptionStatusAsync", function()
	return { IsSubscribed = false, IsRenewing = false }
end)

return Marketplace
