--!strict
-- Runs the callback of an UpdateAsync call, which must not yield.

export type Transform = (...any) -> ...any

--- Returns true and the first three results, or false, the error and the thread that raised it.
return function(transform: Transform, ...: unknown): (boolean, unknown, unknown, unknown)
	local thread = coroutine.create(transform)
	local ok, first, second, third = coroutine.resume(thread, ...)
	if not ok then
		return false, first, thread, nil
	elseif coroutine.status(thread) ~= "dead" then
		coroutine.close(thread)
		return false, "Callbacks cannot yield", nil, nil
	end
	return true, first, second, third
end
