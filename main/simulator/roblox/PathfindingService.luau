--!strict
-- Every path is a straight line with two waypoints.
local Datatypes = require("../runtime/Datatypes")
local Defaults = require("./Defaults")
local Enum = require("../runtime/Enums").Enum
local Instances = require("../runtime/Instances")
local Types = require("../runtime/Types")

type Instance = Types.Instance

local getWaypoints = Instances.createStateAccessor(function(): { unknown }
	return {}
end)

local function createPath(self: Instance): Instance
	local path = Instances.new(self._server, "Path")
	path.Status = Enum.PathStatus.NoPath
	return path
end

local function computePath(path: Instance, start: unknown, finish: unknown)
	local waypoints = getWaypoints(path)
	waypoints[1] = Datatypes.globals.PathWaypoint.new(start, Enum.PathWaypointAction.Walk)
	waypoints[2] = Datatypes.globals.PathWaypoint.new(finish, Enum.PathWaypointAction.Walk)
	path.Status = Enum.PathStatus.Success
end

Defaults.defineMethod("PathfindingService", "CreatePath", createPath)
Defaults.defineMethod("PathfindingService", "FindPathAsync", function(self: Instance, start: unknown, finish: unknown)
	local path = createPath(self)
	computePath(path, start, finish)
	return path
end)
Defaults.defineMethod("Path", "ComputeAsync", computePath)
Defaults.defineMethod("Path", "CheckOcclusionAsync", Defaults.createConstant(-1))
Defaults.defineMethod("Path", "GetWaypoints", function(path: Instance): { unknown }
	return table.clone(getWaypoints(path))
end)

return true
