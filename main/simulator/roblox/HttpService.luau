--!strict
-- A rehearsal refuses HTTP requests. Only a host that sets `experience.http` answers them, as Storeproof's tests do.
local Arguments = require("../runtime/datatypes/Arguments")
local Budget = require("./Budget")
local Host = require("../runtime/Host")
local Instances = require("../runtime/Instances")
local Json = require("../runtime/Json")
local Scheduler = require("../runtime/Scheduler")
local Simulation = require("../runtime/Simulation")
local Types = require("../runtime/Types")

type Headers = { [string]: string }
type Request = { Url: string, Method: string?, Headers: Headers?, Body: string? }
type Response = { Success: boolean, StatusCode: number, StatusMessage: string, Headers: Headers, Body: string }

local RESPONSE_DELAY_SECONDS = 0.02

local Service = Instances.define("HttpService")
local pendingRequests: { [number]: { server: Types.Server, thread: thread } } = {}
local requestCount = 0

local getBudget = Instances.createStateAccessor(function(): Budget.Budget
	return Budget.new({ base = Simulation.limits.http.requestsPerMinute, perUser = 0 })
end)

Instances.defineProperty("HttpService", "HttpEnabled", {
	get = function(): boolean
		return Simulation.experience.http
	end,
})

local function checkString(value: unknown): string
	if value == nil then
		error("Argument 1 missing or nil", 0)
	end
	return Arguments.checkString(value, 1)
end

function Service.JSONEncode(_: Types.Instance, value: unknown): string
	return Json.encode(value)
end

function Service.JSONDecode(_: Types.Instance, text: unknown): unknown
	return Json.decode(checkString(text))
end

function Service.GenerateGUID(self: Types.Instance, wrapInBraces: boolean?): string
	local guid = string.upper(self._server:newGuid())
	return if wrapInBraces == false then guid else "{" .. guid .. "}"
end

local function percentEncode(character: string): string
	return string.format("%%%02X", string.byte(character))
end

function Service.UrlEncode(_: Types.Instance, text: unknown): string
	return (string.gsub(checkString(text), "[^%w_-]", percentEncode))
end

--- A rehearsal has no secrets, like a Studio session without local ones.
function Service.GetSecret(_: Types.Instance, key: unknown): never
	error(`Can't find secret with given key {checkString(key)}`, 0)
end

function Service.RequestAsync(self: Types.Instance, request: Request): Response
	if not Simulation.experience.http then
		error("HTTP requests are not enabled. Enable via Experience Settings", 0)
	elseif not Budget.trySpend(getBudget(self), 0, 1) then
		error("Number of requests exceeded limit", 0)
	end
	requestCount += 1
	pendingRequests[requestCount] = { server = self._server, thread = coroutine.running() }
	Host.sendHttpRequest(requestCount, Json.encode(request))
	-- Virtual time does not advance until the host has the response.
	Scheduler.paused = true
	local responseJson: string? = coroutine.yield()
	return if responseJson then Json.decode(responseJson) else error("HttpError: ConnectFail", 0)
end

local function getBody(response: Response): string
	return if response.Success then response.Body else error(`HTTP {response.StatusCode} ({response.StatusMessage})`, 0)
end

function Service.GetAsync(self: Types.Instance, url: string, _noCache: boolean?, headers: Headers?): string
	return getBody(Service.RequestAsync(self, { Url = url, Method = "GET", Headers = headers }))
end

function Service.PostAsync(
	self: Types.Instance,
	url: string,
	body: string,
	_contentType: unknown,
	_compress: boolean?,
	headers: Headers?
): string
	return getBody(Service.RequestAsync(self, { Url = url, Method = "POST", Body = body, Headers = headers }))
end

local HttpService = {}

--- Resumes the thread that sent the request `requestId`. A nil `responseJson` means that the connection failed.
function HttpService.respond(requestId: number, responseJson: string?)
	local request = pendingRequests[requestId]
	pendingRequests[requestId] = nil
	Scheduler.after(RESPONSE_DELAY_SECONDS, request.server, request.thread, table.pack(responseJson :: unknown))
end

return HttpService
