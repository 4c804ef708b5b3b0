--!strict
-- The drill that this server is running, and its trace. docs/trace-format.md lists the events.

local Text = require(script.Parent.Text)
local Types = require(script.Parent.Types)

local Trace = { current = nil :: Types.DrillRun? }

-- `fields` and `moreFields` are JSON members, each with a leading comma.
function Trace.emit(run: Types.DrillRun, event: string, fields: string?, moreFields: string?)
	if Trace.current == run then
		local localState = run.localState
		local sequence = localState.last + 1
		localState.last = sequence
		local milliseconds = math.round((os.clock() - run.startedAt) * 1000)
		run.transport.write(
			`{run.linePrefix}{sequence},"ms":{milliseconds},"e":"{event}"{fields or ""}{moreFields or ""}}`
		)
	end
end

-- Emits the `call` event of a call that took from `startedAt` until now. One interpolation builds the whole line.
function Trace.emitCall(run: Types.DrillRun, call: Types.StoreCall, startedAt: number, owner: string, details: string)
	if Trace.current == run then
		local localState = run.localState
		local sequence = localState.last + 1
		localState.last = sequence
		local now = os.clock()
		local milliseconds, took = math.round((now - run.startedAt) * 1000), math.round((now - startedAt) * 1000)
		run.transport.write(
			`{run.linePrefix}{sequence},"ms":{milliseconds},"e":"call"{call.target.fields},"op":"{call.op}","took":{took}{owner}{details}}`
		)
	end
end

-- Emits an event that shows the game is still processing the drill's jobs.
function Trace.emitActivity(run: Types.DrillRun, event: string, fields: string)
	run.localState.activity += 1
	Trace.emit(run, event, fields)
end

-- A closing server can terminate at any time, so the game continues only after its last event is flushed.
function Trace.flushIfClosing(run: Types.DrillRun)
	local flush = run.closing and run.transport.flush
	if flush and coroutine.isyieldable() then
		flush()
	end
end

function Trace.emitFault(run: Types.DrillRun, name: string, player: Types.DrillPlayer?)
	Trace.emit(run, "fault", `,"fault":"{name}"{if player then player.fields else ""}`)
end

function Trace.emitError(run: Types.DrillRun, part: string, thrown: any)
	Trace.emit(run, "threw", `,"part":"{part}","text":{Text.quote(tostring(thrown), 240)}`)
end

function Trace.setPhase(run: Types.DrillRun, phase: Types.Phase)
	run.localState.phase = phase
	run.transport.publishState(run.localState)
end

return Trace
