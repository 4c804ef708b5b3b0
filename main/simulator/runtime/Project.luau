--!strict
-- The creator's project, fetched from the host on demand and shared by all servers.
local Host = require("./Host")
local Json = require("./Json")
local Types = require("./Types")

export type Node = Types.Node

--- Takes the simulated `typeof` and `type`, and returns a new closure of the script's body.
export type Chunk = (typeofFunction: (unknown) -> string, typeFunction: (unknown) -> string) -> () -> ...unknown

local Project = {}

local childrenById: { [number]: { Node } } = {}
--- The error message for a script that does not compile.
local chunksById: { [number]: Chunk | string } = {}
local importedGlobals = {}

function Project.children(id: number): { Node }
	local children = childrenById[id]
	if children == nil then
		children = Json.decode(Host.getChildren(id)) :: { Node }
		childrenById[id] = children
	end
	return children
end

--- Returns the node ids from a child of the DataModel down to `id`.
function Project.getPath(id: number): { number }
	return Json.decode(Host.getPath(id)) :: { number }
end

--- Returns the path of each node that has `tag`, in breadth-first order.
function Project.findTaggedPaths(tag: string): { { number } }
	return Json.decode(Host.findTaggedPaths(tag)) :: { { number } }
end

--- Returns the path of each Script, in depth-first order.
function Project.findScriptPaths(): { { number } }
	return Json.decode(Host.findScriptPaths()) :: { { number } }
end

--- The VM resolves a name such as `math.floor` in `globals` once, while it loads a script, even on a line that never
--- runs. So each value must be constant, equal on all servers, and free of metamethods.
function Project.setImportedGlobals(globals: {})
	importedGlobals = globals
end

--- Must run in its own thread, because the VM loads a chunk into the environment of the running thread.
local function compileScript(id: number): Chunk | string
	setfenv(0, importedGlobals)
	Host.markEnvironmentSafe(importedGlobals)
	local _, chunk = pcall(Host.compileScript, id)
	if type(chunk) == "function" then
		return chunk :: Chunk
	end
	local _, checked = pcall(Host.checkScript, id)
	return Host.reportSyntaxError(id, tostring(if type(checked) == "string" then checked else chunk))
end

--- Returns the error message if the script does not compile.
function Project.getChunk(id: number): Chunk | string
	if chunksById[id] == nil then
		chunksById[id] = coroutine.wrap(compileScript)(id)
	end
	return chunksById[id]
end

function Project.isCompiled(id: number): boolean
	return chunksById[id] ~= nil
end

return Project
