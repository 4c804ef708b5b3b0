--!strict
-- Pages over a list that was read at the first request.
local Class = require("../runtime/Class")

export type Pages = {
	IsFinished: boolean,
	Cursor: string?,
	_items: { unknown },
	_firstIndex: number,
	_pageSize: number,
	_requestPage: () -> (),
	_cursors: { string } | false,
}

local function updatePosition(pages: Pages)
	local lastIndex = pages._firstIndex + pages._pageSize - 1
	pages.IsFinished = lastIndex >= #pages._items
	local cursors = pages._cursors
	if cursors then
		pages.Cursor = if pages.IsFinished then "" else cursors[lastIndex]
	end
end

local function getCurrentPage(self: Pages): { unknown }
	local lastIndex = math.min(#self._items, self._firstIndex + self._pageSize - 1)
	return table.move(self._items, self._firstIndex, lastIndex, 1, {})
end

local function advanceToNextPage(self: Pages)
	if self.IsFinished then
		error("No pages to advance to", 0)
	end
	self._requestPage()
	self._firstIndex += self._pageSize
	updatePosition(self)
end

local constructors: { [string]: (Pages) -> Pages } = {}

--- `requestPage` simulates the request for each later page. `cursors` has the cursor that follows each item.
return function(
	items: { any },
	pageSize: number,
	requestPage: () -> (),
	className: string?,
	cursors: { string }?
): Pages
	local name = className or "Pages"
	if constructors[name] == nil then
		local methods, construct = Class.new(name)
		methods.GetCurrentPage, methods.AdvanceToNextPageAsync = getCurrentPage, advanceToNextPage
		constructors[name] = construct
	end
	local pages: Pages = {
		IsFinished = false,
		_items = items,
		_firstIndex = 1,
		_pageSize = pageSize,
		_requestPage = requestPage,
		_cursors = cursors or false,
	}
	updatePosition(pages)
	return constructors[name](pages)
end
