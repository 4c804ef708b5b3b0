--!strict
-- RaycastParams, OverlapParams and CatalogSearchParams.
local Datatype = require("./Datatype")
local Fields = require("./Fields")

type FieldTable = { [string]: Datatype.Field }

local createArray, createEnum, createTyped = Fields.createArray, Fields.createEnum, Fields.createTyped

local function addToFilter(self: { FilterDescendantsInstances: { unknown } }, instances: any)
	local filter = self.FilterDescendantsInstances
	local additions = if Datatype.getTypeName(instances) == "table" then instances else { instances }
	self.FilterDescendantsInstances = table.move(additions, 1, #additions, #filter + 1, filter)
end

local function defineSpatialParams(typeName: string, fields: FieldTable)
	fields.FilterDescendantsInstances = createArray({})
	fields.ExcludeInstances, fields.IncludeInstances = createArray(nil), createArray(nil)
	fields.FilterType = createEnum("RaycastFilterType", "Exclude")
	fields.CollisionGroup = createTyped("string", "Default")
	fields.RespectCanCollide, fields.BruteForceAllSlow = createTyped("boolean", false), createTyped("boolean", false)
	return table.freeze({ new = Datatype.defineMutable(typeName, fields, { methods = { AddToFilter = addToFilter } }) })
end

local catalogFields: FieldTable = {
	SearchKeyword = createTyped("string", ""),
	MinPrice = createTyped("number", 0),
	MaxPrice = createTyped("number", 2 ^ 31 - 1),
	SortType = createEnum("CatalogSortType", "Relevance"),
	SortAggregation = createEnum("CatalogSortAggregation", "AllTime"),
	CategoryFilter = createEnum("CatalogCategoryFilter", "None"),
	SalesTypeFilter = createEnum("SalesTypeFilter", "All"),
	BundleTypes = createArray({}),
	AssetTypes = createArray({}),
	IncludeOffSale = createTyped("boolean", false),
	CreatorName = createTyped("string", ""),
	CreatorType = createEnum("CreatorTypeFilter", "All"),
	CreatorId = createTyped("number", 0),
	Limit = createTyped("number", 30),
}

return {
	RaycastParams = defineSpatialParams("RaycastParams", { IgnoreWater = createTyped("boolean", false) }),
	OverlapParams = defineSpatialParams(
		"OverlapParams",
		{ MaxParts = createTyped("number", 0), Tolerance = createTyped("number", 0) }
	),
	CatalogSearchParams = table.freeze({ new = Datatype.defineMutable("CatalogSearchParams", catalogFields, {}) }),
}
