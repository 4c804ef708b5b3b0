--!strict
-- The requests that Luau can send to the host. host/protocol.ts declares the other side.

export type ProblemKind =
	"notSimulated"
	| "missingCode"
	| "invalidStubs"
	| "syntaxError"
	| "endlessLoop"
	| "heapFull"
	| "couldNotStart"
	| "neverFinished"
	| "vmStopped"
export type SubstituteKind = "default" | "placeholder"
export type OutputLevel = "print" | "warn" | "error"

type Primitive = string | number | boolean | nil

-- The module loader supplies `host` and `setTableFlag` as locals. Each request has its own result type.
-- selene: allow(undefined_variable)
local request = host :: (name: string, ...Primitive) -> any
-- selene: allow(undefined_variable)
local setFlag = setTableFlag :: (target: {}, flag: "safe" | "writable") -> ()

local Host = {}

--- Enables the VM's fast paths for functions that run in `environment`, until `getfenv` or `setfenv` touches it.
function Host.markEnvironmentSafe(environment: {})
	setFlag(environment, "safe")
end

--- Reverses `table.freeze`.
function Host.unfreezeTable(target: {})
	setFlag(target, "writable")
end

--- Returns JSON: an array of Project.Node.
function Host.getChildren(nodeId: number): string
	return request("children", nodeId)
end

--- Returns JSON: an array of node ids.
function Host.getPath(nodeId: number): string
	return request("path", nodeId)
end

--- Returns JSON: an array of paths.
function Host.findTaggedPaths(tag: string): string
	return request("taggedPaths", tag)
end

--- Returns JSON: an array of paths.
function Host.findScriptPaths(): string
	return request("scriptPaths")
end

--- Returns the wrapped script's chunk, or a syntax error's message. Throws if it exceeds a limit of the compiler.
function Host.compileScript(nodeId: number): unknown
	return request("compile", nodeId)
end

--- Like `compileScript`, for the source as written.
function Host.checkScript(nodeId: number): unknown
	return request("check", nodeId)
end

--- Returns `message`, starting with the script's name. During a drill it aborts the run instead.
function Host.reportSyntaxError(nodeId: number, message: string): string
	return request("syntaxError", nodeId, message)
end

function Host.normalizeText(text: string, form: "NFC" | "NFD"): string
	return request("normalize", text, form)
end

--- Returns JSON: the byte length of each grapheme cluster of `text`.
function Host.measureGraphemes(text: string): string
	return request("graphemes", text)
end

--- Tells the watchdog that threads are still being scheduled. It costs a tenth of a request.
function Host.reportProgress()
	print()
end

function Host.getLoopTimeoutCount(): number
	return request("loopTimeoutCount")
end

--- Does not return, even inside a pcall.
function Host.reportEndlessLoop(loopId: number)
	request("endlessLoop", loopId)
end

--- During a workload this does not return, even inside a pcall.
function Host.reportProblem(kind: ProblemKind, name: string, script: string?, line: number?)
	request("problem", kind, name, script, line)
end

function Host.reportUncaughtError(text: string, script: string?, line: number?)
	request("uncaught", text, script, line)
end

function Host.reportStub(name: string)
	request("stub", name)
end

function Host.reportSubstitute(kind: SubstituteKind, name: string)
	request("substitute", kind, name)
end

function Host.writeOutput(serverName: string, time: number, level: OutputLevel, text: string)
	request("output", serverName, time, level, text)
end

--- `lines` must end in a newline, so that it reaches the host in one piece.
function Host.writeTrace(lines: string)
	print(lines)
end

function Host.writeRecord(json: string)
	request("record", json)
end

function Host.sendHttpRequest(id: number, json: string)
	request("http", id, json)
end

return Host
