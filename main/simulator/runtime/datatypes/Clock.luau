--!strict
-- The `os` library on the virtual clock.
local Scheduler = require("../Scheduler")
local Simulation = require("../Simulation")

local formatDate, convertDate = os.date, os.time

local function getUnixTime(): number
	return Simulation.epoch + Scheduler.now
end

local virtualOs = { difftime = os.difftime }

function virtualOs.clock(): number
	return Scheduler.now + Simulation.server.clockOffset
end

function virtualOs.time(date: any): number
	return if date == nil then getUnixTime() // 1 else convertDate(date)
end

function virtualOs.date(format: string?, timestamp: number?): unknown
	return formatDate(format or "%c", timestamp or getUnixTime() // 1)
end

return { getUnixTime = getUnixTime, os = table.freeze(virtualOs) }
