--!strict
-- Developer product receipts. An unresolved receipt is delivered at each purchase and each join of its user.
local Enum = require("../runtime/Enums").Enum
local Instances = require("../runtime/Instances")
local PlayerList = require("./PlayerList")
local Prng = require("../runtime/Prng")
local Scheduler = require("../runtime/Scheduler")
local Signals = require("../runtime/Signal")
local Simulation = require("../runtime/Simulation")
local Types = require("../runtime/Types")

export type Receipt = {
	purchaseId: string,
	userId: number,
	productId: number,
	placeId: number,
	isResolved: boolean,
	deliveryCount: number,
	--- How many deliveries returned PurchaseGranted or Processed.
	grantCount: number,
}
export type Handler = (receiptInfo: { [string]: unknown }) -> unknown

type Binding = { handler: Handler, productIds: { number }?, connection: Types.Connection }
type ServiceState = {
	bindings: { Binding },
	--- Receipts of joined users that wait for the server's first handler.
	heldReceipts: { Receipt },
}

--- How long after a join a starting server has to set its handler before the user's receipts are acknowledged.
local HANDLER_GRACE_SECONDS = 30

local Receipts = { PRICE_IN_ROBUX = 10 }
local receipts: { Receipt } = {}
local orderPrng: Prng.Prng? = nil

local getServiceState = Instances.createStateAccessor(function(): ServiceState
	return { bindings = {}, heldReceipts = {} }
end)

local function getService(server: Types.Server): Types.Instance
	return Instances.getService(server, "MarketplaceService")
end

--- A binding that lists `productId` takes precedence over one with no filter.
local function findBoundHandler(server: Types.Server, productId: number): Handler?
	local catchAllHandler: Handler? = nil
	for _, binding in getServiceState(getService(server)).bindings do
		if not binding.connection.Connected then
			continue
		elseif binding.productIds == nil then
			catchAllHandler = binding.handler
		elseif table.find(binding.productIds, productId) then
			return binding.handler
		end
	end
	return catchAllHandler
end

local function recordGrant(receipt: Receipt)
	receipt.grantCount += 1
	-- Roblox may fail to record a grant. The behavior applies to the first grant of each receipt.
	if receipt.grantCount > 1 or not Simulation.pickBehavior("receiptRedelivery", { true, false }) then
		receipt.isResolved = true
	end
end

--- Starts the handler of `receipt` in a new thread. Returns false if `server` has no handler for it.
local function startHandler(server: Types.Server, receipt: Receipt): boolean
	local boundHandler = findBoundHandler(server, receipt.productId)
	local handler: Handler? = boundHandler or Instances.getStoredProperty(getService(server), "ProcessReceipt")
	if handler == nil then
		return false
	end
	receipt.deliveryCount += 1
	Scheduler.spawn(server, function()
		local decision = handler({
			PurchaseId = receipt.purchaseId,
			PlayerId = receipt.userId,
			ProductId = receipt.productId,
			PlaceIdWherePurchased = receipt.placeId,
			CurrencySpent = Receipts.PRICE_IN_ROBUX,
			CurrencyType = Enum.CurrencyType.Robux,
			ProductPurchaseChannel = Enum.ProductPurchaseChannel.InExperience,
			ReceiptType = if boundHandler then Enum.ReceiptType.DeveloperProduct else nil,
		})
		local grantedDecision = if boundHandler
			then Enum.ReceiptDecision.Processed
			else Enum.ProductPurchaseDecision.PurchaseGranted
		if decision == grantedDecision and not server.stopped then
			recordGrant(receipt)
		end
	end)
	return true
end

local function isDeliverable(server: Types.Server, receipt: Receipt): boolean
	return not receipt.isResolved and PlayerList.find(server, receipt.userId) ~= nil
end

