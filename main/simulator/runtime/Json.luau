--!strict
-- JSON as HttpService reads and writes it, and the copies of values that the stores keep.
local Decoder = require("./json/Decoder")
local Encoder = require("./json/Encoder")
local StoredValue = require("./json/StoredValue")

return table.freeze({
	encode = Encoder.encode,
	decode = Decoder.decode,
	store = StoredValue.serialize,
	load = StoredValue.deserialize,
})
