--!strict
if require(script.Parent).isActive then
	require(script.Parent.CommandListener).start()
end