--- The receipts of `userId` that can be delivered on `server`, in an order that the seed chooses.
local function listDeliverable(server: Types.Server, userId: number): { Receipt }
	local deliverable = {}
	for _, receipt in receipts do
		if receipt.userId == userId and isDeliverable(server, receipt) then
			local prng = orderPrng or Prng.new(Simulation.settings.seed, "receipt order")
			orderPrng = prng
			table.insert(deliverable, Prng.integer(prng, 1, #deliverable + 1), receipt)
		end
	end
	return deliverable
end

--- Delivers the unresolved receipts of `userId`. One that has no handler is acknowledged.
function Receipts.deliver(server: Types.Server, userId: number)
	for _, receipt in listDeliverable(server, userId) do
		if not startHandler(server, receipt) then
			receipt.isResolved = true
		end
	end
end

local function deliverHeldReceipts(service: Types.Instance)
	local server, heldReceipts = service._server, getServiceState(service).heldReceipts
	if #heldReceipts == 0 then
		return
	end
	Scheduler.after(0, server, function()
		for index = #heldReceipts, 1, -1 do
			local receipt = heldReceipts[index]
			if not isDeliverable(server, receipt) or startHandler(server, receipt) then
				table.remove(heldReceipts, index)
			end
		end
	end)
end

local function holdReceipt(server: Types.Server, receipt: Receipt)
	local heldReceipts = getServiceState(getService(server)).heldReceipts
	if table.find(heldReceipts, receipt) then
		return
	end
	table.insert(heldReceipts, receipt)
	Scheduler.after(HANDLER_GRACE_SECONDS, server, function()
		local index = table.find(heldReceipts, receipt)
		if index then
			table.remove(heldReceipts, index)
			receipt.isResolved = receipt.isResolved or isDeliverable(server, receipt)
		end
	end)
end

--- Delivers the unresolved receipts of `userId`. One that has no handler is held for HANDLER_GRACE_SECONDS.
function Receipts.deliverAtJoin(server: Types.Server, userId: number)
	for _, receipt in listDeliverable(server, userId) do
		if not startHandler(server, receipt) then
			holdReceipt(server, receipt)
		end
	end
end

--- Records a purchase without delivering it, and returns its purchase id.
function Receipts.create(server: Types.Server, userId: number, productId: number): string
	local purchaseId = server:newGuid()
	table.insert(receipts, {
		purchaseId = purchaseId,
		userId = userId,
		productId = productId,
		placeId = server.game.PlaceId,
		isResolved = false,
		deliveryCount = 0,
		grantCount = 0,
	})
	return purchaseId
end

function Receipts.purchase(server: Types.Server, userId: number, productId: number): string
	local purchaseId = Receipts.create(server, userId, productId)
	Receipts.deliver(server, userId)
	return purchaseId
end

--- Delivers a receipt even if it is resolved. Returns false unless `server` has its user and a handler.
function Receipts.redeliver(server: Types.Server, purchaseId: string): boolean
	for _, receipt in receipts do
		if receipt.purchaseId == purchaseId then
			return PlayerList.find(server, receipt.userId) ~= nil and startHandler(server, receipt)
		end
	end
	return false
end

function Receipts.bindHandler(server: Types.Server, handler: Handler, productIds: { number }?): Types.Connection
	local service, connection = getService(server), Signals.new(server):Connect(handler :: any)
	table.insert(
		getServiceState(service).bindings,
		{ handler = handler, productIds = productIds, connection = connection }
	)
	deliverHeldReceipts(service)
	return connection
end

function Receipts.hasHandler(server: Types.Server): boolean
	local service = getService(server)
	for _, binding in getServiceState(service).bindings do
		if binding.connection.Connected then
			return true
		end
	end
	return Instances.getStoredProperty(service, "ProcessReceipt") ~= nil
end

--- Every receipt in purchase order. The records are live, and must not be modified.
function Receipts.list(): { Receipt }
	return table.clone(receipts)
end

Instances.defineProperty("MarketplaceService", "ProcessReceipt", { changed = deliverHeldReceipts })

return Receipts
