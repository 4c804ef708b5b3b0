import { expect, test } from 'vitest'
import { getOutput, startGame } from './gameplay.testing'

const market = 'local Market = game:GetService("MarketplaceService");'
const grantingCallback = `Market.ProcessReceipt = function(receipt)
  print(receipt.ProductId) return Enum.ProductPurchaseDecision.PurchaseGranted end;`

async function rejoin(simulation: Awaited<ReturnType<typeof startGame>>) {
  await simulation.advance(5)
  simulation.leave('A', 5)
  await simulation.advance(1)
  simulation.join('A', 5)
  await simulation.advance(1)
}

test('a granted receipt is delivered once more on some seeds, and never a third time', async () => {
  const deliveryCounts = new Set<number>()
  for (let seed = 1; seed <= 8; seed++) {
    const source = `${market}${grantingCallback} Market:PromptProductPurchase(Players.PlayerAdded:Wait(), 7)`
    const simulation = await startGame(source, { seed })
    await rejoin(simulation)
    await rejoin(simulation)
    deliveryCounts.add(simulation.output().length)
  }
  expect(deliveryCounts).toEqual(new Set([1, 2]))
})

test('a purchase with no callback is acknowledged', async () => {
  const simulation = await startGame(`${market} Market:PromptProductPurchase(Players.PlayerAdded:Wait(), 7)
    task.wait(1) ${grantingCallback} print("set")`)
  await rejoin(simulation)
  expect(simulation.output()).toEqual(['set'])
})

test('an unresolved receipt waits for the callback of a server that is still starting', async () => {
  const simulation = await startGame(`${market} Market.ProcessReceipt = function() end
    Market:PromptProductPurchase(Players.PlayerAdded:Wait(), 7)`)
  await simulation.advance(1)
  simulation.leave('A', 5)
  simulation.startServer('B')
  simulation.join('B', 5)
  simulation.run('B', `${market} task.wait(3) ${grantingCallback}`)
  await simulation.advance(5)
  expect(simulation.output('B')).toEqual(['7'])
})

test('a filtered handler precedes a catch-all handler, which precedes ProcessReceipt', async () => {
  const output = await getOutput(`${market}
    local seen = {}
    local function createHandler(name, decision) return function(receipt)
      if not seen[receipt.PurchaseId] then seen[receipt.PurchaseId] = true print(name, receipt.ProductId) end
      return decision
    end end
    Market.ProcessReceipt = createHandler("callback", Enum.ProductPurchaseDecision.PurchaseGranted)
    local product, processed = Enum.ReceiptType.DeveloperProduct, Enum.ReceiptDecision.Processed
    local catchAll = Market:BindReceiptHandler(product, createHandler("catch-all", processed))
    Market:BindReceiptHandler(product, createHandler("filtered", processed), { 1 })
    for id = 1, 3 do
      if id == 3 then catchAll:Disconnect() end
      Market:PromptProductPurchase(player, id) task.wait(1)
    end`)
  expect(output).toEqual(['filtered 1', 'catch-all 2', 'callback 3'])
})

test('a game pass is owned once it is bought', async () => {
  const output = await getOutput(`${market} print(Market:UserOwnsGamePassAsync(5, 9))
    Market:PromptGamePassPurchase(player, 9) print(Market.PromptGamePassPurchaseFinished:Wait())
    print(Market:UserOwnsGamePassAsync(5, 9), Market:UserOwnsGamePassAsync(6, 9))`)
  expect(output).toEqual(['false', 'Player5 9 true', 'true false'])
})
