--!strict
-- The proleptic Gregorian calendar in UTC, and DateTime's format tokens for the locale en-us.

export type TimeFields = {
	Year: number,
	Month: number,
	Day: number,
	Hour: number,
	Minute: number,
	Second: number,
	Millisecond: number,
}

local DAY_MILLIS = 86_400_000
local MONTH_NAMES =
	string.split("January February March April May June July August September October November December", " ")
local WEEKDAY_NAMES = string.split("Sunday Monday Tuesday Wednesday Thursday Friday Saturday", " ")
local COMPOSITE_TOKENS: { [string]: string } = {
	LT = "h:mm A",
	LTS = "h:mm:ss A",
	L = "MM/DD/YYYY",
	l = "M/D/YYYY",
	LL = "MMMM D, YYYY",
	ll = "MMM D, YYYY",
	LLL = "MMMM D, YYYY h:mm A",
	lll = "MMM D, YYYY h:mm A",
	LLLL = "dddd, MMMM D, YYYY h:mm A",
	llll = "ddd, MMM D, YYYY h:mm A",
}
local MAX_TOKEN_LENGTH = 4

local Calendar = {}

--- Returns the days from 1970-01-01 to the first day of `month`, which may be outside 1 to 12.
local function countDays(year: number, month: number): number
	-- Years start in March here, so that the leap day is the last day of a year.
	local marchYear, marchMonth = year + (month - 3) // 12, (month - 3) % 12
	local leapDayCount = marchYear // 4 - marchYear // 100 + marchYear // 400
	return marchYear * 365 + leapDayCount + (153 * marchMonth + 2) // 5 - 719_468
end

function Calendar.getMonthLength(year: number, month: number): number
	return countDays(year, month + 1) - countDays(year, month)
end

function Calendar.toMillis(fields: TimeFields): number
	local seconds = fields.Hour * 3600 + fields.Minute * 60 + fields.Second
	return (countDays(fields.Year, fields.Month) + fields.Day - 1) * DAY_MILLIS + seconds * 1000 + fields.Millisecond
end

function Calendar.toFields(millis: number): TimeFields
	local dayCount = millis // DAY_MILLIS
	-- Starts at a month that is not before the date.
	local monthsSince1970 = dayCount // (365.2425 / 12) + 1
	while countDays(1970, monthsSince1970 + 1) > dayCount do
		monthsSince1970 -= 1
	end
	return {
		Year = 1970 + monthsSince1970 // 12,
		Month = monthsSince1970 % 12 + 1,
		Day = dayCount - countDays(1970, monthsSince1970 + 1) + 1,
		Hour = millis // 3_600_000 % 24,
		Minute = millis // 60_000 % 60,
		Second = millis // 1000 % 60,
		Millisecond = millis % 1000,
	}
end

local function computeTokens(millis: number): { [string]: string }
	local fields, dayCount = Calendar.toFields(millis), millis // DAY_MILLIS
	local weekday, dayOfYear = (dayCount + 4) % 7, dayCount - countDays(fields.Year, 1) + 1
	local monthName, weekdayName = MONTH_NAMES[fields.Month], WEEKDAY_NAMES[weekday + 1]
	local fraction = string.format("%03d", fields.Millisecond)
	local tokens = {
		YY = string.format("%02d", fields.Year % 100),
		YYYY = string.format("%04d", fields.Year),
		MMM = string.sub(monthName, 1, 3),
		MMMM = monthName,
		DDD = tostring(dayOfYear),
		DDDD = string.format("%03d", dayOfYear),
		d = tostring(weekday),
		dd = string.sub(weekdayName, 1, 2),
		ddd = string.sub(weekdayName, 1, 3),
		dddd = weekdayName,
		S = string.sub(fraction, 1, 1),
		SS = string.sub(fraction, 1, 2),
		SSS = fraction,
		A = if fields.Hour < 12 then "AM" else "PM",
		a = if fields.Hour < 12 then "am" else "pm",
	} :: { [string]: string }
	local hourOfHalfDay = (fields.Hour + 11) % 12 + 1
	local numbers: { [string]: number } =
		{ M = fields.Month, D = fields.Day, H = fields.Hour, h = hourOfHalfDay, m = fields.Minute, s = fields.Second }
	for letter, value in numbers do
		tokens[letter], tokens[letter .. letter] = tostring(value), string.format("%02d", value)
	end
	return tokens
end

local function expandTokens(format: string, tokens: { [string]: string }): string
	local parts, index = {}, 1
	while index <= #format do
		local literal = string.match(format, "^%[(.-)%]", index)
		local text, length = literal or string.sub(format, index, index), if literal then #literal + 2 else 1
		for tokenLength = MAX_TOKEN_LENGTH, 1, -1 do
			local token = string.sub(format, index, index + tokenLength - 1)
			if tokens[token] or COMPOSITE_TOKENS[token] then
				text, length = tokens[token] or expandTokens(COMPOSITE_TOKENS[token], tokens), #token
				break
			end
		end
		table.insert(parts, text)
		index += length
	end
	return table.concat(parts)
end

--- Text in square brackets is literal.
function Calendar.formatTime(millis: number, format: string): string
	return expandTokens(format, computeTokens(millis))
end

return Calendar
