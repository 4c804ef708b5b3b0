--!strict
-- Roblox's documented limits, in seconds and characters.
return { bindToClose = 30, defaultInvisibility = 30, nameLength = 50, throttleQueue = 30 }
