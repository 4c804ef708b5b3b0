--!strict
-- The app writes this module. With no test experience listed, the probe does nothing.
return {
	testExperienceIds = {} :: { number },
	port = 0,
	alwaysPrint = false,
}
