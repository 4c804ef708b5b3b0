// npm run soak -- [SEEDS] [NAME…]. A NAME is a known bug, or `properties`. With none, everything runs.
import { soakProperties } from './properties'
import { soakTwins } from './twins'

const propertyRoundCount = 3
const [seeds = '10000', ...names] = process.argv.slice(2)
const bugNames = names.filter((name) => name !== 'properties')
const runsAll = names.length === 0

const outcomes = []
if (runsAll || bugNames.length > 0) outcomes.push(soakTwins(seeds, bugNames))
if (runsAll || names.includes('properties')) outcomes.push(soakProperties(propertyRoundCount))
process.exitCode = outcomes.every(Boolean) ? 0 : 1
