import { defineMessage, type Language, type Message } from '../../../test-plans/common/language'
import { studio } from '../../locales/studio'

const requireProbe = 'local Storeproof = require(game:GetService("ServerScriptService").Storeproof)'

export const servicesLuau = `${requireProbe}
local DataStoreService = Storeproof.DataStoreService
local MemoryStoreService = Storeproof.MemoryStoreService`

const { adapterComments } = studio

const buildAdapterSource = (language: Language): string => `${requireProbe}
local Shop = require(game:GetService("ServerScriptService").Shop)

return Storeproof.adapter({
	-- ${adapterComments.submit[language]}
	submit = function(job)
		if Shop.grant(job.id, job.userId, job.amount) then
			Storeproof.acknowledge(job.id)
		end
	end,
	-- ${adapterComments.source[language]}
	source = function(userId)
		return "Wallets_v1", \`player_{userId}\`
	end,
	-- ${adapterComments.effect[language]}
	effect = function(saved)
		return saved.coins
	end,
	-- ${adapterComments.shown[language]}
	shown = function(userId)
		return Shop.balance(userId)
	end,
})`

export const adapterLuau: Message = defineMessage(buildAdapterSource('en'), buildAdapterSource('ko'))
