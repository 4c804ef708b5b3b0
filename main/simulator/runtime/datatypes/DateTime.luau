--!strict
-- DateTime on the virtual clock. Local time is UTC, as on Roblox's servers.
local Arguments = require("./Arguments")
local Calendar = require("./Calendar")
local Clock = require("./Clock")
local Datatype = require("./Datatype")
local Simulation = require("../Simulation")

export type DateTime = { UnixTimestamp: number, UnixTimestampMillis: number }

--- From the start of the year 1400 to the end of 9999.
local MIN_MILLIS, MAX_MILLIS = -17_987_443_200_000, 253_402_300_799_999

local methods, metamethods = {}, {}
local createValue = Datatype.define("DateTime", { methods = methods, metamethods = metamethods })

local function isInRange(millis: number): boolean
	return millis >= MIN_MILLIS and millis <= MAX_MILLIS
end

local DateTime = {}

function DateTime.fromUnixTimestampMillis(timestamp: number): DateTime
	local millis = Arguments.checkNumber(timestamp, 1) // 1
	if not isInRange(millis) then
		Datatype.throwError(`UnixTimestampMillis should be between {MIN_MILLIS} and {MAX_MILLIS}`)
	end
	return createValue({ UnixTimestampMillis = millis, UnixTimestamp = millis // 1000 })
end

function DateTime.fromUnixTimestamp(timestamp: number): DateTime
	return DateTime.fromUnixTimestampMillis(Arguments.checkNumber(timestamp, 1) * 1000)
end

function DateTime.now(): DateTime
	return DateTime.fromUnixTimestampMillis(Clock.getUnixTime() * 1000)
end

local function readTimeFields(...: unknown): Calendar.TimeFields
	local values = { ... }
	local function readField(position: number, default: number): number
		return Arguments.checkNumber(values[position], position, default) // 1
	end
	return {
		Year = readField(1, 1970),
		Month = readField(2, 1),
		Day = readField(3, 1),
		Hour = readField(4, 0),
		Minute = readField(5, 0),
		Second = readField(6, 0),
		Millisecond = readField(7, 0),
	}
end

local function isValidDate(fields: Calendar.TimeFields): boolean
	return fields.Month >= 1
		and fields.Month <= 12
		and fields.Day >= 1
		and fields.Day <= Calendar.getMonthLength(fields.Year, fields.Month)
end

--- An invalid date throws. A time unit outside its range carries into the next unit.
function DateTime.fromUniversalTime(...: number?): DateTime
	local fields = readTimeFields(...)
	if not isValidDate(fields) then
		Datatype.throwError(`{fields.Year}-{fields.Month}-{fields.Day} is not a valid date`)
	end
	return DateTime.fromUnixTimestampMillis(Calendar.toMillis(fields))
end

DateTime.fromLocalTime = DateTime.fromUniversalTime

--- Returns the offset from UTC in milliseconds, or nil if `zone` is malformed.
local function parseZone(zone: string): number?
	if zone == "" or zone == "Z" then
		return 0
	end
	local sign, hours, minutes = string.match(zone, "^([+-])([01]%d):?([0-5]%d)$")
	return if sign
		then ((tonumber(hours) :: number) * 60 + (tonumber(minutes) :: number)) * (if sign == "-"
			then -60_000
			else 60_000)
		else nil
end

--- Returns nil if `isoDate` is malformed.
function DateTime.fromIsoDate(isoDate: string): DateTime?
	local year, month, day, timeText =
		string.match(Arguments.checkString(isoDate, 1), "^(%d%d%d%d)%-(%d%d)%-(%d%d)(.*)$")
	local hour, minute, second, suffix =
		string.match(if timeText == "" then "T00:00:00" else timeText or "", "^T(%d%d):(%d%d):(%d%d)(.*)$")
	if suffix == nil then
		return nil
	end
	local fraction, zone = string.match(suffix, "^%.(%d+)(.*)$")
	local fields = readTimeFields(year, month, day, hour, minute, second, string.sub(`{fraction or ""}000`, 1, 3))
	local offset = parseZone(zone or suffix)
	if offset == nil or not isValidDate(fields) or fields.Hour > 23 or fields.Minute > 59 or fields.Second > 60 then
		return nil
	end
	local millis = Calendar.toMillis(fields) - offset
	return if isInRange(millis) then DateTime.fromUnixTimestampMillis(millis) else nil
end

function methods.ToUniversalTime(self: DateTime): Calendar.TimeFields
	return Calendar.toFields(self.UnixTimestampMillis)
end

function methods.ToIsoDate(self: DateTime): string
	local time = Calendar.toFields(self.UnixTimestampMillis)
	return string.format(
		"%04d-%02d-%02dT%02d:%02d:%02dZ",
		time.Year,
		time.Month,
		time.Day,
		time.Hour,
		time.Minute,
		time.Second
	)
end

function methods.FormatUniversalTime(self: DateTime, format: string, locale: string): string
	if string.lower(Arguments.checkString(locale, 3)) ~= "en-us" then
		Simulation.reportSubstitute("default", `DateTime locale {locale}`)
	end
	return Calendar.formatTime(self.UnixTimestampMillis, Arguments.checkString(format, 2))
end

methods.ToLocalTime, methods.FormatLocalTime = methods.ToUniversalTime, methods.FormatUniversalTime

function metamethods.__tostring(self: DateTime): string
	return string.format("%d", self.UnixTimestampMillis)
end

return table.freeze(DateTime)
