import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { availableParallelism, tmpdir } from 'node:os'
import path from 'node:path'
import { text } from 'node:stream/consumers'
import { cliPath } from '../support/cli'
import type { BenchmarkResult } from './result'

interface GameSize {
  moduleCount: number
  /** The approximate size of each player's record as JSON. */
  playerBytes: number
}

const usualSize: GameSize = { moduleCount: 200, playerBytes: 100_000 }
const largeSize: GameSize = { moduleCount: 2000, playerBytes: 1_000_000 }
const itemBytes = JSON.stringify({ id: 'item_10000', count: 1, level: 1, slot: 10_000 }).length + 1
const reportUsage = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))'

/** About 3 KB, the size of a typical module. Each requires another, so the dependencies form a binary tree. */
function generateModule(index: number): string {
  const functions = Array.from(
    { length: 12 },
    (_, number) => `
function Feature.computeScore${number}(items: { { count: number } }): number
	local score = Parent.weight * ${index + number}
	for slot, item in items do
		score += math.floor(item.count * ${number + 1} / slot) + #\`feature ${index} slot {slot}\`
	end
	return score
end`,
  )
  const parent = index === 0 ? '{ weight = 0 }' : `require(script.Parent.Feature${(index - 1) >> 1})`
  return `local Parent = ${parent}\nlocal Feature = { weight = Parent.weight + 1 }\n${functions.join('\n')}\nreturn Feature\n`
}

/** Writes rewards-safe, extended so that it loads `moduleCount` modules and keeps an inventory in each wallet. */
function generateGame(directory: string, { moduleCount, playerBytes }: GameSize): string {
  cpSync('test-plans/examples/rewards-safe', directory, { recursive: true })
  mkdirSync(path.join(directory, 'Features'))
  for (let index = 0; index < moduleCount; index++)
    writeFileSync(path.join(directory, `Features/Feature${index}.luau`), generateModule(index))

  const walletsFile = path.join(directory, 'Wallets.luau')
  const wallets = readFileSync(walletsFile, 'utf8')
  const newWallet = '{ coins = 0, paid = {} }'
  if (!wallets.includes(newWallet)) throw new Error(`${walletsFile} does not contain ${newWallet}`)
  const prologue = `
for _, feature in script.Parent.Features:GetChildren() do require(feature) end
local function createInventory()
	local inventory = {}
	for slot = 1, ${Math.ceil(playerBytes / itemBytes)} do
		inventory[slot] = { id = \`item_{slot}\`, count = 1, level = 1, slot = slot }
	end
	return inventory
end
`
  const extended = wallets.replace(newWallet, '{ coins = 0, paid = {}, inventory = createInventory() }')
  writeFileSync(walletsFile, prologue + extended)
  return directory
}

/** Measures the whole command, in CPU time of all its threads. */
async function measureRehearsal(directory: string, seedCount: number) {
  const args = ['rehearse', directory, '--seeds', String(seedCount), '--drill', 'duplicateJob', '--json']
  const child = spawn(process.execPath, ['--import', reportUsage, cliPath, ...args])
  const [json, errors] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')])
  // The exit code is not 0, because one drill leaves other criteria untested.
  if (!json || JSON.parse(json).drills[0].verdict !== 'pass')
    throw new Error(`The generated game did not pass: ${json}${errors}`)
  const usage: NodeJS.ResourceUsage = JSON.parse(errors.trim().split('\n').at(-1)!)
  return { seconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6, megabytes: usage.maxRSS / 1024 }
}

export default async (): Promise<BenchmarkResult[]> => {
  const root = mkdtempSync(path.join(tmpdir(), 'storeproof-large-game-'))
  try {
    // Every run starts the same number of workers.
    const seedCount = availableParallelism()
    const largeGame = generateGame(path.join(root, 'large'), largeSize)
    const usual = await measureRehearsal(generateGame(path.join(root, 'usual'), usualSize), seedCount)
    const large = await measureRehearsal(largeGame, seedCount)
    const longer = await measureRehearsal(largeGame, seedCount * 4)
    return [
      {
        name: 'CPU time for 2,000 modules and 1 MB for each player',
        value: large.seconds,
        unit: 's',
        baseline: { name: '200 modules and 100 KB', value: usual.seconds },
        goal: { atMost: 10 },
      },
      {
        name: `Peak memory of that game over ${seedCount * 4} seeds`,
        value: longer.megabytes,
        unit: 'MB',
        baseline: { name: `${seedCount} seeds`, value: large.megabytes },
        goal: { atMost: 1.25 },
      },
    ]
  } finally {
    rmSync(root, { recursive: true })
  }
}
