--!strict
-- A binary min-heap of timers, ordered by `time` and then by insertion.

export type Entry = { time: number, sequence: number }
export type TimerHeap<Timer> = { entries: { Timer & Entry }, lastSequence: number }

local TimerHeap = {}

function TimerHeap.push<Timer>(heap: TimerHeap<Timer>, timer: Timer & Entry)
	heap.lastSequence += 1
	timer.sequence = heap.lastSequence
	local entries, time = heap.entries, timer.time
	local index = #entries + 1
	while index > 1 do
		local parentIndex = index // 2
		local parent = entries[parentIndex]
		if parent.time <= time then
			break
		end
		entries[index] = parent
		index = parentIndex
	end
	entries[index] = timer
end

local function precedes(first: Entry, second: Entry): boolean
	return first.time < second.time or (first.time == second.time and first.sequence < second.sequence)
end

--- Removes and returns the earliest timer. `heap` must not be empty.
function TimerHeap.pop<Timer>(heap: TimerHeap<Timer>): Timer & Entry
	local entries = heap.entries
	local count = #entries - 1
	local first, last = entries[1], entries[count + 1]
	local index, childIndex = 1, 2
	while childIndex <= count do
		if childIndex < count and precedes(entries[childIndex + 1], entries[childIndex]) then
			childIndex += 1
		end
		local child = entries[childIndex]
		if precedes(last, child) then
			break
		end
		entries[index] = child
		index, childIndex = childIndex, childIndex * 2
	end
	entries[index] = last
	entries[count + 1] = nil
	return first
end

return TimerHeap
