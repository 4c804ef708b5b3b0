--!strict
-- Loads every module that registers Roblox classes.

require("./BadgeService")
require("./Bindables")
require("./DataStoreService")
require("./Debris")
require("./InsertService")
require("./Interactions")
require("./LogService")
require("./MarketplaceService")
require("./MemoryStoreService")
require("./MessagingService")
require("./PathfindingService")
require("./PhysicsService")
require("./Playback")
require("./Players")
require("./Remotes")
require("./RunService")
require("./TeleportService")
require("./TextService")
require("./TweenService")
require("./UserServices")

return true
