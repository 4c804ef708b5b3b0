import { toLuauString } from '../roblox/luau-literal'

export interface ProbeConfig {
  /** `game.GameId` of each experience in which the probe may act. */
  testExperienceIds: readonly (number | string)[]
  /** The port of the app's listener; 0 for none. */
  port: number
  /** Prints trace lines even while they reach the app over HTTP. */
  alwaysPrint?: boolean
  token: string
  salt: string
}

/** The one file of the probe that must stay out of version control. */
export const secretFileName = 'Secret.luau'

export function generateConfigFiles({
  testExperienceIds,
  port,
  alwaysPrint,
  token,
  salt,
}: ProbeConfig): Map<string, string> {
  const ids = testExperienceIds.map(Number).filter((id) => Number.isSafeInteger(id) && id > 0)
  const config = `--!strict
-- Written by Storeproof. In any other experience the probe does nothing.
return {
\ttestExperienceIds = { ${ids.join(', ')} } :: { number },
\tport = ${port},
\talwaysPrint = ${alwaysPrint ?? false},
}
`
  const secret = `--!strict
-- Written by Storeproof. Keep this file out of version control.
return { token = ${toLuauString(token)}, salt = ${toLuauString(salt)} }
`
  return new Map([
    ['Config.luau', config],
    [secretFileName, secret],
  ])
}
